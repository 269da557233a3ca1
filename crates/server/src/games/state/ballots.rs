//! The vote, and which choices a sealed action hides.

use alibi_covers::Game;
use alibi_protocol::{AbilityId, CoverVotes, Prompt};

pub(crate) const VOTE: AbilityId = AbilityId::new("vote");

/// A seat's one ballot goes on showing its first name.
pub(crate) fn hides_when_sealed(game: &Game, prompt: &Prompt) -> bool {
    prompt.private && (prompt.ability != VOTE || game.rulebook().options.cover_votes == CoverVotes::Void)
}
