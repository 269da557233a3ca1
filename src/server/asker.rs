//! Who a request comes from.

use std::net::{IpAddr, SocketAddr};

use alibi_town_hall::{Caller, Hall};
use alibi_view::Problem;
use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderValue, header, request::Parts},
    response::Response,
};
use axum_extra::extract::CookieJar;
use leptos::prelude::use_context;
use leptos_axum::ResponseOptions;

use super::{Site, refuse, server_fault, status_of};

const COOKIE: &str = "alibi_session";

pub struct Asker {
    pub hall: Hall,
    pub caller: Caller,
    https: bool,
}

impl Asker {
    /// For server functions. The context is gone when the browser gave up on the request.
    pub async fn current() -> Result<Self, Problem> {
        let (site, request) = use_context::<Site>().zip(use_context::<Parts>()).ok_or_else(server_fault)?;
        Self::of(&request, &site).await
    }

    async fn of(request: &Parts, site: &Site) -> Result<Self, Problem> {
        let token = CookieJar::from_headers(&request.headers).get(COOKIE).map(|cookie| cookie.value().to_owned());
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().ok_or_else(server_fault)?.ip();
        let address = forwarded_for(request).filter(|_| site.behind_proxy).unwrap_or(peer);
        let caller = site.hall.caller(token.as_deref(), address).await?;
        Ok(Self { hall: site.hall.clone(), caller, https: site.public_url.scheme() == "https" })
    }

    /// Sets or clears the cookie.
    pub fn change_session(&self, token: Option<String>) {
        let seconds = if token.is_some() { alibi_town_hall::limits::SESSION_DAYS * 86_400 } else { 0 };
        let secure = if self.https { "; Secure" } else { "" };
        let token = token.unwrap_or_default();
        let cookie = format!("{COOKIE}={token}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        if let (Some(response), Ok(cookie)) = (use_context::<ResponseOptions>(), HeaderValue::try_from(cookie)) {
            response.append_header(header::SET_COOKIE, cookie);
        }
    }
}

/// The last address is the one that our own proxy added. A visitor can make up the others.
fn forwarded_for(request: &Parts) -> Option<IpAddr> {
    let list = request.headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    let last = list.rsplit(',').next()?.trim();
    last.parse().ok().or_else(|| last.parse().ok().map(|address: SocketAddr| address.ip()))
}

impl FromRequestParts<Site> for Asker {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, site: &Site) -> Result<Self, Response> {
        Self::of(request, site).await.map_err(|problem| refuse(status_of(&problem), problem))
    }
}
