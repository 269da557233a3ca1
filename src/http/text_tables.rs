//! The tables of text that browsers fetch.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use axum::{
    extract::{Path, Query, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use crate::context::Site;

/// A browser keeps its copy, and on each visit only asks whether it still holds.
pub async fn serve(
    State(site): State<Site>,
    Path(pack): Path<String>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
) -> Response {
    let body = alibi_web::text::table_json(&site.library, &pack, query.get("reader").map(String::as_str));
    let tag = format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::default().hash_one(&body));
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "public, no-cache")];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}
