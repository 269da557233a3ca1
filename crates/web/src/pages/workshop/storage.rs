//! Drafts in the browser's storage. Each is kept under the role from which it began, so that a friend's link or a
//! city's role does not replace one's own work.

use alibi_protocol::CustomRole;
use leptos::prelude::window;

use crate::api::reader;

const KEY: &str = "workshop";
const MOST_DRAFTS: usize = 12;

/// Pairs of an origin and its draft, the newest first.
fn all() -> Vec<Vec<CustomRole>> {
    let stored = || reader::parse(&window().local_storage().ok()??.get_item(KEY).ok()??);
    stored().unwrap_or_default()
}

pub fn read(origin: &CustomRole) -> Option<CustomRole> {
    all().into_iter().find(|pair| pair.first() == Some(origin))?.pop()
}

/// A draft that equals its origin is forgotten. A browser that stores nothing keeps it only until the page is left.
pub fn keep(origin: &CustomRole, draft: &CustomRole) {
    let mut drafts = all();
    drafts.retain(|pair| pair.first() != Some(origin));
    if draft != origin {
        drafts.insert(0, vec![origin.clone(), draft.clone()]);
    }
    drafts.truncate(MOST_DRAFTS);
    if let (Ok(Some(storage)), Ok(json)) = (window().local_storage(), serde_json::to_string(&drafts)) {
        _ = storage.set_item(KEY, &json);
    }
}
