//! What the resolver is given.

use alibi_protocol::{Choice, Options, RoleId, Seat};
use serde::{Deserialize, Serialize};

use crate::catalogue::{Ability, Catalogue, Role};

/// A resident as a trigger finds them.
#[derive(Clone, Copy)]
pub struct Participant<'a> {
    pub role: &'a Role,
    pub alive: bool,
    /// Set while the city takes them for dead.
    pub grave: Option<Grave>,
    /// For a revived resident, how many dawns pass before the one that reveals them.
    pub hiding: Option<u32>,
    /// How many public deaths there had been when they took on their role.
    pub took_office: u32,
    /// Attacks by night that they will survive.
    pub armour: u32,
    /// A shot cannot kill them.
    pub immune: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grave {
    /// How many public deaths came before this one.
    pub burial: u32,
    pub role: RoleId,
}

/// A valid action.
#[derive(Clone)]
pub struct Action<'a> {
    pub seat: Seat,
    pub ability: &'a Ability,
    pub choice: Choice,
    /// How many bystanders a blast kills, or for how many dawns a revived resident stays hidden.
    pub amount: u32,
}

/// Whether the group's victim is still to be counted, or was fixed as the window opened.
#[derive(Clone, Copy)]
pub enum GroupKill {
    Open,
    Locked(Option<Seat>),
}

#[derive(Clone, Copy)]
pub struct TriggerInput<'a> {
    pub catalogue: &'a Catalogue,
    pub options: &'a Options,
    /// By seat.
    pub participants: &'a [Participant<'a>],
    pub actions: &'a [Action<'a>],
    pub kill: GroupKill,
    /// It is a dawn, at which those who were revived in secret may be revealed.
    pub dawn: bool,
}

/// The resolver's only source of randomness.
pub trait SeatSampler {
    /// Picks `count` of these residents.
    fn draw(&mut self, among: Vec<Seat>, count: usize) -> Vec<Seat>;

    fn draw_one(&mut self, among: Vec<Seat>) -> Option<Seat> {
        if among.len() > 1 { self.draw(among, 1).pop() } else { among.first().copied() }
    }
}
