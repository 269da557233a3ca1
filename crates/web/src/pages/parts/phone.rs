//! The drawing of a player's phone.

use leptos::prelude::*;

use crate::{components::Icon, text::t};

/// A Detective's screen, showing the sample `results`. Nothing in it says whether the Detective is real.
#[component]
pub fn SamplePhone(theme: &'static str, results: [&'static str; 2]) -> impl IntoView {
    let result = |key| view! { <span class="sample-line"><Icon name="role-detective" /> {t(key)}</span> };
    view! {
        <div class="phone" data-theme=theme>
            <span class="medallion"><Icon name="role-detective" /></span>
            <span class="eyebrow">{t("ui.sample.acting_as")}</span>
            <span class="serif">{t("ui.sample.detective")}</span>
            {results.map(result)}
        </div>
    }
}
