//! The service behind the admin pages that concern the whole site.

use std::sync::Arc;

use alibi_i18n::PackLibrary;
use alibi_protocol::Permission;
use alibi_store::{IrcNetwork, Store};
use jiff::tz::TimeZone;

use super::admin_user::AdminUser;
use crate::accounts::Sessions;
use crate::background::{DailyBackups, Deadlines};
use crate::caller::Caller;
use crate::error::Outcome;
use crate::games::CityRegistry;
use crate::site::SiteState;
use crate::time::Time;

/// The dashboard, the bulletin, the packs and the audit log.
pub struct AdminSite {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) library: Arc<PackLibrary>,
    pub(crate) cities: Arc<CityRegistry>,
    pub(crate) site: Arc<SiteState>,
    pub(crate) sessions: Arc<Sessions>,
    pub(crate) deadlines: Arc<Deadlines>,
    pub(crate) backups: Arc<DailyBackups>,
}

impl AdminSite {
    pub async fn irc_networks(&self, caller: &Caller) -> Outcome<Vec<IrcNetwork>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.irc_networks().await?)
    }

    pub async fn admin_user(&self, caller: &Caller) -> Outcome<AdminUser> {
        let person = caller.allowed(Permission::ReadAdmin)?;
        let zone = self.store.preferences(&person.id).await?.zone.and_then(|zone| TimeZone::get(&zone).ok());
        Ok(AdminUser {
            name: person.name.clone(),
            may_write: caller.may(Permission::WriteAdmin),
            reports: self.store.open_reports(&person.id).await?,
            zone: zone.unwrap_or(TimeZone::UTC),
        })
    }
}
