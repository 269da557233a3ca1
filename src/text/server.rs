//! The server's side: each request's language, and the tables that browsers fetch.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
};

use alibi_lang::{Library, Table};
use alibi_view::PackCard;
use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
    routing::get,
};
use axum_extra::extract::CookieJar;
use leptos::prelude::*;

use super::{COOKIE, Words};

#[derive(Clone)]
struct Asked {
    library: Arc<Library>,
    interface: Arc<Table>,
}

/// Settles the language of the request that is being answered.
pub fn provide(library: Arc<Library>) {
    let headers = with_context(|request: &Parts| request.headers.clone()).unwrap_or_default();
    let jar = CookieJar::from_headers(&headers);
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let interface = library.interface_for(jar.get(COOKIE).map(|cookie| cookie.value()), accepted);
    provide_context(Asked { library, interface });
}

pub(super) fn interface() -> Arc<Table> {
    with_context(|asked: &Asked| asked.interface.clone()).unwrap_or_default()
}

pub(super) fn languages() -> Vec<PackCard> {
    with_context(|asked: &Asked| languages_of(&asked.library)).unwrap_or_default()
}

/// On the server a table is always at hand.
pub(super) fn narration(pack: Signal<String>) -> Signal<Option<Arc<Table>>> {
    Signal::stored(use_context::<Asked>().map(|asked| asked.library.table_or_default(&pack.get_untracked())))
}

pub fn interface_pack() -> String {
    interface().name.clone()
}

/// For `<html lang>`.
pub fn language() -> String {
    interface().language.clone()
}

/// Tells the client which table to fetch. No pack's text is ever written into a script.
#[component]
pub fn TextHead() -> impl IntoView {
    view! { <meta name="interface-pack" content=interface_pack() /> }
}

pub fn routes(library: Arc<Library>) -> Router {
    Router::new().route("/text/{pack}", get(words)).with_state(library)
}

/// A browser keeps its copy, and on each visit only asks whether it still holds.
async fn words(State(library): State<Arc<Library>>, Path(pack): Path<String>, headers: HeaderMap) -> Response {
    // Only the server draws the admin pages.
    let table = library.table_or_default(&pack).without(&["ui.admin.", "ui.deed."]);
    let words = Words { table: Arc::new(table), languages: languages_of(&library) };
    let body = serde_json::to_vec(&words).unwrap_or_default();
    let tag = format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::default().hash_one(&body));
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "public, no-cache")];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}

fn languages_of(library: &Library) -> Vec<PackCard> {
    library.cards().into_iter().filter(|card| card.interface.is_some()).collect()
}
