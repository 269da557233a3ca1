//! What a page needs, beside the mix, to show a set-up.

use alibi_protocol::{Deal, Draw, RoleCard, Setup};

/// The draws as they were chosen. A mix has only the roles that each can give.
pub(crate) fn draws(setup: &Setup, players: usize) -> Vec<Draw> {
    match &setup.deal {
        Deal::Drawn(recipe) => recipe.draws.clone(),
        Deal::Named(id) => alibi_engine::setups::recipe(id, players).unwrap_or_default().draws,
        Deal::Suggested | Deal::List(_) | Deal::Automatic(_) => Vec::new(),
    }
}

pub(super) fn custom_cards(setup: &Setup) -> Vec<RoleCard> {
    if setup.custom.is_empty() {
        return Vec::new();
    }
    alibi_engine::catalogue(setup).cards().into_iter().filter(|card| card.custom.is_some()).collect()
}
