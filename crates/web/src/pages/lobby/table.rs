//! The lobby on a television: how to get in, and who has.

use leptos::prelude::*;

use super::{
    Heading,
    invite::{QrCode, ShortCode},
    registration::Countdown,
    residents::Residents,
    room::Room,
};
use crate::{components::Logo, text::t};

#[component]
pub fn LobbyTable() -> impl IntoView {
    let room = Room::new()?;
    Some(view! {
        <main id="main" class="lobby-table">
            <section class="card stack table-invite">
                <h2>{t("ui.lobby.scan")}</h2>
                <QrCode room />
                <ShortCode room />
            </section>
            <div class="stack">
                <Logo />
                <Heading room />
                <Countdown room controls=false />
                <Residents room controls=false />
            </div>
        </main>
    })
}
