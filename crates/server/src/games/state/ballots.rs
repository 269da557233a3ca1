//! The vote, and which choices a sealed action hides.

use alibi_covers::Game;
use alibi_protocol::{AbilityId, CoverVotes, Prompt};

pub(crate) const VOTE: AbilityId = AbilityId::new("vote");

/// Whether a sealed answer to `prompt` is hidden from its own seat. A vote is hidden only if cover votes are void.
/// Otherwise the seat has one ballot, which goes on showing its first name.
pub(crate) fn is_hidden_when_sealed(game: &Game, prompt: &Prompt) -> bool {
    prompt.private && (prompt.ability != VOTE || game.rulebook().options.cover_votes == CoverVotes::Void)
}
