//! The files that `build.rs` put inside the binary.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderName, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

pub static EMBEDDED: Embedded = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

pub struct Embedded {
    pub client_folder: &'static str,
    pub style_sheet: &'static str,
    assets: &'static [Asset],
}

struct Asset {
    path: &'static str,
    /// Its path changes with its content, so a browser may keep it for good.
    hashed: bool,
    tag: &'static str,
    plain: &'static [u8],
    /// By encoding, the smallest first.
    encoded: &'static [(&'static str, &'static [u8])],
}

/// Answers for an embedded file, and passes on every other request.
pub async fn serve(request: Request, next: Next) -> Response {
    match EMBEDDED.assets.iter().find(|asset| asset.path == request.uri().path()) {
        Some(asset) if matches!(*request.method(), Method::GET | Method::HEAD) => asset.answer(request.headers()),
        _ => next.run(request).await,
    }
}

impl Asset {
    fn answer(&self, request: &HeaderMap) -> Response {
        let tag = format!("W/\"{}\"", self.tag);
        let headers = [
            (header::CONTENT_TYPE, media_type(self.path)),
            (header::CACHE_CONTROL, if self.hashed { "public, max-age=31536000, immutable" } else { "no-cache" }),
            (header::ETAG, &tag),
            (header::VARY, "accept-encoding"),
            // The service worker lives under its own file's policy, and shows our icons.
            (header::CONTENT_SECURITY_POLICY, POLICY),
        ];
        if items(request, header::IF_NONE_MATCH).any(|known| known == tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        match self.encoded.iter().find(|(encoding, _)| accepts(request, encoding)) {
            Some(&(encoding, bytes)) => (headers, [(header::CONTENT_ENCODING, encoding)], bytes).into_response(),
            None => (headers, self.plain).into_response(),
        }
    }
}

fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lists = headers.get_all(name).into_iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        name.trim().eq_ignore_ascii_case(encoding) && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "css" => "text/css; charset=utf-8",
        "ico" => "image/x-icon",
        "js" => "text/javascript; charset=utf-8",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "webp" => "image/webp",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
