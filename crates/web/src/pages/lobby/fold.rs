//! A collapsible card.

use leptos::prelude::*;

use crate::{components::Icon, text::t};

/// `summary_line` says what is inside while it is shut.
pub fn fold(icon: &'static str, title: &'static str, summary_line: AnyView, body: AnyView) -> AnyView {
    view! {
        <details class="card fold">
            <summary>
                <Icon name=icon />
                <h2>{t(title)}</h2>
                <Icon name="chevron-down" />
                <span class="note glance">{summary_line}</span>
            </summary>
            {body}
        </details>
    }
    .into_any()
}
