//! A finished game in pieces of a bounded size, as pages fetch it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Actor, Award, Ending, Entry, Part, Pose, PrivateResult, ReplayLine, ResolvedAction, Rulebook, Seat, Tampering, Turn,
};

/// One page of what happened in a day or night.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub turn: Turn,
    pub news: Vec<Entry>,
    pub deeds: Vec<ResolvedAction>,
    pub whispers: Vec<PrivateResult>,
    pub poses: Vec<Pose>,
    pub forgeries: Vec<Tampering>,
    pub chats: Vec<ReplayLine>,
    /// Where the next page begins, if there is one. The first begins at 0.
    pub next: Option<u32>,
}

impl Details {
    pub fn append(&mut self, page: Self) {
        self.news.extend(page.news);
        self.deeds.extend(page.deeds);
        self.whispers.extend(page.whispers);
        self.poses.extend(page.poses);
        self.forgeries.extend(page.forgeries);
        self.chats.extend(page.chats);
        self.next = page.next;
    }
}

/// Which details of a day or night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aspect {
    /// The public results, and everybody's actions, covers and forgeries.
    Truth,
    /// One resident's own, with the private results of the turn and then the true ones before it, the latest first.
    SeenBy(Seat),
    Chats,
}

/// What holds for a whole replay. Like a [`Replay`](crate::Replay), it has neither the city's id nor its code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayOutline {
    pub city: String,
    pub pack: String,
    /// In seat order.
    pub residents: Vec<Actor>,
    pub rulebook: Arc<Rulebook>,
    pub ending: Arc<Ending>,
    pub awards: Vec<Award>,
    pub forgeries: usize,
}

/// One step of a replay, with the first page of each [`Aspect`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayTurn {
    pub turn: Turn,
    pub seat: Seat,
    /// By seat: as the turn opens, and as it ends.
    pub before: Vec<Part>,
    pub after: Vec<Part>,
    pub truth: Details,
    pub seen: Details,
    /// `None` when the chats stay among those who played.
    pub chats: Option<Details>,
    pub lanes: Lanes,
}

/// Every resident's life in the turns from `first` to `last`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lanes {
    pub first: Turn,
    pub last: Turn,
    /// By seat.
    pub spells: Vec<Vec<RoleSpan>>,
}

/// Turns that a resident spent in one role, under one cover, alive or dead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleSpan {
    pub part: Part,
    /// How many they made in each of the turns.
    pub forgeries: Vec<usize>,
    /// In the last of them.
    pub dies: bool,
}
