//! The strip of days and nights.

use alibi_protocol::Turn;
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::state::ReplayState;
use crate::{
    components::Icon,
    game::{
        device::{is_typing, listen},
        draw::aria,
    },
    text::t,
};

/// A longer game is shown this many days and nights at a time.
const TURNS_SHOWN: u16 = 100;

fn beside(state: ReplayState, by: i16) -> Option<Turn> {
    state.turn.get().0.checked_add_signed(by).map(Turn).filter(|&turn| turn <= state.last())
}

fn step(state: ReplayState, by: i16) {
    if let Some(turn) = untrack(|| beside(state, by)) {
        state.turn.set(turn);
    }
}

fn key_step(event: &KeyboardEvent) -> Option<i16> {
    // Autofill sends key events that have no key.
    let plain = event.is_instance_of::<KeyboardEvent>() && !(event.alt_key() || event.meta_key() || is_typing(event));
    match plain.then(|| event.key())?.as_str() {
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        _ => None,
    }
}

fn stop(state: ReplayState, turn: Turn) -> impl IntoView {
    let current = move || (state.turn.get() == turn).then_some("step");
    view! {
        <li class:past=move || { turn < state.turn.get() }>
            <button type="button" aria-current=current on:click=move |_| state.turn.set(turn)>
                <Icon name=state.turn_icon(turn) />
                {state.turn_name(turn)}
            </button>
        </li>
    }
}

pub(super) fn stepper(state: ReplayState) -> AnyView {
    listen(ev::keydown, move |event| _ = key_step(&event).map(|by| step(state, by)));
    let strip = NodeRef::<html::Ol>::new();
    let centre = move || {
        let strip = strip.get()?;
        let stop = strip.query_selector(&format!("li:nth-child({})", state.turn.get().0 % TURNS_SHOWN + 1)).ok()??;
        let stop = stop.unchecked_into::<HtmlElement>();
        strip.set_scroll_left(stop.offset_left() + (stop.offset_width() - strip.client_width()) / 2);
        Some(())
    };
    Effect::new(move || _ = centre());
    let arrow = move |by: i16, icon: &'static str, label: &'static str, none: &'static str| {
        let stuck = move || beside(state, by).is_none();
        view! {
            <button
                type="button"
                class="button icon-only"
                aria-label=t(label)
                aria-disabled=move || aria(stuck())
                title=move || t(if stuck() { none } else { label })
                on:click=move |_| step(state, by)
            >
                <Icon name=icon />
            </button>
        }
    };
    let first = Memo::new(move |_| state.turn.get().0 / TURNS_SHOWN * TURNS_SHOWN);
    let stops = move || {
        (first.get()..=state.last().0).take(TURNS_SHOWN.into()).map(|turn| stop(state, Turn(turn))).collect_view()
    };
    view! {
        <nav class="stepper-bar" aria-label=t("ui.replay.turns")>
            {arrow(-1, "step-back", "ui.replay.earlier", "ui.replay.at_start")}
            <ol node_ref=strip>{stops}</ol>
            {arrow(1, "step-on", "ui.replay.later", "ui.replay.at_end")}
        </nav>
    }
    .into_any()
}
