//! The strip of days and nights.

use alibi_protocol::Turn;
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::Reel;
use crate::{
    components::Icon,
    game::{
        device::{is_typing, listen},
        draw::aria,
    },
    text::t,
};

/// A longer game is shown this many days and nights at a time.
const STOPS: u16 = 100;

fn beside(reel: Reel, by: i16) -> Option<Turn> {
    reel.turn.get().0.checked_add_signed(by).map(Turn).filter(|&turn| turn <= reel.last())
}

fn step(reel: Reel, by: i16) {
    if let Some(turn) = untrack(|| beside(reel, by)) {
        reel.turn.set(turn);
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

fn stop(reel: Reel, turn: Turn) -> impl IntoView {
    let current = move || (reel.turn.get() == turn).then_some("step");
    view! {
        <li class:past=move || { turn < reel.turn.get() }>
            <button type="button" aria-current=current on:click=move |_| reel.turn.set(turn)>
                <Icon name=reel.turn_icon(turn) />
                {reel.turn_name(turn)}
            </button>
        </li>
    }
}

pub(super) fn stepper(reel: Reel) -> AnyView {
    listen(ev::keydown, move |event| _ = key_step(&event).map(|by| step(reel, by)));
    let strip = NodeRef::<html::Ol>::new();
    let centre = move || {
        let strip = strip.get()?;
        let stop = strip.query_selector(&format!("li:nth-child({})", reel.turn.get().0 % STOPS + 1)).ok()??;
        let stop = stop.unchecked_into::<HtmlElement>();
        strip.set_scroll_left(stop.offset_left() + (stop.offset_width() - strip.client_width()) / 2);
        Some(())
    };
    Effect::new(move || _ = centre());
    let arrow = move |by: i16, icon: &'static str, label: &'static str, none: &'static str| {
        let stuck = move || beside(reel, by).is_none();
        view! {
            <button
                type="button"
                class="button icon-only"
                aria-label=t(label)
                aria-disabled=move || aria(stuck())
                title=move || t(if stuck() { none } else { label })
                on:click=move |_| step(reel, by)
            >
                <Icon name=icon />
            </button>
        }
    };
    let first = Memo::new(move |_| reel.turn.get().0 / STOPS * STOPS);
    let stops =
        move || (first.get()..=reel.last().0).take(STOPS.into()).map(|turn| stop(reel, Turn(turn))).collect_view();
    view! {
        <nav class="stepper-bar" aria-label=t("ui.replay.turns")>
            {arrow(-1, "step-back", "ui.replay.earlier", "ui.replay.at_start")}
            <ol node_ref=strip>{stops}</ol>
            {arrow(1, "step-on", "ui.replay.later", "ui.replay.at_end")}
        </nav>
    }
    .into_any()
}
