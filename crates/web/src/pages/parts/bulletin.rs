//! The announcement and the notice of maintenance, above every page.

use alibi_protocol::Bulletin;
use leptos::prelude::*;

use crate::{
    components::{BrowserState, Icon},
    text::t,
};

/// Holds the text of the announcement that was last closed in this browser.
const READ: &str = "alibi_announcement_read";

/// `first` came with the page. A city's socket may bring a later one.
pub fn bulletin(first: Bulletin) -> AnyView {
    let browser = BrowserState::get();
    let latest = Memo::new(move |_| {
        Some(browser.bulletin.get()).filter(|heard| heard.edition > first.edition).unwrap_or_else(|| first.clone())
    });
    let storage = || window().local_storage().ok().flatten();
    let read = RwSignal::new(String::new());
    Effect::new(move || read.set(storage().and_then(|storage| storage.get_item(READ).ok()?).unwrap_or_default()));
    let close = move |_| {
        let text = latest.get_untracked().announcement;
        _ = storage().map(|storage| storage.set_item(READ, &text));
        read.set(text);
    };
    let maintenance = move || {
        let line = || view! { <p class="banner"><Icon name="hourglass" /> {t("ui.bulletin.maintenance")}</p> };
        latest.read().maintenance.then(line)
    };
    let announcement = move || {
        let text = Some(latest.get().announcement).filter(|text| !text.is_empty() && *text != read.get())?;
        Some(view! {
            <p class="announcement">
                <Icon name="megaphone" />
                <bdi class="grow">{text}</bdi>
                <button type="button" class="button icon-only" aria-label=t("ui.bulletin.close") on:click=close>
                    <Icon name="x" />
                </button>
            </p>
        })
    };
    view! { <div class="bulletin" aria-live="polite">{maintenance} {announcement}</div> }.into_any()
}
