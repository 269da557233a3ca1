//! Where pushes may be posted. A browser names the address, so without this list it could aim the server anywhere.

use url::{Origin, Url};

/// The push services of Chrome and Chromium. Opera, Brave and Samsung Internet use them too.
const HOSTS: [&str; 2] = ["fcm.googleapis.com", "jmt17.google.com"];
/// The push services of Firefox, Safari and Edge, which have a host for each region.
const DOMAINS: [&str; 3] = [".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

/// The push services that may be used. The default allows none.
#[derive(Clone, Debug, Default)]
pub struct PushServices {
    known: bool,
    named: Vec<Origin>,
}

impl PushServices {
    /// Allows the services of the major browsers.
    pub fn known() -> Self {
        Self { known: true, named: Vec::new() }
    }

    /// Adds the services with the scheme, host and port of these.
    #[must_use]
    pub fn and<'a>(mut self, services: impl IntoIterator<Item = &'a Url>) -> Self {
        self.named.extend(services.into_iter().map(Url::origin));
        self
    }

    pub fn allow(&self, endpoint: &Url) -> bool {
        let is_known = |host: &str| HOSTS.contains(&host) || DOMAINS.iter().any(|domain| host.ends_with(domain));
        let secure = endpoint.scheme() == "https" && endpoint.port().is_none();
        let plain = endpoint.username().is_empty() && endpoint.password().is_none();
        let known = self.known && secure && endpoint.domain().is_some_and(is_known);
        plain && (known || (endpoint.scheme().starts_with("http") && self.named.contains(&endpoint.origin())))
    }
}
