//! What this browser takes over from the account, and what it tells the server of itself.

use alibi_protocol::Account;
use js_sys::Reflect;
use leptos::prelude::*;

use super::{choose_zone, device_zone};
use crate::text;

/// Holds the device's time zone, in which mail and pushes give their times.
pub const ZONE_COOKIE: &str = "alibi_zone";

/// Once for each document. Browsers offer no worker without HTTPS.
pub(super) fn register_device() {
    text::keep_cookie(ZONE_COOKIE, &device_zone());
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"serviceWorker".into()) == Ok(true) {
        let registered =
            wasm_bindgen_futures::JsFuture::from(navigator.service_worker().register("/service-worker.js"));
        wasm_bindgen_futures::spawn_local(async { _ = registered.await });
    }
}

/// A language and a zone that were chosen on one device hold on all.
pub fn adopt_account_settings(account: Option<&Account>) {
    if cfg!(feature = "hydrate") {
        choose_zone(account.and_then(|account| account.zone.clone()));
        if let Some(language) = account.and_then(|account| account.language.as_deref()) {
            text::switch_to(language);
        }
    }
}
