//! The header of the city on screen.

use alibi_protocol::Header;
use leptos::prelude::*;

use crate::socket::LiveCity;

/// `None` outside a city's page.
pub fn use_header() -> Option<Memo<Header>> {
    let LiveCity { view, .. } = use_context()?;
    Some(Memo::new(move |_| view.read().header.clone()))
}
