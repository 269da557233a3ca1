//! The figures on the admins' dashboard.

use std::collections::BTreeMap;

use alibi_protocol::{CityStatus, HOUR, Permission, Phase, ProblemKind};
use alibi_store::{CityFilter, Counts, PersonId};
use jiff::ToSpan;

use super::site::AdminSite;
use crate::background::BackupStatus;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::limits::{CHART_DAYS, CITIES_LISTED};

#[derive(Clone, Debug)]
pub struct Dashboard {
    /// The number of people who have a city open.
    pub online: usize,
    pub counts: Counts,
    pub mail_queued: i64,
    pub mail_failed: i64,
    pub backup: BackupStatus,
    /// Each date in the reader's zone, up to today, and the games that began on it.
    pub games: Vec<(String, usize)>,
}

impl AdminSite {
    pub async fn dashboard(&self, caller: &Caller) -> Outcome<Dashboard> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        let (store, admin_user, now) = (&self.store, self.admin_user(caller).await?, self.time.now());
        let days = admin_user.date(now).series((-1).day()).take(CHART_DAYS as usize);
        let mut games: BTreeMap<_, _> = days.map(|day| (day, 0)).collect();
        for started in store.starts_since(now - (CHART_DAYS + 1) * 24 * HOUR).await? {
            games.entry(admin_user.date(started)).and_modify(|count| *count += 1);
        }
        let (mail_queued, mail_failed) = store.mail_counts().await?;
        Ok(Dashboard {
            online: self.online(&admin.id).await?,
            counts: store.counts(self.site.overdue_before()).await?,
            mail_queued,
            mail_failed,
            backup: self.backups.backup_status(),
            games: games.into_iter().map(|(day, count)| (day.to_string(), count)).collect(),
        })
    }

    /// Counts the people who have a city open. It leaves out the admin's own cities by night, when nobody in them may
    /// know who is there.
    async fn online(&self, admin: &PersonId) -> Outcome<usize> {
        let mut online = self.store.owners_of(&self.sessions.end_signals.with_open_pages()).await?;
        online.extend(self.store.people_on_other_nodes().await?);
        for card in self.store.cards(&CityFilter::Own(admin), &[], 0, CITIES_LISTED).await? {
            if matches!(card.standing, CityStatus::Running { clock, .. } if clock.phase != Phase::Day) {
                let asleep = match self.cities.run_unasked(&card.id, |city| Ok(city.audience())).await {
                    Err(problem) if problem.kind == ProblemKind::CityDamaged => continue,
                    asleep => asleep?,
                };
                online.retain(|id| asleep.iter().all(|person| person.0 != *id));
            }
        }
        Ok(online.len())
    }
}
