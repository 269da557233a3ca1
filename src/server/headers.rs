//! What is done to every reply, and which ones are compressed.

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, Response, header},
};
use tower_http::compression::{
    CompressionLayer,
    predicate::{And, NotForContentType, Predicate, SizeAbove},
};

use super::assets::{BUILD_HEADER, build};

/// A reply that fits one packet gains nothing.
const WORTH_COMPRESSING: u64 = 1024;

/// For every reply that does not set its own.
static DEFAULTS: [(HeaderName, HeaderValue); 5] = [
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    (
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static("default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"),
    ),
    // A city's address is its invitation.
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY")),
];

pub async fn finish<B>(State(https): State<bool>, mut reply: Response<B>) -> Response<B> {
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

pub fn compression() -> CompressionLayer<And<SizeAbove, NotForContentType>> {
    CompressionLayer::new().compress_when(SizeAbove::new(WORTH_COMPRESSING).and(NotForContentType::IMAGES))
}

/// A page holds a seat's secrets beside others' chat, so its compressed length tells whether a line guessed one.
/// That takes many loads, and another website must not be able to order them.
pub async fn plain_for_strangers(mut request: Request) -> Request {
    if request.headers().get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none") {
        request.headers_mut().remove(header::ACCEPT_ENCODING);
    }
    request
}
