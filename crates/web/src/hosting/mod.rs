//! The host's controls that the lobby and the game share.

mod door;
mod header;
mod knocks;
mod seat_notice;
mod tools;

pub use door::{JoinPolicyPicker, join_policy_icon, join_policy_name};
pub use knocks::Knocks;
pub use seat_notice::{SignedOut, seat_link, seat_notice};
pub use tools::HostTools;

use leptos::prelude::*;

use crate::text::t;

/// The door, handing over and deleting, for the game's screen.
#[component]
pub fn HostControls() -> impl IntoView {
    view! {
        <h3 class="eyebrow">{t("ui.door.title")}</h3>
        <JoinPolicyPicker />
        <HostTools />
    }
}
