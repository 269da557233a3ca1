//! The game told turn by turn, as it is fetched: the forgeries, then the actions, then their results.

use alibi_protocol::{Details, Turn};
use leptos::prelude::*;

use super::{
    more::{NextPage, more},
    story::{action_lines, forgery_lines},
};
use crate::{
    api,
    components::{Call, Icon, ProblemLine, each},
    game::{draw::when, effects::effect, model::GameModel, result::result},
    text::t,
};

fn chapter(model: GameModel, first: Details) -> AnyView {
    let (turn, details) = (first.turn, RwSignal::new(first));
    let beats = move || {
        let details = details.get();
        let mut beats = forgery_lines(model.narrator, &details);
        beats.extend(action_lines(model.narrator, &details));
        let results = details.news.iter();
        beats.extend(results.map(|entry| view! { <li class="result">{result(model, entry, false)}</li> }.into_any()));
        beats
    };
    let fetch = Callback::new(move |from: u32| -> NextPage {
        let pages = api::ending_details(model.id(), turn, from);
        Box::pin(async move { Ok(pages.await?.into_iter().next().unwrap_or_default()) })
    });
    view! {
        <li class="chapter">
            <h3><span class="medallion"><Icon name=model.turn_icon(turn) /></span> {model.turn_name(turn)}</h3>
            <ul>{beats}</ul>
            {more(details, fetch)}
        </li>
    }
    .into_any()
}

pub fn chapters(model: GameModel, last: Turn) -> AnyView {
    let (call, fetched, next) = (Call::new(), RwSignal::new(Vec::<Details>::new()), RwSignal::new(Turn(0)));
    let fetch = move || {
        call.run_once(api::ending_details(model.id(), next.get_untracked(), 0), move |mut pages| {
            next.set(pages.last().map_or(last, |page| page.turn).next());
            pages.retain(|page| *page != Details { turn: page.turn, ..Details::default() });
            fetched.update(|fetched| fetched.extend(pages));
        });
    };
    effect(move || untrack(fetch));
    let label = move || match (call.problem.read().is_some(), next.get()) {
        (true, _) => t("ui.site.retry"),
        (false, Turn(0)) => t("ui.site.loading"),
        (false, _) => t("ui.ending.later"),
    };
    let button = move || {
        view! { <button type="button" class="button" aria-busy=move || call.busy() on:click=move |_| fetch()>{label}</button> }
            .into_any()
    };
    view! {
        <ol>{each(move || fetched.get(), |page| page.turn, move |page| chapter(model, page))}</ol>
        <ProblemLine call />
        {when(move || next.get() <= last, button)}
    }
    .into_any()
}
