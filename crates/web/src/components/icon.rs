//! Pictures from the page's sprite.

use leptos::{prelude::*, text_prop::TextProp};

use crate::text::t;

/// It is decoration: the control around it carries the name.
#[component]
pub fn Icon(#[prop(into)] name: TextProp) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=move || format!("#icon-{}", name.get()) />
        </svg>
    }
}

/// The word mark, which leads home.
#[component]
pub fn Logo() -> impl IntoView {
    view! { <a class="logo" href="/">{t("ui.site.name")}</a> }
}
