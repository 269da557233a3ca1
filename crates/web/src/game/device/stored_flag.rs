//! What this browser remembers.

use leptos::prelude::*;

use crate::game::effects::effect;

/// A yes or no that this browser remembers. It is `None` until the page has hydrated.
#[derive(Clone, Copy)]
pub struct StoredFlag {
    name: &'static str,
    value: RwSignal<Option<bool>>,
}

impl StoredFlag {
    pub fn new(name: &'static str) -> Self {
        let value = RwSignal::new(None);
        effect(move || value.set(Some(storage().and_then(|storage| storage.get_item(name).ok()?).is_some())));
        Self { name, value }
    }

    pub fn is(self, wanted: bool) -> bool {
        self.value.get() == Some(wanted)
    }

    pub fn set(self, on: bool) {
        self.value.set(Some(on));
        if let Some(storage) = storage() {
            _ = if on { storage.set_item(self.name, "yes") } else { storage.remove_item(self.name) };
        }
    }
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
