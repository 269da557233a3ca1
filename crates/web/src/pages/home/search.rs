//! The box that searches the directory of cities.

use alibi_protocol::{Search, limits};
use leptos::{html, prelude::*};
use leptos_router::location::Url;

use crate::{components::Navigator, text::t};

/// It is a plain form until hydration.
#[component]
pub fn SearchBox(#[prop(optional)] search: Search) -> impl IntoView {
    let (navigator, input, mine) = (Navigator::new(), NodeRef::<html::Input>::new(), search.mine);
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let words = input.get_untracked().map(|input| input.value()).unwrap_or_default();
        navigator.to(directory_path(&Search { words: words.trim().to_owned(), mine, page: 0 }));
    };
    view! {
        <form class="entry search" role="search" action="/cities" on:submit=submit>
            {mine.then(|| view! { <input type="hidden" name="mine" value="1" /> })}
            <input
                type="search"
                name="q"
                node_ref=input
                value=search.words
                maxlength=limits::SEARCH_CHARS
                dir="auto"
                placeholder=t("ui.directory.hint")
                aria-label=t("ui.directory.label")
                {..crate::components::no_autocorrect()}
            />
            <button class="button">{t("ui.directory.search")}</button>
        </form>
    }
}

pub fn directory_path(Search { words, mine, page }: &Search) -> String {
    let parts = [
        mine.then(|| "mine=1".to_owned()),
        (!words.is_empty()).then(|| format!("q={}", Url::escape(words))),
        (*page > 0).then(|| format!("page={}", page + 1)),
    ];
    let query = parts.into_iter().flatten().collect::<Vec<_>>().join("&");
    if query.is_empty() { "/cities".to_owned() } else { format!("/cities?{query}") }
}
