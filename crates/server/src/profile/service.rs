//! The service for a person's own data.

use std::sync::Arc;

use alibi_store::Store;

use crate::accounts::Accounts;
use crate::games::CityRegistry;
use crate::links::Links;
use crate::mail::Mailer;
use crate::notifications::Pusher;
use crate::rate_limits::RateLimits;
use crate::time::Time;

/// What a person may see and change of their own data.
pub struct Profiles {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) links: Arc<Links>,
    pub(crate) limits: Arc<RateLimits>,
    pub(crate) cities: Arc<CityRegistry>,
    pub(crate) mailer: Arc<Mailer>,
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) pusher: Arc<Pusher>,
}
