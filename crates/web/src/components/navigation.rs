//! Addresses, and going to them.

use alibi_protocol::CityId;
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate, location::Url};

use super::Call;

/// The router's `navigate`, in a form that event handlers can copy.
#[derive(Clone, Copy)]
pub struct Navigator(RwSignal<Option<String>>);

impl Navigator {
    pub(crate) fn new() -> Self {
        let destination = RwSignal::new(None::<String>);
        let navigate = use_navigate();
        Effect::new(move || {
            match destination.get() {
                // Only the server draws these.
                Some(path) if path.starts_with("/admin") => _ = window().location().assign(&path),
                Some(path) => untrack(|| navigate(&path, NavigateOptions::default())),
                None => {}
            }
        });
        Self(destination)
    }

    pub fn to(self, path: String) {
        self.0.set(Some(path));
    }

    pub fn to_city(self, id: &CityId) {
        self.to(city_path(id));
    }

    /// True from the `call` until the page that it leads to is there.
    pub fn busy(self, call: Call) -> Signal<bool> {
        Signal::derive(move || call.pending() || self.0.read().is_some())
    }
}

pub fn city_path(id: &CityId) -> String {
    format!("/c/{id}")
}

pub fn sign_in_path(next: &str) -> String {
    returning("/login", next)
}

pub fn register_path(next: &str) -> String {
    returning("/register", next)
}

fn returning(page: &str, next: &str) -> String {
    if ["/", "/login", "/register"].contains(&next) {
        page.to_owned()
    } else {
        format!("{page}?next={}", Url::escape(next))
    }
}

/// `next` if it is a plain path on this site, as all of ours are; otherwise the home page.
pub fn local_path(next: &str) -> &str {
    let plain = next.chars().all(|letter| letter.is_ascii_alphanumeric() || "/-_".contains(letter));
    if plain && next.starts_with('/') && !next.contains("//") { next } else { "/" }
}
