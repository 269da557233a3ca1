//! A card that opens.

use leptos::prelude::*;

use crate::{components::Icon, text::t};

/// `glance` says what is inside while it is shut.
pub fn fold(icon: &'static str, title: &'static str, glance: AnyView, body: AnyView) -> AnyView {
    view! {
        <details class="card fold">
            <summary>
                <Icon name=icon />
                <h2>{t(title)}</h2>
                <Icon name="chevron-down" />
                <span class="note glance">{glance}</span>
            </summary>
            {body}
        </details>
    }
    .into_any()
}
