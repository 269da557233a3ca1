//! The document's title.

use alibi_protocol::Message;
use leptos::{prelude::*, text_prop::TextProp};
use leptos_meta::Title;

use crate::text::say;

/// Use it in place of `leptos_meta::Title`, which on the server writes its text into the page unescaped.
#[component]
pub fn PageTitle(#[prop(into)] page: TextProp) -> impl IntoView {
    let title = move || {
        let title = say(&Message::new("ui.site.title").with("page", page.get().to_string()));
        if cfg!(feature = "ssr") { escape(&title) } else { title }
    };
    view! { <Title text=title /> }
}

/// For the few elements whose text Leptos would write as it is.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
