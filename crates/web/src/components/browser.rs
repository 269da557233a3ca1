//! Whether the page has hydrated, and whether it can reach the server.

use leptos::{ev, prelude::*};

use super::Icon;
use crate::text::t;

#[derive(Clone, Copy, Default)]
pub struct BrowserState {
    /// False until hydration: controls that save each change at once stay disabled until then.
    pub hydrated: RwSignal<bool>,
    /// The socket of the city on screen is down.
    pub city_lost: RwSignal<bool>,
    /// The latest that a socket brought.
    pub bulletin: RwSignal<alibi_protocol::Bulletin>,
    offline: RwSignal<bool>,
}

impl BrowserState {
    pub fn provide() {
        let browser = Self::default();
        provide_context(browser);
        Effect::new(move || {
            browser.hydrated.set(true);
            super::device_settings::register_device();
            window_event_listener(ev::offline, move |_| browser.offline.set(true));
            window_event_listener(ev::online, move |_| browser.offline.set(false));
        });
    }

    pub fn get() -> Self {
        use_context().unwrap_or_default()
    }

    pub fn before_hydration(self) -> bool {
        !self.hydrated.get()
    }
}

#[component]
pub fn OfflineBanner() -> impl IntoView {
    let browser = BrowserState::get();
    let banner = move || {
        let key = match (browser.city_lost.get(), browser.offline.get()) {
            (true, _) => "ui.site.reconnecting",
            (false, true) => "ui.site.offline",
            (false, false) => return None,
        };
        Some(view! { <p class="banner"><Icon name="offline" /> {t(key)}</p> })
    };
    view! { <div class="banners" role="status">{banner}</div> }
}
