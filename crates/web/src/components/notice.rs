//! Notices and messages.

use leptos::prelude::*;

use super::Icon;
use crate::text::t;

/// A short notice within a page.
pub fn notice(icon: &'static str, text: String) -> AnyView {
    view! { <p class="notice"><Icon name=icon /> <span class="grow">{text}</span></p> }.into_any()
}

/// A message that fills a page: the key of its `title`, its text, and `links` onward.
pub fn message_panel(icon: &'static str, title: &str, lede: String, links: AnyView) -> AnyView {
    view! {
        <div class="statement" data-theme="night">
            <span class="medallion"><Icon name=icon /></span>
            <h1>{t(title)}</h1>
            <p class="lede">{lede}</p>
            <div class="row centred">{links}</div>
        </div>
    }
    .into_any()
}
