//! Every open city, or all of one's own, searched and in pages.

use alibi_protocol::{Directory, Home, Message, Search};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use super::{
    cities::Cities,
    search::{SearchBox, directory_path},
};
use crate::{
    api::directory,
    pages::parts::{Frame, load, loaded},
    text::{say, t},
};

#[component]
pub fn DirectoryPage() -> impl IntoView {
    let query = use_query_map();
    let search = move || {
        let query = query.read();
        let page = query.get("page").and_then(|page| page.trim().parse::<u16>().ok()).unwrap_or(1);
        let (words, mine) = (query.get("q").unwrap_or_default(), query.get("mine").is_some());
        Search { words, mine, page: page.saturating_sub(1).into() }
    };
    let fetch = move |_| {
        let search = untrack(search);
        async move { Ok((directory(search.clone()).await?, search)) }
    };
    loaded(load(move || directory_path(&search()), fetch), |visit, ((found, now), search)| {
        let title = t(if search.mine { "ui.home.mine" } else { "ui.home.open" });
        let tabs = visit.account.is_some().then(|| tabs(&search));
        let (heading, cities) = (title.clone(), Cities::follow(Home::default(), now));
        let Directory { cards, page, pages, total } = found;
        let search = Search { page, ..search };
        let empty = match (search.words.trim().is_empty(), search.mine) {
            (false, _) => say(&Message::new("ui.directory.none").with("words", search.words.as_str())),
            (true, true) => t("ui.home.mine_empty"),
            (true, false) => t("ui.home.open_empty"),
        };
        view! {
            <Frame visit title>
                <div class="list-head"><h1>{heading}</h1> <SearchBox search=search.clone() /></div>
                {tabs}
                <div role="status" hidden={total == 0}><h2 class="eyebrow">{say(&Message::new("ui.directory.found").with("count", total))}</h2></div>
                <div class:open-cities=!search.mine>{cities.tiles(cards, empty)}</div>
                {(pages > 1).then(|| pager(&search, pages))}
            </Frame>
        }
        .into_any()
    })
}

fn tabs(search: &Search) -> AnyView {
    let tab = |(mine, key): (bool, &str)| {
        let path = directory_path(&Search { words: search.words.clone(), mine, page: 0 });
        view! { <a href=path aria-current=(mine == search.mine).then_some("page")>{t(key)}</a> }
    };
    let tabs = [(false, "ui.home.open"), (true, "ui.home.mine")].map(tab);
    view! { <nav class="tabs" aria-label=t("ui.directory.lists")>{tabs}</nav> }.into_any()
}

fn pager(search: &Search, pages: usize) -> AnyView {
    let link = |page: Option<usize>, key: &str| match page.filter(|&page| page < pages) {
        Some(page) => {
            view! { <a class="button" href=directory_path(&Search { page, ..search.clone() })>{t(key)}</a> }.into_any()
        }
        None => view! { <span></span> }.into_any(),
    };
    let place = Message::new("ui.directory.page").with("number", search.page + 1).with("pages", pages);
    view! {
        <nav class="pager" aria-label=t("ui.directory.pages")>
            {link(search.page.checked_sub(1), "ui.directory.previous")}
            <span class="note">{say(&place)}</span>
            {link(Some(search.page + 1), "ui.directory.next")}
        </nav>
    }
    .into_any()
}
