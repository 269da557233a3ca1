//! The view for a TV or projector. The server sends it public facts only.

use alibi_protocol::Message;
use leptos::prelude::*;

use super::{
    atmosphere::{Atmosphere, theme},
    device::Senses,
    draw::when,
    feed::FeedCard,
    roster::{Roster, RunningCount},
    scene::Scene,
    top_bar::TopBar,
};
use crate::{
    pages::{Archive, Bundled},
    text::{say, t},
};

/// Past these many residents, the ending shows only their names and roles.
const FULL_CAST: usize = 12;

/// How many cards go in a row, for the whole city to fill a wide screen.
fn columns(seats: usize) -> usize {
    (seats * 3 / 2).isqrt() + 1
}

#[component]
pub fn TableScreen() -> impl IntoView {
    Scene::new().map(table)
}

fn table(scene: Scene) -> AnyView {
    let senses = Senses::new();
    let living =
        move || say(&Message::new("ui.game.living").with("living", scene.living()).with("all", scene.seats().count()));
    let city = move || {
        view! {
            <div class="card-head"><h2>{t("ui.game.residents")}</h2> <p class="muted">{living}</p></div>
            <Roster scene />
        }
        .into_any()
    };
    let ending = when(move || scene.over.get(), move || Archive::TableEnding(scene).show_within());
    let seats = scene.seats().count();
    view! {
        <div class="game table-view" data-theme=move || theme(scene)>
            <TopBar scene senses />
            <main id="main" class:populous={ seats > FULL_CAST } style=format!("--columns:{}", columns(seats))>
                <h1 class="sr-only">{move || scene.header.read().name.clone()}</h1>
                <section class="card stack">{when(move || !scene.over.get(), city)} {ending}</section>
                <div class="stack"><RunningCount scene /> <FeedCard scene /></div>
            </main>
            <Atmosphere scene senses />
        </div>
    }
    .into_any()
}
