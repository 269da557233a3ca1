//! What a host does alike in a lobby and in a game.

mod door;
mod knocks;
mod seat_notice;
mod tools;

pub use door::{DoorPicker, door_icon, door_name};
pub use knocks::Knocks;
pub use seat_notice::{SignedOut, seat_link, seat_notice};
pub use tools::HostTools;

use alibi_protocol::Header;
use leptos::prelude::*;

use crate::{socket::Live, text::t};

/// The door, handing over and deleting, for the game's screen.
#[component]
pub fn HostControls() -> impl IntoView {
    view! {
        <h3 class="eyebrow">{t("ui.door.title")}</h3>
        <DoorPicker />
        <HostTools />
    }
}

/// Of the city around the caller.
fn use_header() -> Option<Memo<Header>> {
    let Live { view, .. } = use_context()?;
    Some(Memo::new(move |_| view.read().header.clone()))
}
