//! What an accepted input has changed.

use alibi_protocol::{Refusal, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Applied {
    /// The one seat whose view may have changed, open ballots and what lies behind a word aside. `None` when anybody's
    /// may have.
    pub seen_by: Option<Seat>,
    /// Randomness or the resolver was involved. The state should be stored, so that loading it never replays those
    /// rules.
    pub needs_snapshot: bool,
}

impl Applied {
    pub const PUBLIC: Self = Self { seen_by: None, needs_snapshot: false };
    pub const SNAPSHOT: Self = Self { seen_by: None, needs_snapshot: true };

    pub fn private(seat: Seat) -> Self {
        Self { seen_by: Some(seat), needs_snapshot: false }
    }
}

pub fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
