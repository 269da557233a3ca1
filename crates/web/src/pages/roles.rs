//! Every role, from the engine's own cards.

use alibi_protocol::{Faction, RoleCard};
use leptos::prelude::*;

use super::parts::{Frame, load, loaded};
use crate::{
    api::role_cards,
    components::{RoleFace, factions},
    text::{Narrator, t},
};

#[component]
pub fn RolesPage() -> impl IntoView {
    loaded(load(String::new, |_| role_cards()), |visit, cards| {
        view! {
            <Frame visit title=t("ui.roles.title")>
                <h1>{t("ui.roles.title")}</h1>
                <p class="lede">{t("ui.roles.lede")}</p>
                {factions(&cards).into_iter().map(|faction| team(faction, &cards)).collect_view()}
            </Frame>
        }
        .into_any()
    })
}

fn team(team: Faction, cards: &[RoleCard]) -> AnyView {
    let narrator = Narrator::plain();
    let face = |card: &RoleCard| view! { <li class="card"><RoleFace card=card.clone() /></li> };
    let faces: Vec<_> = cards.iter().filter(|card| card.team == team).map(face).collect();
    view! {
        <section class="section">
            <h2>{move || narrator.team(team)}</h2>
            <p class="muted">{t(&format!("ui.roles.team.{team}"))}</p>
            <ul class="tiles">{faces}</ul>
        </section>
    }
    .into_any()
}
