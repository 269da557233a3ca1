//! Hiding the whole screen at once.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{
    device::{is_typing, listen},
    effects::effect,
};
use crate::{components::Icon, text::t};

/// B, or Alt+B where B would be typed.
fn is_the_key(event: &KeyboardEvent) -> bool {
    if event.ctrl_key() || event.meta_key() || event.repeat() {
        return false;
    }
    if event.alt_key() {
        return event.code() == "KeyB";
    }
    !is_typing(event) && event.key().eq_ignore_ascii_case("b")
}

#[component]
pub fn BlankButton(blank: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button icon-only"
            aria-label=t("ui.game.blank.button")
            aria-keyshortcuts="B Alt+B"
            title=t("ui.game.blank.keys")
            on:click=move |_| blank.set(true)
        >
            <Icon name="eye-off" />
        </button>
    }
}

/// A modal dialog, since nothing else covers another open dialog.
#[component]
pub fn Blank(blank: RwSignal<bool>) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    listen(ev::keydown, move |event| {
        // Autofill sends key events that have no key.
        if event.is_instance_of::<KeyboardEvent>() && is_the_key(&event) {
            event.prevent_default();
            blank.update(|blank| *blank = !*blank);
        }
    });
    effect(move || {
        let Some(dialog) = node.get() else { return };
        if blank.get() {
            _ = dialog.show_modal();
        } else {
            dialog.close();
        }
    });
    view! {
        <dialog class="blank" node_ref=node aria-label=t("ui.game.blank.label") on:cancel=move |_: web_sys::Event| blank.set(false)>
            <button type="button" on:click=move |_| blank.set(false)>{t("ui.game.blank.back")}</button>
        </dialog>
    }
}
