//! What a page has to say apart from its content.

use leptos::prelude::*;

use super::Icon;
use crate::text::t;

/// A remark among other things.
pub fn notice(icon: &'static str, text: String) -> AnyView {
    view! { <p class="notice"><Icon name=icon /> <span class="grow">{text}</span></p> }.into_any()
}

/// All that a page has to say, under the key `title`, and the `ways` to go on from there.
pub fn statement(icon: &'static str, title: &str, lede: String, ways: AnyView) -> AnyView {
    view! {
        <div class="statement" data-theme="night">
            <span class="medallion"><Icon name=icon /></span>
            <h1>{t(title)}</h1>
            <p class="lede">{lede}</p>
            <div class="row centred">{ways}</div>
        </div>
    }
    .into_any()
}
