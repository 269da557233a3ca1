//! A city's deadlines for calendar apps.

use alibi_view::CityId;
use axum::{
    extract::{Path, RawQuery, State},
    http::header,
    response::{IntoResponse, Response},
};

use super::{Site, refuse, status_of};

pub async fn feed(State(site): State<Site>, Path(id): Path<CityId>, RawQuery(query): RawQuery) -> Response {
    let mut pairs = url::form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
    let key = pairs.find(|(name, _)| name == "key").map(|(_, key)| key.into_owned()).unwrap_or_default();
    match site.hall.calendar_feed(&id, key).await {
        Ok(feed) => ([(header::CONTENT_TYPE, "text/calendar; charset=utf-8")], feed).into_response(),
        Err(problem) => refuse(status_of(&problem), problem),
    }
}
