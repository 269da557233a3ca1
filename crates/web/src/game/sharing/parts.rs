//! What the neutral screen and the storyteller's have in common.

use alibi_protocol::{Seat, SharedScreens, SharedSeat};
use leptos::prelude::*;

use super::notices::sharing_notices;
use crate::{
    components::{Icon, Mood, countdown},
    game::{
        atmosphere::{Atmosphere, theme},
        clock_notice::ClockNotice,
        device::Alerts,
        draw::when,
        model::GameModel,
        remote::host_remote,
        scene::sky,
    },
    hosting::Knocks,
    text::t,
};

pub fn face(model: GameModel, seat: Seat) -> AnyView {
    model.avatar(seat, Signal::derive(move || if model.is_alive(seat) { Mood::Calm } else { Mood::Dead }))
}

/// A whole screen around `content`. Its button sets `looking`, which brings the ordinary screen of a spectator.
pub fn page(model: GameModel, class: &'static str, looking: RwSignal<bool>, content: AnyView) -> AnyView {
    let left = move || {
        let (clock, now) = (model.clock.get(), model.now());
        countdown(if clock.is_reading_time(now) { clock.began } else { clock.deadline }, now)
    };
    view! {
        <div class=format!("game shared-page {class}") data-theme=move || theme(model)>
            {sky(model)}
            <header class="row">
                <Icon name=move || model.turn_icon(model.clock.get().turn) />
                <strong>{move || model.phase_name()}</strong>
                <span class="numerals grow" role="timer">{left}</span>
                <button type="button" class="button" on:click=move |_| looking.set(true)>
                    <Icon name="users" /> {t("ui.sharing.show_city")}
                </button>
            </header>
            <main id="main" class="stack">
                {sharing_notices(model)}
                {when(move || model.clock.get().paused.is_some(), move || view! { <ClockNotice model /> }.into_any())}
                <Knocks />
                {content}
            </main>
            {host_remote(model)}
            <Atmosphere model alerts=Alerts::new() />
        </div>
    }
    .into_any()
}

pub fn own_seats(sharing: &SharedScreens) -> Vec<SharedSeat> {
    sharing.phones.iter().find(|phone| phone.yours).map(|phone| phone.seats.clone()).unwrap_or_default()
}
