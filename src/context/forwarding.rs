//! Detects a proxy or a tunnel that the settings do not mention, and says what to set.

use std::{
    convert::Infallible,
    io::{self, Write},
    net::{IpAddr, SocketAddr},
    sync::Once,
};

use alibi_protocol::Problem;
use alibi_server::Services;
use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, Version, request::Parts},
};
use tokio::sync::OnceCell;
use url::{Host, Url};

use super::Proxies;

const PROXY_HEADERS: [&str; 9] = [
    "cf-connecting-ip",
    "forwarded",
    "true-client-ip",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-forwarded-server",
    "x-real-ip",
];

pub struct Forwarding {
    listens_on_loopback: bool,
    /// Whether `--public-url` names an address beyond this computer.
    has_public_url: bool,
    first_link: OnceCell<()>,
    warned: Once,
}

/// A setting that a request through a proxy shows to be missing.
pub enum MissingSetting {
    /// With the proxy's address.
    TrustedProxy(IpAddr),
    /// The proxy is trusted, and does not send `X-Forwarded-For`.
    ForwardedFor,
    /// With the site's outside address, if the request's headers give it.
    PublicUrl(Option<String>),
}

impl Forwarding {
    pub fn new(addr: SocketAddr, public_url: Option<&Url>) -> Self {
        Self {
            listens_on_loopback: addr.ip().is_loopback(),
            has_public_url: public_url.is_some_and(|url| !is_loopback(url)),
            first_link: OnceCell::new(),
            warned: Once::new(),
        }
    }

    /// Whether only this computer can reach the site, as far as these settings say.
    pub fn is_local_only(&self) -> bool {
        self.listens_on_loopback && !self.has_public_url
    }

    /// From now on the first account needs a link, which is printed once.
    pub async fn reserve_first_account(&self, services: &Services) -> Result<(), Problem> {
        let reserve = || async {
            if let Some(link) = services.sign_up.reserve_first_account().await? {
                let about =
                    "This site has no owner yet. Guests can play already. To become its Super Admin, register at";
                _ = writeln!(io::stdout(), "{about}\n  {link}");
            }
            Ok::<_, Problem>(())
        };
        self.first_link.get_or_try_init(reserve).await.map(drop)
    }

    fn came_through_proxy(&self, request: &Parts) -> bool {
        let (headers, host) = (&request.headers, text(&request.headers, "host"));
        let names_elsewhere = |host| !Url::parse(&format!("http://{host}")).is_ok_and(|url| is_loopback(&url));
        PROXY_HEADERS.iter().any(|name| headers.contains_key(*name))
            // A bare `proxy_pass` of nginx adds no header, but no browser speaks HTTP/1.0.
            || (request.version == Version::HTTP_10 && host.is_some())
            || (self.listens_on_loopback && host.is_some_and(names_elsewhere))
    }

    /// One request through a proxy shows that the site is public, and so counts for all that follow.
    pub(super) async fn notice_proxy(&self, request: &Parts, proxies: &Proxies, services: &Services) {
        if !self.came_through_proxy(request) {
            return;
        }
        // If the link cannot be saved, the account is reserved all the same, and the next request tries again.
        self.reserve_first_account(services).await.ok();
        if self.warned.is_completed() {
            return;
        }
        let missing = self.missing_settings(request, proxies);
        if !missing.is_empty() {
            self.warned.call_once(|| missing.iter().for_each(MissingSetting::warn));
        }
    }

    pub fn missing_settings(&self, request: &Parts, proxies: &Proxies) -> Vec<MissingSetting> {
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip().to_canonical());
        let Some(peer) = peer.filter(|_| self.came_through_proxy(request)) else { return Vec::new() };
        let headers = &request.headers;
        let proxy = match proxies.contains(peer) {
            true => (!headers.contains_key("x-forwarded-for")).then_some(MissingSetting::ForwardedFor),
            false => Some(MissingSetting::TrustedProxy(peer)),
        };
        let public_url = (!self.has_public_url).then(|| {
            let host = text(headers, "x-forwarded-host").or(text(headers, "host")).unwrap_or_default();
            let scheme = if came_over_https(headers) { "https" } else { "http" };
            let url = Url::parse(&format!("{scheme}://{host}")).ok().filter(|url| !is_loopback(url));
            MissingSetting::PublicUrl(url.map(|url| url.origin().ascii_serialization()))
        });
        proxy.into_iter().chain(public_url).collect()
    }
}

impl MissingSetting {
    /// Anybody can send these headers, so the warning does not quote them.
    fn warn(&self) {
        match self {
            Self::TrustedProxy(peer) => tracing::warn!(
                "a request came through a proxy at {peer}, whose visitors all share one rate limit; \
                 if that proxy is yours, set --trusted-proxy {peer}"
            ),
            Self::ForwardedFor => {
                tracing::warn!("the proxy's visitors all share one rate limit; have it send X-Forwarded-For");
            }
            Self::PublicUrl(_) => {
                tracing::warn!("a request came through a proxy, and links do not lead to it; set --public-url");
            }
        }
    }
}

/// Whether the browser's own connection is encrypted. A visitor who lies about it spoils only their own cookies.
pub struct OverHttps(pub bool);

impl<S: Sync> FromRequestParts<S> for OverHttps {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(came_over_https(&request.headers)))
    }
}

fn came_over_https(headers: &HeaderMap) -> bool {
    // The first of a list is the proxy that the browser reached.
    let first = |name| text(headers, name).and_then(|list| list.split(',').next()).unwrap_or_default().trim();
    let is_https =
        |pair: &str| ["proto=https", "proto=\"https\""].iter().any(|it| pair.trim().eq_ignore_ascii_case(it));
    first("x-forwarded-proto").eq_ignore_ascii_case("https")
        || first("forwarded").split(';').any(is_https)
        || first("origin").starts_with("https://")
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}
