//! Fetching the further pages of a turn's details.

use std::pin::Pin;

use alibi_protocol::Details;
use leptos::prelude::*;

use crate::{
    api::ApiError,
    components::{Call, ProblemLine},
    game::draw::when,
    text::t,
};

pub type NextPage = Pin<Box<dyn Future<Output = Result<Details, ApiError>>>>;

/// A button that adds the next page to `details`, while there is one. `fetch` is told where it begins.
pub fn more(details: RwSignal<Details>, fetch: Callback<u32, NextPage>) -> AnyView {
    let button = move || {
        let call = Call::new();
        let ask = move |_| {
            let asked = details.get_untracked();
            let Some(from) = asked.next else { return };
            // The reader may have moved on meanwhile.
            call.run_once(fetch.run(from), move |page| {
                details.update(|it| _ = (*it == asked).then(|| it.append(page)))
            });
        };
        view! {
            <button type="button" class="button quiet" aria-busy=move || call.busy() on:click=ask>{t("ui.ending.more")}</button>
            <ProblemLine call />
        }
        .into_any()
    };
    when(move || details.read().next.is_some(), button)
}
