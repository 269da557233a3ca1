//! What a resident may ask of a running game.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Entry, RoleId, Seat, Turn};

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
    Cancel {
        turn: Turn,
        role: RoleId,
        ability: AbilityId,
    },
    Ready {
        turn: Turn,
        ready: bool,
    },
    Assume {
        role: RoleId,
    },
    OpenEnvelope,
    /// Puts the open envelope away for good, playing as its role if `play`.
    /// One that [needs a word](crate::Envelope::Open) takes it here.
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
    BuildAlibi,
    Resign,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// The whole choice, replacing any earlier one. Empty for an ability that is only a button.
    Targets(Vec<Seat>),
    Abstain,
}

impl Choice {
    pub fn targets(&self) -> &[Seat] {
        match self {
            Self::Targets(targets) => targets,
            Self::Abstain => &[],
        }
    }

    pub fn target(&self) -> Option<Seat> {
        self.targets().first().copied()
    }
}

impl From<Seat> for Choice {
    fn from(target: Seat) -> Self {
        Self::Targets(vec![target])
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
    /// The one list that serves all of the seat's mafia roles.
    Team(Vec<Seat>),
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
