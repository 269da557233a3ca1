//! The vote, and which choices a sealed action hides.

use alibi_covers::Game;
use alibi_protocol::{CoverVotes, Prompt, Seat, Stage};

use super::{city::City, data::VOTE};

impl City {
    /// Whose verdict the city is voting on.
    pub fn accused(&self) -> Option<Seat> {
        if let Stage::Verdict(accused) = self.running()?.clock().stage { Some(accused) } else { None }
    }
}

/// Whether a sealed answer to `prompt` is hidden from its own seat. A vote is hidden only if cover votes are void.
/// Otherwise the seat has one ballot, which goes on showing its first name.
pub(crate) fn is_hidden_when_sealed(game: &Game, prompt: &Prompt) -> bool {
    prompt.private && (prompt.ability != VOTE || game.rulebook().options.cover_votes == CoverVotes::Void)
}
