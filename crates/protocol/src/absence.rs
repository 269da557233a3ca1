//! People who stay away, and the seats that they leave.

use serde::{Deserialize, Serialize};

use crate::{Seat, Turn};

/// What can be done about an absence. The first is for a resident, and the rest are for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    /// Asks for a substitute, or takes that back.
    Ask(bool),
    Nudge(Seat),
    /// Makes a link by which a substitute can take the seat.
    Offer(Seat),
    Withdraw(Seat),
    GiveToBot(Seat),
}

/// What a host knows of a resident who is publicly alive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendee {
    pub seat: Seat,
    pub presence: Presence,
    /// Whether this host may look for a substitute.
    pub movable: bool,
    /// Whether this host may remove them.
    pub removable: bool,
    /// Nudged in this phase.
    pub nudged: bool,
    /// The link for a substitute, while one is on offer.
    pub link: Option<String>,
}

/// It never changes in the course of a night, when nobody may see who is online.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Nothing can be said: of a bot, or by night.
    Unknown,
    /// Now, or a moment ago.
    Connected,
    Disconnected,
    /// In a slow city: the last day on which they came by. `away` is set after two full phases with no visit.
    Visited {
        day: Option<Turn>,
        away: bool,
    },
}

/// What a substitute's link shows before it is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vacancy {
    pub city: String,
    pub host: String,
    pub resident: String,
    pub face: crate::Face,
    pub alive: usize,
    /// Whether its days and nights last for hours.
    pub slow: bool,
}
