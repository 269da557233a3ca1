//! A site's settings.

use std::num::NonZeroU32;
use std::sync::Arc;

use alibi_i18n::PackLibrary;
use alibi_store::Backups;

use crate::mail::Smtp;
use crate::notifications::PushServices;
use crate::time::Time;

pub struct Config {
    /// See [`sqlite_url`](alibi_store::sqlite_url).
    pub database_url: String,
    /// With none, not even an upgrade makes one.
    pub backups: Option<Backups>,
    /// What links begin with.
    pub public_url: String,
    /// With none, mail stays in the outbox.
    pub smtp: Option<Smtp>,
    pub push_services: PushServices,
    pub guests_allowed: bool,
    /// What rate limits are multiplied by.
    pub rate_factor: NonZeroU32,
    pub library: Arc<PackLibrary>,
    pub time: Time,
}
