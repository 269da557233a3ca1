//! Compresses only responses that can hold no secret. With a secret beside an attacker's text, the compressed size would
//! show when that text guessed the secret (BREACH).

use axum::{extract::Request, http::header};
use tower_http::compression::{
    CompressionLayer,
    predicate::{And, NotForContentType, Predicate, SizeAbove},
};

/// A reply that fits one packet gains nothing.
const WORTH_COMPRESSING: u64 = 1024;

pub fn layer() -> CompressionLayer<And<SizeAbove, NotForContentType>> {
    CompressionLayer::new().compress_when(SizeAbove::new(WORTH_COMPRESSING).and(NotForContentType::IMAGES))
}

/// A response can hold a secret only if the request has a cookie, or a city's id or a token in its address.
pub async fn only_without_secrets(mut request: Request) -> Request {
    let (uri, headers) = (request.uri(), request.headers());
    let no_cookie = headers.get_all(header::COOKIE).iter().all(|cookies| cookies.is_empty());
    let is_public = uri.path().matches('/').count() == 1 && uri.query().is_none() && no_cookie;
    // This alone would not do: through the service worker, Firefox calls every visit `same-origin`.
    let from_elsewhere = headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
    if from_elsewhere || !(is_public || uri.path().starts_with("/text/")) {
        request.headers_mut().remove(header::ACCEPT_ENCODING);
    }
    request
}
