//! One seat of a city, and the person or bot who plays it.

use alibi_protocol::{Face, Millis, RoleId, Turn};
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

use super::attendance::{Attendance, SeatOffer};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub name: String,
    /// `None` in a city from before there were faces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    #[serde(rename = "mind")]
    pub controller: Controller,
    /// Those who held the seat before a handover.
    pub former: Vec<PersonId>,
    #[serde(default)]
    pub handovers: Vec<Handover>,
    pub attendance: Attendance,
    /// Removed from the game by the host.
    pub expelled: bool,
    /// The role that they wished for. It is secret until the game ends.
    pub wish: Option<RoleId>,
}

impl Occupant {
    pub fn face(&self) -> Face {
        self.face.unwrap_or_else(|| Face::of(&self.name))
    }

    pub fn person(&self) -> Option<&PersonId> {
        match &self.controller {
            Controller::Person(person) => Some(person),
            Controller::Bot { .. } => None,
        }
    }

    /// Its holder, and those before them.
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut PersonId> {
        let holder = if let Controller::Person(person) = &mut self.controller { Some(person) } else { None };
        let leavers = self.handovers.iter_mut().filter_map(|handover| handover.leaver.as_mut());
        holder.into_iter().chain(&mut self.former).chain(leavers)
    }

    pub fn wakes(&self) -> Option<Millis> {
        match self.controller {
            Controller::Person(_) => None,
            Controller::Bot { wakes, .. } => wakes,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Controller {
    Person(PersonId),
    Bot { seed: u64, wakes: Option<Millis> },
}

impl Controller {
    pub fn new_bot() -> Self {
        Self::Bot { seed: rand::random(), wakes: None }
    }
}

/// One change of a seat's holder.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Handover {
    /// `None` for a bot.
    pub leaver: Option<PersonId>,
    /// The number of the last chat line before the handover.
    pub line: i64,
    pub turn: Turn,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeatEvent {
    /// The holder has asked for a substitute, or taken that back.
    Asked(bool),
    Nudged,
    /// The host has made a link for a substitute, or withdrawn it.
    Offered(Option<SeatOffer>),
}
