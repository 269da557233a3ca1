//! Who may come into a city, and what is seen of it from outside.

use serde::{Deserialize, Serialize};

use crate::{Message, Preset};

/// Behind any but an open door, only those who were let in see the residents, the chat and the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JoinPolicy {
    #[default]
    Open,
    Password,
    /// The host answers each request.
    Request,
}

impl JoinPolicy {
    pub const ALL: [Self; 3] = [Self::Open, Self::Password, Self::Request];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Password => "password",
            Self::Request => "request",
        }
    }
}

/// A request to be let in, as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock {
    /// Unlike that of any resident or other request.
    pub name: String,
    /// A guest may have typed any name.
    pub guest: bool,
    /// Otherwise they want only to watch.
    pub wants_seat: bool,
    /// If they have chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<crate::Face>,
}

/// All that a stranger may know of a private city.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicPreview {
    pub name: String,
    pub description: String,
    pub host: String,
    pub preset: Preset,
    pub residents: usize,
    pub started: bool,
    pub door: JoinPolicy,
    pub welcome: AccessStatus,
    /// Why the viewer has a seat no longer.
    pub seat_notice: Option<Message>,
}

/// Where one person stands with a city's door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccessStatus {
    Stranger,
    /// The host has yet to answer.
    Waiting,
    /// They may ask again in a few minutes.
    TurnedAway,
    Inside,
}
