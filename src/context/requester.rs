//! Who a request comes from.

use std::net::SocketAddr;

use alibi_protocol::{Problem, SEAT_KEY_HEADER};
use alibi_server::{Browser, Caller, Services};
use alibi_web::{components::ZONE_COOKIE, text};
use axum::{
    extract::{ConnectInfo, FromRequestParts, Path},
    http::{HeaderValue, header, request::Parts},
    response::{IntoResponse, Redirect},
};
use axum_extra::extract::CookieJar;
use leptos::prelude::{use_context, with_context};
use leptos_axum::ResponseOptions;

use super::{Rejection, Site, server_fault};

const COOKIE: &str = "alibi_session";
const PASS_COOKIE: &str = "alibi_pass";
const PASS_SECONDS: i64 = 3600;
const TV_COOKIE: &str = "alibi_tv";

pub struct Requester {
    pub services: Services,
    pub caller: Caller,
}

impl Requester {
    pub async fn of(request: &Parts, site: &Site) -> Result<Self, Problem> {
        site.forwarding.notice_proxy(request, &site.proxies, &site.services).await;
        let jar = CookieJar::from_headers(&request.headers);
        let cookie = |name| jar.get(name).map(|cookie| cookie.value());
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().ok_or_else(server_fault)?.ip();
        let caller =
            site.services.sessions.caller(cookie(COOKIE), site.proxies.visitor(peer, &request.headers)).await?;
        site.services.limits.admit_request(&caller)?;
        let seat_key = request.headers.get(SEAT_KEY_HEADER).map(|key| key.to_str().unwrap_or_default());
        let caller = caller.with_pass(cookie(PASS_COOKIE)).with_screen(cookie(TV_COOKIE), seat_key);
        Ok(Self { services: site.services.clone(), caller })
    }

    /// Sets or clears the cookie.
    pub fn change_session(&self, token: Option<String>) {
        let seconds = if token.is_some() { alibi_server::limits::SESSION_DAYS * 86_400 } else { 0 };
        send_cookie(set_cookie(COOKIE, &token.unwrap_or_default(), seconds));
    }

    pub fn remember_tv(&self, token: &str) {
        send_cookie(set_cookie(TV_COOKIE, token, alibi_server::limits::SESSION_DAYS * 86_400));
    }
}

fn send_cookie(cookie: String) {
    if let (Some(response), Ok(cookie)) = (use_context::<ResponseOptions>(), HeaderValue::try_from(cookie)) {
        response.append_header(header::SET_COOKIE, cookie);
    }
}

fn set_cookie(name: &str, value: &str, seconds: i64) -> String {
    format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax")
}

/// The user agent, language and time zone of the current request.
pub fn browser() -> Browser {
    let read = |request: &Parts| {
        let agent = request.headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
        let zone = CookieJar::from_headers(&request.headers).get(ZONE_COOKIE).map(|zone| zone.value().to_owned());
        (agent.unwrap_or_default().to_owned(), zone)
    };
    let (agent, zone) = with_context(read).unwrap_or_default();
    Browser { agent, language: text::interface_pack(), zone }
}

/// A link that lets somebody register. Opening it uses nothing up, and takes its token out of the address bar.
pub async fn welcome(Path(token): Path<String>) -> impl IntoResponse {
    // A link copied from a sentence may bring its full stop along.
    let token: String =
        token.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').take(64).collect();
    ([(header::SET_COOKIE, set_cookie(PASS_COOKIE, &token, PASS_SECONDS))], Redirect::to("/register"))
}

impl FromRequestParts<Site> for Requester {
    type Rejection = Rejection;

    async fn from_request_parts(request: &mut Parts, site: &Site) -> Result<Self, Rejection> {
        Ok(Self::of(request, site).await?)
    }
}
