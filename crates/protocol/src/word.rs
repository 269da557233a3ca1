//! What a word opens, with covers on.

use serde::{Deserialize, Serialize};

use crate::{Message, Prompt, RoleId, Seat, Turn};

/// The answer to the word that a page has given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordView {
    Open(BehindWord),
    /// It was not tried, as after too many guesses. The true word gets this answer like any other.
    Refused(Message),
}

/// The true word opens what is really the seat's. Any other opens the same things, made up, for the role on show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BehindWord {
    pub emblem: Emblem,
    pub role: RoleId,
    /// The turn in which the seat took on that role, if it was not dealt.
    pub changed: Option<Turn>,
    /// Set when the role has a team list.
    pub team: Option<Vec<Seat>>,
    pub lover: Option<Seat>,
    /// The hidden chats that it opens.
    pub groups: Vec<crate::Channel>,
    /// What the role's group decides together. Each is answered with [`ActWithWord`](crate::Command::ActWithWord).
    pub prompts: Vec<Prompt>,
    /// Teammates who have asked for a new word.
    pub requests: Vec<WordRequest>,
}

/// A sign that follows from a word and its seat, so that its owner notices a slip and nobody else can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emblem(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordRequest {
    pub seat: Seat,
    /// The new word's, which the asker can name to show that the request is theirs.
    pub emblem: Emblem,
}
