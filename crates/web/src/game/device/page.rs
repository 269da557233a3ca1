//! The page's events and its focus.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use crate::game::effects::effect;

/// Whether the tab is visible.
pub fn use_page_visible() -> Signal<bool> {
    let visible = RwSignal::new(true);
    // The event bubbles from the document.
    listen(ev::Custom::<web_sys::Event>::new("visibilitychange"), move |_| visible.set(!document().hidden()));
    visible.into()
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E>(event: E, heard: impl Fn(E::EventType) + Clone + 'static)
where
    E: ev::EventDescriptor + 'static,
    E::EventType: JsCast,
{
    effect(move || {
        let listener = window_event_listener(event.clone(), heard.clone());
        on_cleanup(move || listener.remove());
    });
}

/// Whether a key went to a field, and so is no shortcut.
pub fn is_typing(event: &web_sys::KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.matches("input:not([type=checkbox]), select, textarea") == Ok(true))
}

/// Moves the focus to what is about to be drawn, when the control that had it is about to go.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        let element = document().query_selector(selector).ok().flatten();
        _ = element.and_then(|element| element.dyn_into::<web_sys::HtmlElement>().ok()).map(|element| element.focus());
    });
}
