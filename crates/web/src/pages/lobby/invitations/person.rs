//! One invitee in a list.

use leptos::prelude::*;

/// An address or a name, and under it what else there is to say.
pub fn person(invitee: String, remarks: impl IntoIterator<Item = String>) -> AnyView {
    let remarks: Vec<_> = remarks.into_iter().filter(|remark| !remark.is_empty()).collect();
    view! { <p class="grow"><strong><bdi>{invitee}</bdi></strong> <span class="note">{remarks.join(" · ")}</span></p> }
        .into_any()
}
