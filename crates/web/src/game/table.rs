//! The view for a TV or projector. The server sends it public facts only.

use alibi_protocol::Message;
use leptos::prelude::*;

use super::{
    atmosphere::{Atmosphere, theme},
    device::Alerts,
    draw::when,
    feed::FeedCard,
    model::GameModel,
    roster::{Roster, RunningCount},
    stage::stage_notice,
    top_bar::TopBar,
};
use crate::text::{say, t};

/// Past these many residents, the ending shows only their names and roles.
const FULL_CAST: usize = 12;

/// How many cards go in a row, for the whole city to fill a wide screen.
fn columns(seats: usize) -> usize {
    (seats * 3 / 2).isqrt() + 1
}

/// `ending` fetches and draws the ending, which is in another bundle.
#[component]
pub fn TableScreen(ending: fn(GameModel) -> AnyView) -> impl IntoView {
    GameModel::new().map(|model| table(model, ending))
}

fn table(model: GameModel, ending: fn(GameModel) -> AnyView) -> AnyView {
    let alerts = Alerts::new();
    let living =
        move || say(&Message::new("ui.game.living").with("living", model.living()).with("all", model.seats().count()));
    let city = move || {
        view! {
            <div class="card-head"><h2>{t("ui.game.residents")}</h2> <p class="muted">{living}</p></div>
            {stage_notice(model)}
            <Roster model />
        }
        .into_any()
    };
    let ending = when(move || model.over.get(), move || ending(model));
    let seats = model.seats().count();
    view! {
        <div class="game table-view" data-theme=move || theme(model)>
            <TopBar model alerts />
            <main id="main" class:populous={ seats > FULL_CAST } style=format!("--columns:{}", columns(seats))>
                <h1 class="sr-only">{move || model.header.read().name.clone()}</h1>
                <section class="card stack">{when(move || !model.over.get(), city)} {ending}</section>
                <div class="stack"><RunningCount model /> <FeedCard model /></div>
            </main>
            <Atmosphere model alerts />
        </div>
    }
    .into_any()
}
