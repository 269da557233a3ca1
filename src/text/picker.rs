//! The control for the interface's language.

use alibi_view::PackCard;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::{COOKIE, side, t};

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
    let asleep = RwSignal::new(true);
    Effect::new(move || asleep.set(false));
    view! {
        <select
            class="language-picker"
            aria-label=t("ui.language")
            autocomplete="off"
            disabled=asleep
            on:change=|event| pick(&event_target_value(&event))
        >
            {options}
        </select>
    }
}

/// The server draws the page afresh, so that nothing is left in the old language.
fn pick(pack: &str) {
    let pack = String::from(js_sys::encode_uri_component(pack));
    let secure = if window().location().protocol().is_ok_and(|it| it == "https:") { "; Secure" } else { "" };
    let cookie = format!("{COOKIE}={pack}; Path=/; Max-Age={KEPT_SECONDS}; SameSite=Lax{secure}");
    _ = document().unchecked_into::<HtmlDocument>().set_cookie(&cookie);
    _ = window().location().reload();
}
