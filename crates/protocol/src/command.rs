//! What a resident may ask of a running game.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Choice, Entry, RoleId, Seat, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Hands in an action as `role`. `turn` is the one the resident saw, so that a late action is refused.
    Act {
        turn: Turn,
        role: RoleId,
        ability: AbilityId,
        choice: Choice,
    },
    /// As [`Self::Act`], for a [private](crate::Prompt::private) prompt. The view then looks as if nothing had been
    /// chosen. Of a day's ballot it goes on showing the first name.
    ActSealed {
        turn: Turn,
        role: RoleId,
        ability: AbilityId,
        choice: Choice,
    },
    /// Answers a prompt that lies [behind a word](crate::BehindWord::prompts). `None` takes the answer back.
    ActWithWord {
        turn: Turn,
        word: String,
        ability: AbilityId,
        choice: Option<Choice>,
    },
    /// It is accepted whether or not anything was handed in.
    Cancel {
        turn: Turn,
        role: RoleId,
        ability: AbilityId,
    },
    /// One of the picks of a [night in one room](crate::NightScreen), counted from 0. `None` picks nobody. It is answered
    /// alike whatever it means, and replaces an earlier pick with that number.
    Pick {
        turn: Turn,
        phase: crate::Phase,
        number: u8,
        target: Option<Seat>,
    },
    Ready {
        turn: Turn,
        ready: bool,
    },
    Assume {
        role: RoleId,
    },
    OpenEnvelope,
    /// Puts the open envelope away for good, showing its role if `play`. The true envelope's word opens what is really
    /// the seat's. A resealed one's word always opens the role that was in it.
    CloseEnvelope {
        play: bool,
        word: Option<String>,
    },
    /// Seals any role of the city in a new envelope.
    Seal {
        role: RoleId,
    },
    /// Changes what the resident's own screen shows under `role`.
    Forge {
        role: RoleId,
        forgery: Forgery,
    },
    /// For a seat that [has no word yet](crate::Hand::needs_word).
    TakeWord {
        word: String,
    },
    /// Asks the seat's teammates, if it has any, to let this word replace a forgotten one.
    AskForWord {
        word: String,
    },
    /// Grants a teammate's [request](crate::WordRequest), from behind one's own `word`.
    ApproveWord {
        word: String,
        request: crate::WordRequest,
    },
    Resign,
}

impl Command {
    /// The word in it, which the server replaces with a digest before the rules or the journal see it.
    pub fn word_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::CloseEnvelope { word, .. } => word.as_mut(),
            Self::ActWithWord { word, .. }
            | Self::TakeWord { word }
            | Self::AskForWord { word }
            | Self::ApproveWord { word, .. } => Some(word),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forgery {
    Add(Entry),
    Edit {
        old: Entry,
        new: Entry,
    },
    Delete(Entry),
    /// The list of the role's group. One serves all of the seat's roles in the mafia's team.
    Team(Vec<Seat>),
    /// The lover whom every word but the true one shows.
    Lover(Option<Seat>),
    /// `None` is unlimited.
    Uses {
        ability: AbilityId,
        uses: Option<u32>,
    },
    Alive {
        seat: Seat,
        alive: bool,
    },
}
