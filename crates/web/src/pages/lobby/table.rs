//! The lobby on a television: how to get in, who has, and how to play.

use leptos::prelude::*;

use super::{
    invite::{QrCode, ShortCode},
    model::LobbyModel,
    registration::Countdown,
    residents::Residents,
};
use crate::{game::lobby_show, text::t};

#[component]
pub fn LobbyTable() -> impl IntoView {
    let model = LobbyModel::new()?;
    let deal = Memo::new(move |_| {
        let lobby = model.lobby.read();
        let fewest = usize::from(lobby.settings.setup.options.fewest_players);
        (lobby.mix.clone(), model.residents.read().len().max(fewest))
    });
    let show = lobby_show(use_context()?, deal);
    Some(view! {
        <div class="tv" data-theme="night">
            {show.sky}
            <main id="main" class="tv-lobby lobby-table">
                <section class="card stack table-invite" data-theme="day">
                    <h2>{t("ui.lobby.scan")}</h2>
                    <QrCode model />
                    <ShortCode model />
                </section>
                <div class="tv-welcome">
                    <h1><bdi>{move || model.header.read().name.clone()}</bdi></h1>
                    {show.next}
                    <Countdown model controls=false />
                    {show.lesson}
                </div>
                <div class="tv-arrivals"><Residents model controls=false /></div>
                {show.controls}
            </main>
        </div>
    })
}
