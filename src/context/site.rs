//! The state that all requests share.

use std::sync::Arc;

use alibi_i18n::PackLibrary;
use alibi_server::Services;
use url::Url;

use super::{Forwarding, Proxies, Shutdown};

#[derive(Clone)]
pub struct Site {
    pub services: Services,
    pub library: Arc<PackLibrary>,
    pub public_url: Arc<Url>,
    pub proxies: Arc<Proxies>,
    pub forwarding: Arc<Forwarding>,
    pub shutdown: Shutdown,
}
