//! What is kept of the truth for the ending and the replay. It is enough to play a game again.

use alibi_protocol::{Choice, Half, ResolvedAction, RoleId, Seat, Slot, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub deeds: Vec<ResolvedAction>,
    pub twists: Vec<StateChange>,
    pub cues: Vec<Cue>,
    /// Whom chance picked, in order.
    pub lots: Vec<Seat>,
    /// The seats that were dealt with parameters of their own.
    pub set_seats: Vec<(Seat, Slot)>,
}

/// What a resident truly is after a death, a revival or a change of role.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateChange {
    pub turn: Turn,
    pub seat: Seat,
    pub role: RoleId,
    pub alive: bool,
}

/// What set a resolution off. The deeds, lots and twists that follow these many are its own, up to the next cue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    pub turn: Turn,
    pub cause: Cause,
    pub deeds: usize,
    pub lots: usize,
    pub twists: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    EndOf(Half),
    /// With the kill votes as they locked. A voter may be gone by dawn, and then leaves no deed.
    Window(Vec<(Seat, Choice)>),
    /// A shot, or a fuse.
    Meanwhile,
    Departure(Seat),
}

impl Record {
    pub(crate) fn new(seats: &[Slot]) -> Self {
        let set = Seat::all(seats.len()).zip(seats).filter(|(_, slot)| !slot.params.is_empty());
        Self { set_seats: set.map(|(seat, slot)| (seat, slot.clone())).collect(), ..Self::default() }
    }

    pub(crate) fn cue(&mut self, turn: Turn, cause: Cause) {
        let (deeds, lots, twists) = (self.deeds.len(), self.lots.len(), self.twists.len());
        self.cues.push(Cue { turn, cause, deeds, lots, twists });
    }
}
