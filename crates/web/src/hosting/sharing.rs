//! The shared phones and the storyteller of the city on screen.

use alibi_protocol::SharedScreens;
use leptos::prelude::*;

use crate::{api::deferred, socket::LiveCity};

/// Empty in a city that has neither.
pub fn use_sharing(live: LiveCity) -> Memo<SharedScreens> {
    Memo::new(move |_| live.view.read().sharing.as_ref().and_then(deferred::open).unwrap_or_default())
}
