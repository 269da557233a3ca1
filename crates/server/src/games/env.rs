//! What a loaded city needs of the rest of the server.

use std::sync::{Arc, Mutex};

use alibi_i18n::PackLibrary;
use alibi_protocol::RoleId;
use alibi_store::Store;

use super::last_seen::LastSeen;
use crate::caller::GuestPolicy;
use crate::links::Links;
use crate::rate_limits::RateLimits;
use crate::site::SiteState;
use crate::time::Time;

pub(crate) struct CityEnv {
    pub store: Arc<Store>,
    pub time: Time,
    pub library: Arc<PackLibrary>,
    pub links: Arc<Links>,
    pub limits: Arc<RateLimits>,
    pub site: Arc<SiteState>,
    pub guests: GuestPolicy,
    pub last_seen: Arc<LastSeen>,
    pub next_deal: Mutex<Option<FixedDeal>>,
}

/// A rehearsal's next deal.
pub(crate) struct FixedDeal {
    pub roles: Vec<(String, RoleId)>,
    pub seed: Option<u64>,
}
