//! What the resolver gives back.

use alibi_protocol::{Faction, Seat, Setback};

use super::input::{Action, TriggerInput};
use crate::{catalogue::Role, votes::VoteCount};

use crate::catalogue::Mark;

/// What came of one action.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    /// Whom it reached, after redirection.
    pub target: Option<Seat>,
    pub second: Option<Seat>,
    pub blocked: bool,
    /// Its target was away, or of a faction on which it does not work.
    pub missed: Option<Setback>,
    /// It was not carried out or not needed, so it is no visit and costs no use. Every vote is idle, except that of the
    /// member who carries out the kill.
    pub idle: bool,
}

impl Attempt {
    pub fn is_done(&self) -> bool {
        !self.blocked && !self.idle && self.missed.is_none()
    }

    /// Whom it brought its holder to, though it may have done nothing there.
    pub fn visited(&self) -> impl Iterator<Item = Seat> + use<> {
        let went = !self.blocked && !self.idle && self.missed != Some(Setback::Away);
        [self.target, self.second].into_iter().flatten().filter(move |_| went)
    }
}

/// All that happened at one trigger.
#[derive(Default)]
pub struct Log<'a> {
    /// One for each action, in their order.
    pub attempts: Vec<Attempt>,
    pub votes: VoteCount,
    pub lynched: Option<Seat>,
    /// Condemned, and alive all the same.
    pub spared: Option<Seat>,
    /// Whom the group chose.
    pub victim: Option<Seat>,
    /// Whom it chose for its second kill.
    pub second_victim: Option<Seat>,
    /// A member's action took the place of the kill.
    pub kill_forgone: bool,
    /// Every attack by night that arrived: its target, and its attacker unless the group's kill had no carrier.
    pub attacks: Vec<(Seat, Option<Seat>)>,
    /// Those whom an attack did not kill for a reason other than protection, a rescue or armour.
    pub escapes: Vec<(Seat, Setback)>,
    /// Those whom protection has rid of a dose.
    pub cured: Vec<Seat>,
    /// Each with who left it, and on whom.
    pub marks: Vec<(Mark, Seat, Seat)>,
    pub ignited: bool,
    /// Those who became lovers.
    pub lovers: Option<[Seat; 2]>,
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
    /// New roles that follow from the deaths. They come after the answers.
    pub successions: Vec<(Seat, &'a Role)>,
    /// Who has taken on a role with whose parameters.
    pub predecessors: Vec<(Seat, Seat)>,
    /// The dead who died of another's death.
    pub followers: Vec<Seat>,
    /// The parting shots that fell.
    pub shots: Vec<(Seat, Seat)>,
    /// Those who have reached a goal of their own.
    pub winners: Vec<Seat>,
    /// In seat order.
    pub deaths: Vec<Seat>,
    /// Night falls at once, with no lynch.
    pub ends_day: bool,
}

impl<'a> Log<'a> {
    pub fn kills(&self, seat: Seat) -> bool {
        self.deaths.binary_search(&seat).is_ok()
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Seat> {
        self.marks.iter().filter(move |it| it.0 == mark).map(|&(_, _, on)| on)
    }

    pub fn is_cleaned(&self, seat: Seat) -> bool {
        self.kills(seat) && self.marked(Mark::Cleaned).any(|on| on == seat)
    }

    /// The faction that an investigation finds. Of several disguises, mafia wins.
    pub fn seeming_faction(&self, input: &TriggerInput<'a>, seat: Seat) -> Faction {
        let disguises = self.marks.iter().filter_map(|&(mark, _, on)| match mark {
            Mark::Seems(faction) if on == seat => Some(faction),
            _ => None,
        });
        disguises
            .max_by_key(|&it| (it == Faction::MAFIA, it))
            .unwrap_or_else(|| self.role(input, seat).seeming_faction())
    }

    /// Every visit: who made it, and to whom.
    pub fn visits(&self, input: &TriggerInput<'a>) -> impl Iterator<Item = (Seat, Seat)> {
        let all = input.actions.iter().zip(&self.attempts);
        all.flat_map(|(action, attempt)| attempt.visited().map(|on| (action.seat, on))).filter(|(by, on)| by != on)
    }

    /// A resident's role once the trigger has changed it.
    pub fn role(&self, input: &TriggerInput<'a>, seat: Seat) -> &'a Role {
        let changed = self.changes.iter().rev().find(|(other, _)| *other == seat);
        changed.map_or(input.participants[seat.index()].role, |&(_, role)| role)
    }

    /// The actions that were carried out, each with the resident whom it reached.
    pub fn done(&self, input: &TriggerInput<'a>) -> impl Iterator<Item = (&'a Action<'a>, Option<Seat>)> {
        let done = input.actions.iter().zip(&self.attempts).filter(|(_, attempt)| attempt.is_done());
        done.map(|(action, attempt)| (action, attempt.target))
    }
}
