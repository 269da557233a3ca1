//! A finished game, one day or night at a time.

mod awards;
mod chats;
mod lanes;
mod ring;
mod sides;
mod state;
mod stepper;

use std::sync::Arc;

use alibi_protocol::{Half, ReplayAccess, ReplayOutline, ReplayTurn};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::query_signal_with_options};

pub use self::awards::award_face;
use self::state::ReplayState;
use super::{draw::when, effects::on_change};
use crate::{
    api,
    components::{Call, ProblemLine},
    text::{t, use_narrator},
};

/// A number that the address keeps, counted from 1, so that a link can lead to one moment.
fn keep_in_address(name: &'static str, place: Signal<u16>) {
    let quietly = NavigateOptions { replace: true, scroll: false, ..NavigateOptions::default() };
    let (_, keep) = query_signal_with_options::<u16>(name, quietly);
    on_change(move || _ = place.get(), move || keep.set(Some(place.get_untracked() + 1)));
}

/// Fetches whatever the reader asks for, and says so if that fails.
fn follow(state: ReplayState) -> AnyView {
    let call = Call::new();
    let asked = move || (state.turn.get_untracked(), state.chosen.get_untracked());
    let fetch = move || {
        let (turn, seat) = asked();
        call.run(api::replay_turn(state.ticket.get_value(), turn, seat), move |step| {
            // Replies may overtake each other.
            if asked() == (turn, seat) {
                state.show(step);
            }
        });
    };
    on_change(move || _ = (state.turn.get(), state.chosen.get()), fetch);
    let failure = move || {
        view! {
            <div class="row playback-failure">
                <ProblemLine call />
                <button type="button" class="button" on:click=move |_| fetch()>{t("ui.site.retry")}</button>
            </div>
        }
        .into_any()
    };
    when(move || call.problem.read().is_some(), failure)
}

#[component]
pub fn ReplayViewer(ticket: ReplayAccess, replay: Arc<ReplayOutline>, first: Arc<ReplayTurn>) -> impl IntoView {
    let step = RwSignal::new(Arc::clone(&first));
    let state = ReplayState {
        ticket: StoredValue::new(ticket),
        replay: StoredValue::new(replay),
        narrator: use_narrator(),
        turn: RwSignal::new(first.turn),
        chosen: RwSignal::new(first.seat),
        step,
        shown: Memo::new(move |_| step.read().turn),
        truth: RwSignal::new(first.truth.clone()),
        seen: RwSignal::new(first.seen.clone()),
        chats: RwSignal::new(first.chats.clone().unwrap_or_default()),
    };
    keep_in_address("turn", Signal::derive(move || state.turn.get().0));
    keep_in_address("seat", Signal::derive(move || state.chosen.get().0));
    let theme = move || if state.half(state.shown.get()) == Half::Day { "day" } else { "night" };
    view! {
        <div class="playback" data-theme=theme>
            {stepper::stepper(state)}
            {follow(state)}
            <div class="playback-stage">
                {ring::picture(state)}
                {sides::truth(state)}
                {sides::seen(state)}
            </div>
            {chats::chats(state)}
        </div>
        {awards::awards(state)}
        {lanes::lanes(state)}
    }
}
