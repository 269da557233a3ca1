//! What the resolver is given, and what it gives back.

use alibi_protocol::{Choice, Faction, Options, RoleId, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    catalogue::{Ability, Catalogue, Role},
    count::Count,
};

/// A resident as a trigger finds them.
#[derive(Clone, Copy)]
pub struct Person<'a> {
    pub role: &'a Role,
    pub alive: bool,
    /// Set while the city takes them for dead.
    pub grave: Option<Grave>,
    /// For one who rose, the dawns that pass before the one that reveals them.
    pub hiding: Option<u32>,
    /// The burials before they took on their role.
    pub took_office: u32,
    /// Attacks by night that they will survive.
    pub armour: u32,
    /// A shot cannot kill them.
    pub immune: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grave {
    /// How many were buried before.
    pub burial: u32,
    pub role: RoleId,
}

/// An action that counts.
#[derive(Clone)]
pub struct Action<'a> {
    pub seat: Seat,
    pub ability: &'a Ability,
    pub choice: Choice,
    /// The bystanders of a blast, or the dawns in hiding of one who rises.
    pub amount: u32,
}

/// Whether the group's victim is still to be counted, or was fixed as the window opened.
#[derive(Clone, Copy)]
pub enum Kill {
    Open,
    Locked(Option<Seat>),
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub catalogue: &'a Catalogue,
    pub options: &'a Options,
    /// By seat.
    pub people: &'a [Person<'a>],
    pub actions: &'a [Action<'a>],
    pub kill: Kill,
    /// It is a dawn, at which those in hiding may come out.
    pub dawn: bool,
}

/// The source of chance.
pub trait Lots {
    /// `count` of these residents.
    fn draw(&mut self, among: Vec<Seat>, count: usize) -> Vec<Seat>;

    fn draw_one(&mut self, among: Vec<Seat>) -> Option<Seat> {
        if among.len() > 1 { self.draw(among, 1).pop() } else { among.first().copied() }
    }
}

/// What came of one action.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    /// Whom it reached, after redirection.
    pub target: Option<Seat>,
    pub blocked: bool,
    /// Nobody carried it out or needed it, so it is no visit and costs no use. A vote is idle, but for the carrier's.
    pub idle: bool,
}

/// All that happened at one trigger.
#[derive(Default)]
pub struct Log<'a> {
    /// One for each action, in their order.
    pub attempts: Vec<Attempt>,
    pub votes: Count,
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
    /// Who rose, with their dawns in hiding.
    pub risen: Vec<(Seat, u32)>,
    /// Who came out of hiding.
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
    pub fn role(&self, scene: &Scene<'a>, seat: Seat) -> &'a Role {
        let changed = self.changes.iter().rev().find(|(other, _)| *other == seat);
        changed.map_or(scene.people[seat.index()].role, |&(_, role)| role)
    }

    /// The actions that were carried out, each with the resident whom it reached.
    pub fn done(&self, scene: &Scene<'a>) -> impl Iterator<Item = (&'a Action<'a>, Option<Seat>)> {
        let done = scene.actions.iter().zip(&self.attempts).filter(|(_, attempt)| !attempt.blocked && !attempt.idle);
        done.map(|(action, attempt)| (action, attempt.target))
    }
}
