//! A city before its game: inviting, gathering and setting up.

mod controls;
mod deal;
mod draft;
mod entrance;
mod invite;
mod number;
mod options;
mod registration;
mod residents;
mod room;
mod seats;
mod settings;
mod start;
mod table;

pub use table::LobbyTable;

use alibi_view::{Message, PackCard, RoleCard, Visit};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use self::{
    draft::Draft,
    entrance::{Entrance, Exit},
    invite::Invite,
    registration::Countdown,
    residents::Residents,
    room::Room,
    settings::SettingsFolds,
    start::Start,
};
use super::parts::{Frame, PresetLook};
use crate::{
    components::{Icon, duration},
    game::ChatPanel,
    text::{say, t},
};

/// What a host may choose from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Offer {
    pub roles: Vec<RoleCard>,
    pub packs: Vec<PackCard>,
}

#[component]
pub fn LobbyScreen(visit: Visit, offer: Offer, reload: Callback<()>) -> impl IntoView {
    let room = Room::new()?;
    let draft = Draft::new(room);
    let visitor = visit.clone();
    let entrance = move || (!room.seated.get()).then(|| view! { <Entrance room visit=visitor.clone() reload /> });
    let name = move || room.header.try_read().map(|header| header.name.clone()).unwrap_or_default();
    Some(view! {
        <Frame visit title=name class="lobby">
            <Heading room />
            <div class="stack">
                {entrance}
                <Countdown room controls=true />
                <Invite room />
                <section class="card stack">
                    <Residents room controls=true />
                    <Start room draft />
                </section>
                <SettingsFolds room draft offer />
                <Exit room />
            </div>
            <div class="lobby-chat"><ChatPanel /></div>
        </Frame>
    })
}

#[component]
fn Heading(room: Room) -> impl IntoView {
    let look = move || PresetLook::from(room.lobby.read().settings.setup.preset);
    let host = move || say(&Message::new("ui.lobby.hosted_by").with("host", room.header.read().host.clone()));
    let pace = move || {
        let setup = &room.lobby.read().settings.setup;
        let (day, night) = (duration(setup.day_seconds), duration(setup.night_seconds));
        say(&Message::new("ui.lobby.pace").with("day", day).with("night", night))
    };
    view! {
        <header class="lobby-head">
            <p class="eyebrow">{t("ui.lobby.eyebrow")}</p>
            <h1><bdi>{move || room.header.read().name.clone()}</bdi></h1>
            <ul class="row note facts">
                <li><Icon name=move || look().icon /> {move || t(look().name)}</li>
                <li><Icon name="crown" /> {host}</li>
                <li><Icon name="timer" /> {pace}</li>
            </ul>
        </header>
    }
}
