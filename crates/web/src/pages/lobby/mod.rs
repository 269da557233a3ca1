//! A city before its game: inviting, gathering and setting up.

mod balance;
mod controls;
mod deal;
mod draft;
mod entrance;
mod fill;
mod fold;
mod host;
mod invitations;
mod invite;
mod meter;
pub mod number;
mod options;
mod pace;
mod registration;
mod residents;
mod room;
mod saved;
mod seats;
mod settings;
mod start;
mod table;
mod wish;

pub use table::LobbyTable;

use alibi_protocol::{JoinPolicy, Message, PackCard, RoleCard, Visit};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use self::{
    draft::Draft,
    entrance::{Entrance, Exit},
    invitations::InvitationsFold,
    invite::Invite,
    registration::Countdown,
    residents::Residents,
    room::Room,
    settings::SettingsFolds,
    start::Start,
    wish::Wish,
};
use super::{
    hosting::{Knocks, door_icon, door_name, seat_link, seat_notice},
    parts::{Frame, PresetLook},
};
use crate::{
    components::{FollowHost, Icon},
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
    let (visitor, inviter) = (visit.clone(), visit.clone());
    // Whoever can take a seat back is offered that, and not a second one.
    let has_moved = move || room.header.read().seat_notice.as_ref().is_some_and(|it| it.key == "ui.moves.lost.moved");
    let visiting = Memo::new(move |_| !room.seated.get() && !room.hosting.get() && !has_moved());
    let entrance = move || visiting.get().then(|| view! { <Entrance room visit=visitor.clone() reload /> });
    let name = move || room.header.try_read().map(|header| header.name.clone()).unwrap_or_default();
    Some(view! {
        <Frame visit title=name class="lobby">
            <Heading room />
            <div class="stack">
                {seat_notice(false)}
                {entrance}
                <Countdown room controls=true />
                <Knocks />
                <Invite room />
                <InvitationsFold room visit=inviter />
                <section class="card stack">
                    <Residents room controls=true />
                    <Wish room />
                    <Start room draft />
                </section>
                <SettingsFolds room draft offer />
                <Tidings room />
                <Exit room />
            </div>
            <div class="lobby-chat"><ChatPanel /></div>
        </Frame>
    })
}

/// How to hear of this game, and of the host's next.
#[component]
fn Tidings(room: Room) -> impl IntoView {
    let host = Signal::derive(move || room.header.read().host.clone());
    view! {
        <FollowHost id=room.header.read_untracked().id.clone() host />
        <Show when=move || room.seated.get()>
            <a class="button" href="/profile/preferences"><Icon name="bell" /> {t("ui.preferences.choose")}</a>
        </Show>
        {move || (room.seated.get() || room.hosting.get()).then(|| seat_link(&room.header.read().id, &Message::new("ui.moves.title")))}
    }
}

#[component]
fn Heading(room: Room) -> impl IntoView {
    let look = move || PresetLook::from(room.lobby.read().settings.setup.preset);
    let host = move || say(&Message::new("ui.lobby.hosted_by").with("host", room.header.read().host.clone()));
    let pace = move || pace::pace(room);
    let door = move || {
        let door = Some(room.header.read().door).filter(|&door| door != JoinPolicy::Open)?;
        Some(view! { <li><Icon name=door_icon(door) /> {door_name(door)}</li> })
    };
    let description = move || super::description(&room.header.read().description);
    view! {
        <header class="lobby-head">
            <p class="eyebrow">{t("ui.lobby.eyebrow")}</p>
            <h1><bdi>{move || room.header.read().name.clone()}</bdi></h1>
            <ul class="row note facts">
                <li><Icon name=move || look().icon /> {move || t(look().name)}</li>
                <li><Icon name="crown" /> {host}</li>
                <li><Icon name="timer" /> {pace}</li>
                {door}
            </ul>
            {description}
        </header>
    }
}
