//! An evening in one room: the host's remote, and the score over its games.

use serde::{Deserialize, Serialize};

use crate::{Seat, Stage, Turn};

/// A button of the host's remote. `turn` and `stage` are those that the host saw, so that a late tap is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remote {
    /// On to the next part of the day.
    Skip {
        turn: Turn,
        stage: Stage,
    },
    MoreTime {
        turn: Turn,
        stage: Stage,
    },
    /// Raises `Header::skipped_lines`.
    SkipLine,
}

/// The score once a game is over, that game included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    /// A stopped game does not count.
    pub games: u32,
    /// Each person who holds a seat, the best first. Bots keep no score.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Equal scores share a place.
    pub place: usize,
    pub score: EveningScore,
    /// Will have no seat in the next game.
    pub sits_out: bool,
}

/// Wins rank first, and points break a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EveningScore {
    pub wins: u32,
    /// For spare picks that named a true suspect.
    pub points: u32,
}
