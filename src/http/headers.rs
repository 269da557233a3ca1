//! The headers that every response gets.

use axum::{
    extract::State,
    http::{HeaderName, HeaderValue, Response, header},
};

use crate::{
    assets::{BUILD_HEADER, build},
    context::OverHttps,
};

/// For every reply that does not set its own.
static DEFAULTS: [(HeaderName, HeaderValue); 5] = [
    // A proxy must not compress it either.
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store, no-transform")),
    (
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static("default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"),
    ),
    // A city's address lets anybody join, so it must not leak to other sites.
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY")),
];

pub async fn finish<B>(
    State(published): State<bool>,
    OverHttps(seen): OverHttps,
    mut reply: Response<B>,
) -> Response<B> {
    let https = published || seen;
    super::metrics::note_reply(reply.status());
    let headers = reply.headers_mut();
    headers.reserve(DEFAULTS.len() + 1);
    headers.insert(BUILD_HEADER, HeaderValue::from_static(build()));
    for (name, value) in &DEFAULTS {
        headers.entry(name).or_insert_with(|| value.clone());
    }
    for (_, cookie) in headers.iter_mut().filter(|(name, _)| https && *name == header::SET_COOKIE) {
        if let Ok(secured) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat()) {
            *cookie = secured;
        }
    }
    reply
}
