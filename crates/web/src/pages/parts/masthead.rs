//! The top of a page: its title under the night sky, and a fan of cards.

use alibi_protocol::{Faction, RoleId};
use leptos::prelude::*;

use crate::{components::PlayingCard, text::t};

/// A role and its faction, or `None` for a card that lies face down.
pub type FannedCard = Option<(&'static str, Faction)>;

pub fn masthead(title: &'static str, lede: &'static str, cards: &[FannedCard]) -> AnyView {
    view! {
        <div class="masthead" data-theme="night">
            <div class="stack">
                <h1>{t(title)}</h1>
                <p class="lede">{t(lede)}</p>
            </div>
            {(!cards.is_empty()).then(|| card_fan(cards))}
        </div>
    }
    .into_any()
}

/// It is decoration. The middle card lies on top.
pub fn card_fan(cards: &[FannedCard]) -> AnyView {
    let fanned = |(place, card): (usize, &FannedCard)| {
        let from_middle = place.cast_signed() - cards.len().cast_signed() / 2;
        let (role, team) = card.map_or((RoleId::CITIZEN, Faction::TOWN), |(role, team)| (RoleId::new(role), team));
        let face_up = card.is_some();
        view! {
            <div style=format!("--place:{from_middle};--depth:{}", from_middle.abs())>
                <PlayingCard role team face_up />
            </div>
        }
    };
    let cards = cards.iter().enumerate().map(fanned).collect_view();
    view! { <div class="card-fan team-colours" aria-hidden="true">{cards}</div> }.into_any()
}
