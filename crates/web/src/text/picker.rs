//! The control for the interface's language.

use alibi_protocol::{PackCard, Preference};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::{side, t, table::COOKIE};
use crate::api::prefer;

const KEPT_SECONDS: u32 = 365 * 86_400;

#[component]
pub fn LanguagePicker() -> impl IntoView {
    let present = side::interface().name.clone();
    let option = |PackCard { name, language, interface, .. }| {
        let selected = name == present;
        view! { <option value=name lang=language selected=selected>{interface.unwrap_or_default()}</option> }
    };
    let options: Vec<_> = side::languages().into_iter().map(option).collect();
    // A choice made before hydration would be lost.
    let before_hydration = RwSignal::new(true);
    Effect::new(move || before_hydration.set(false));
    view! {
        <select
            aria-label=t("ui.language")
            autocomplete="off"
            disabled=before_hydration
            on:change=|event| pick(event_target_value(&event))
        >
            {options}
        </select>
    }
}

/// An account keeps the choice for its other devices. A visitor has none, and is refused that part.
fn pick(pack: String) {
    spawn_local(async move {
        _ = prefer(Preference::Language(pack.clone())).await;
        switch_to(&pack);
    });
}

/// The server draws the page afresh, so that nothing is left in the old language.
pub fn switch_to(pack: &str) {
    if pack != side::interface().name {
        keep_cookie(COOKIE, pack);
        _ = window().location().reload();
    }
}

pub fn keep_cookie(name: &str, value: &str) {
    let value = String::from(js_sys::encode_uri_component(value));
    let secure = if window().location().protocol().is_ok_and(|it| it == "https:") { "; Secure" } else { "" };
    let cookie = format!("{name}={value}; Path=/; Max-Age={KEPT_SECONDS}; SameSite=Lax{secure}");
    _ = document().unchecked_into::<HtmlDocument>().set_cookie(&cookie);
}
