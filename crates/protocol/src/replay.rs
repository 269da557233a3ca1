//! A finished game, to step through. `docs/replays.md` describes it as JSON.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Channel, Ending, Entry, Message, RoleId, Rulebook, Seat, Turn};

/// It goes to strangers, so it holds neither the city's id nor its code: either would let them in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub city: String,
    pub pack: String,
    /// In seat order.
    pub residents: Vec<Actor>,
    pub story: Story,
    /// Oldest first. `None` when the chats stay among those who played.
    pub chats: Option<Vec<ReplayLine>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    pub name: String,
    #[serde(default)]
    pub face: crate::Face,
    pub bot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub rulebook: Arc<Rulebook>,
    pub ending: Arc<Ending>,
    /// By turn, then by seat.
    pub parts: Vec<Vec<Part>>,
    pub whispers: Vec<PrivateResult>,
    pub awards: Vec<Award>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Story {
    /// The public results that a turn brought about. The victory belongs to the last one played.
    pub fn news(&self, turn: Turn) -> impl Iterator<Item = &Entry> {
        let last = Turn(self.parts.len().saturating_sub(1) as u16);
        self.ending.chronicle.iter().filter(move |entry| self.rulebook.told_in(entry).min(last) == turn)
    }
}

/// One resident in one day or night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// The true role as the turn opens.
    pub role: RoleId,
    /// As the turn opens.
    pub alive: bool,
    /// The false role that they chose to show in it.
    pub cover: Option<RoleId>,
}

/// A private result, as it arrived.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateResult {
    /// The turn that brought it about.
    pub turn: Turn,
    pub seat: Seat,
    /// `None` when it came under every role.
    pub role: Option<RoleId>,
    pub entry: Entry,
    pub made_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub kind: AwardKind,
    pub winners: Vec<Seat>,
    pub why: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AwardKind {
    LongestCover,
    BestSave,
    SharpestEye,
    AboveSuspicion,
    BusiestForger,
    Scapegoat,
}

/// A line that somebody wrote in a shared channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayLine {
    pub turn: Turn,
    pub channel: Channel,
    pub name: String,
    pub text: String,
}

/// The way to a replay: as one who played in the city, or by a link that its host shared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayAccess {
    City(crate::CityId),
    Link(String),
}

impl ReplayAccess {
    /// The address of the page.
    pub fn path(&self) -> String {
        match self {
            Self::City(id) => format!("/c/{id}/replay"),
            Self::Link(token) => format!("/r/{token}"),
        }
    }
}

/// What those who played know of a replay's link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharing {
    pub url: Option<String>,
    pub you_host: bool,
}
