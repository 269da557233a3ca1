//! Keeps other sites' pages from acting, or listening, with a player's cookie.

use alibi_protocol::ProblemKind;
use axum::{
    extract::{Request, State},
    http::{HeaderMap, header},
    middleware::Next,
    response::Response,
};
use url::Url;

use super::{Site, refuse};

pub async fn check_origin(State(site): State<Site>, request: Request, next: Next) -> Response {
    if is_same_origin(request.headers(), &site.public_url) {
        return next.run(request).await;
    }
    refuse(ProblemKind::ForeignOrigin)
}

/// Browsers say where a request comes from, and a page cannot make them lie. Other clients send neither header, and pass.
pub fn is_same_origin(headers: &HeaderMap, public_url: &Url) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if text("sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none")) {
        return false;
    }
    let Some(origin) = text(header::ORIGIN.as_str()) else { return true };
    let Ok(url) = Url::parse(origin) else { return false };
    if url.origin() == public_url.origin() {
        return true;
    }
    // Allow the same server under another name, such as localhost, but not the HTTP address of an HTTPS site.
    let downgraded = public_url.scheme() == "https" && url.scheme() != "https" && url.host() == public_url.host();
    let authority = origin.split_once("://").map(|(_, authority)| authority);
    !downgraded && authority.is_some() && authority == text(header::HOST.as_str())
}
