//! Everything that was hidden, shown once the game is over.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Choice, Entry, Forgery, RoleId, Seat, Turn, Winner};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` when the game was stopped.
    pub winner: Option<Winner>,
    pub winners: Vec<Seat>,
    /// A deciding dusk or dawn moves the clock on, past the last turn that was played.
    pub last_turn: Turn,
    /// By seat.
    pub fates: Vec<Fate>,
    /// The public results as they really were.
    pub chronicle: Vec<Entry>,
    pub deeds: Vec<Deed>,
    pub poses: Vec<Pose>,
    pub forgeries: Vec<Tampering>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub dealt: RoleId,
    pub role: RoleId,
    pub alive: bool,
    pub won: bool,
}

/// An action that reached its trigger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    /// The turn that its trigger ended or interrupted.
    pub turn: Turn,
    pub seat: Seat,
    pub role: RoleId,
    pub ability: AbilityId,
    pub choice: Choice,
    pub class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Valid,
    Void,
    Malformed,
}

/// A resident took on a role that was not theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    pub turn: Turn,
    pub seat: Seat,
    pub role: RoleId,
}

/// A resident changed what their screen showed under `role`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tampering {
    pub turn: Turn,
    pub seat: Seat,
    pub role: RoleId,
    pub trick: Trick,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trick {
    ByHand(Forgery),
    /// Only in games stored as format 1, where a player could have the game rewrite their phone.
    ByAlibi(Forgery),
    /// Only in those games too: a pending choice that was added for show.
    Decoy {
        ability: AbilityId,
        choice: Choice,
    },
    /// `role` was sealed in a new envelope.
    Seal,
}
