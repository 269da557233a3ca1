//! What the resolver gives back.

use alibi_protocol::{Faction, Seat};

use super::input::{Action, TriggerInput};
use crate::{catalogue::Role, votes::VoteCount};

/// What came of one action.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    /// Whom it reached, after redirection.
    pub target: Option<Seat>,
    pub blocked: bool,
    /// It was not carried out or not needed, so it is no visit and costs no use. Every vote is idle, except that of the
    /// member who carries out the kill.
    pub idle: bool,
}

/// All that happened at one trigger.
#[derive(Default)]
pub struct Log<'a> {
    /// One for each action, in their order.
    pub attempts: Vec<Attempt>,
    pub votes: VoteCount,
    pub lynched: Option<Seat>,
    /// Whom the group chose.
    pub victim: Option<Seat>,
    /// Every attack by night that arrived: its target, and its attacker unless the group's kill had no carrier.
    pub attacks: Vec<(Seat, Option<Seat>)>,
    pub disguises: Vec<(Seat, Faction)>,
    /// The rescued, and their rescuer.
    pub rescue: Option<(Seat, Seat)>,
    pub armour_lost: Vec<Seat>,
    pub armour_gained: Vec<Seat>,
    /// Who was revived, each with the number of dawns for which they stay hidden.
    pub risen: Vec<(Seat, u32)>,
    /// The revived who were revealed.
    pub returned: Vec<Seat>,
    /// New roles, those of the risen included.
    pub changes: Vec<(Seat, &'a Role)>,
    /// In seat order.
    pub deaths: Vec<Seat>,
    /// Night falls at once, with no lynch.
    pub ends_day: bool,
}

impl<'a> Log<'a> {
    pub fn kills(&self, seat: Seat) -> bool {
        self.deaths.binary_search(&seat).is_ok()
    }

    /// A resident's role once the trigger has changed it.
    pub fn role(&self, input: &TriggerInput<'a>, seat: Seat) -> &'a Role {
        let changed = self.changes.iter().rev().find(|(other, _)| *other == seat);
        changed.map_or(input.participants[seat.index()].role, |&(_, role)| role)
    }

    /// The actions that were carried out, each with the resident whom it reached.
    pub fn done(&self, input: &TriggerInput<'a>) -> impl Iterator<Item = (&'a Action<'a>, Option<Seat>)> {
        let done = input.actions.iter().zip(&self.attempts).filter(|(_, attempt)| !attempt.blocked && !attempt.idle);
        done.map(|(action, attempt)| (action, attempt.target))
    }
}
