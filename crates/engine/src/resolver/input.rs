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
    pub modifiers: crate::catalogue::Modifiers,
    pub status: Status,
    /// Whom they take along if they die.
    pub aim: Option<Seat>,
    /// Only in an imagined night: they die of a cause that the night does not show.
    pub doomed: bool,
}

impl<'a> Participant<'a> {
    /// Alive, with nothing done to them yet.
    pub fn new(role: &'a Role) -> Self {
        Self {
            role,
            alive: true,
            grave: None,
            hiding: None,
            took_office: 0,
            armour: 0,
            immune: false,
            modifiers: role.modifiers(&Default::default()),
            status: Status::default(),
            aim: None,
            doomed: false,
        }
    }
}

/// What earlier triggers have left on a resident.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub doused: bool,
    pub charmed: bool,
    pub dosed: bool,
    /// They have survived a lynch.
    pub spared: bool,
    pub extra_votes: u16,
    pub idol: Option<Seat>,
    pub quarry: Option<Seat>,
    /// They have reached a goal of their own, however the game ends.
    pub won: bool,
}

impl Status {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grave {
    /// How many public deaths came before this one.
    pub burial: u32,
    pub role: RoleId,
    /// No list of the dead has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cleaned: bool,
}

/// A valid action.
#[derive(Clone)]
pub struct Action<'a> {
    pub seat: Seat,
    pub ability: &'a Ability,
    pub choice: Choice,
    /// How many bystanders a blast kills, for how many dawns a revived resident stays hidden, or how many further times a
    /// ballot counts.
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
    pub circumstances: Circumstances<'a>,
}

/// What only some cities, or some triggers, have.
#[derive(Clone, Copy, Default)]
pub struct Circumstances<'a> {
    pub lovers: Option<[Seat; 2]>,
    /// Somebody leaves the city.
    pub departs: Option<Seat>,
    /// The dying get time to aim, so no parting shot falls at this trigger.
    pub shots_wait: bool,
    /// The parting shots that fall now: who fires, and at whom.
    pub shots: &'a [(Seat, Seat)],
    /// The vote is a verdict, so a tie with abstention acquits.
    pub is_verdict: bool,
    /// The city has been told this verdict, so it stands whoever has died since.
    pub condemned: Option<Seat>,
}

/// The resolver's only source of randomness.
pub trait SeatSampler {
    /// Picks `count` of these residents.
    fn draw(&mut self, among: Vec<Seat>, count: usize) -> Vec<Seat>;

    fn draw_one(&mut self, among: Vec<Seat>) -> Option<Seat> {
        if among.len() > 1 { self.draw(among, 1).pop() } else { among.first().copied() }
    }
}
