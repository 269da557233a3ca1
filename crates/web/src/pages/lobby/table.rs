//! The lobby on a television: how to get in, and who has.

use leptos::prelude::*;

use super::{
    heading::Heading,
    invite::{QrCode, ShortCode},
    model::LobbyModel,
    registration::Countdown,
    residents::Residents,
};
use crate::{components::Logo, text::t};

#[component]
pub fn LobbyTable() -> impl IntoView {
    let model = LobbyModel::new()?;
    Some(view! {
        <main id="main" class="lobby-table">
            <section class="card stack table-invite">
                <h2>{t("ui.lobby.scan")}</h2>
                <QrCode model />
                <ShortCode model />
            </section>
            <div class="stack">
                <Logo />
                <Heading model />
                <Countdown model controls=false />
                <Residents model controls=false />
            </div>
        </main>
    })
}
