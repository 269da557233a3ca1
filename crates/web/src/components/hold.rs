//! The button that shows a secret for as long as it is held.

use leptos::{ev, html, prelude::*};
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::text::t;

/// A screen reader may fake a pointer. Its press has no force or no size, and is over sooner than this.
const FAKED_PRESS_MILLIS: f64 = 25.0;

#[derive(Clone, Copy)]
struct Press {
    began: f64,
    weightless: bool,
    was_held: bool,
}

fn is_the_key(event: &KeyboardEvent) -> bool {
    matches!(&*event.key(), " " | "Enter")
}

/// `held` is true while a finger, the mouse, Space or Enter holds the button. A screen reader or a switch cannot hold,
/// so its activation lasts until the next one, or until the focus leaves. `label` is a key.
#[component]
pub fn HoldButton(held: RwSignal<bool>, label: &'static str) -> impl IntoView {
    let (node, press) = (NodeRef::<html::Button>::new(), StoredValue::new(None::<Press>));
    let release = move || _ = held.try_maybe_update(|held| (std::mem::take(held), ()));
    Effect::new(move || {
        let listeners = ["blur", "visibilitychange"]
            .map(|name| window_event_listener(ev::Custom::<Event>::new(name), move |_| release()));
        on_cleanup(move || {
            listeners.into_iter().for_each(WindowListenerHandle::remove);
            release();
        });
    });
    let pointer_down = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        let weightless = event.pressure() <= 0.0 || event.width() == 0;
        press.set_value(Some(Press { began: event.time_stamp(), weightless, was_held: held.get_untracked() }));
        _ = node.get_untracked().map(|button| button.set_pointer_capture(event.pointer_id()));
        held.set(true);
    };
    let activate = move |event: ev::MouseEvent| {
        let show = match press.try_update_value(Option::take).flatten() {
            Some(press) if press.weightless && event.time_stamp() - press.began < FAKED_PRESS_MILLIS => !press.was_held,
            _ if event.detail() == 0 => !held.get_untracked(),
            _ => return,
        };
        // Safari does not focus a button that is pressed.
        _ = node.get_untracked().map(|button| button.focus());
        held.set(show);
    };
    // The key's own click would count as an activation.
    let key = move |event: KeyboardEvent, down: bool| {
        if is_the_key(&event) {
            event.prevent_default();
            if !event.repeat() {
                held.set(down);
            }
        }
    };
    view! {
        <button
            type="button"
            class="button hold"
            node_ref=node
            aria-pressed=move || if held.get() { "true" } else { "false" }
            on:pointerdown=pointer_down
            on:pointerup=move |_| release()
            on:pointercancel=move |_| release()
            on:click=activate
            on:keydown=move |event| key(event, true)
            on:keyup=move |event| key(event, false)
            on:blur=move |_| release()
            on:contextmenu=|event| event.prevent_default()
        >
            <span>{t(label)}</span>
            <span aria-hidden="true">{t("ui.hold.let_go")}</span>
        </button>
    }
}
