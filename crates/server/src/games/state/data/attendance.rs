//! What a city remembers of the visits to one seat.

use alibi_protocol::{Half, Millis, Turn};
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

/// What the city remembers of the present holder of a seat.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attendance {
    /// The last turn with a visit. It is never shown, since it may be a night.
    pub seen: Option<Turn>,
    pub seen_by_day: Option<Turn>,
    /// When the first turn after `seen` opened.
    pub missed_since: Option<Millis>,
    /// Whether they were away as the present turn opened.
    pub was_away: bool,
    /// Whether they have asked for a substitute.
    pub wants_out: bool,
    /// When the host was last told that they want out.
    pub asked: Option<Turn>,
    /// When the host last nudged them.
    pub nudged: Option<Turn>,
    pub offer: Option<SeatOffer>,
}

impl Attendance {
    pub fn is_away(&self, turn: Turn) -> bool {
        self.was_away && self.seen != Some(turn)
    }

    pub fn visit(&mut self, turn: Turn, half: Half) {
        self.seen = Some(turn);
        if half == Half::Day {
            self.seen_by_day = Some(turn);
        }
    }
}

/// A link with which a substitute can take a seat.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SeatOffer {
    pub token: String,
    /// The host who made it, and so knows the link.
    pub by: PersonId,
}
