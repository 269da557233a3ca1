//! The state of the site at a glance.

use std::collections::BTreeMap;

use alibi_protocol::{CityStatus, Millis, Permission, Phase};
use jiff::ToSpan;

use crate::accounts::PersonId;
use crate::limits::{CHART_DAYS, CITIES_LISTED, OVERDUE_SECONDS};
use crate::store::{Failure, Shelf};
use crate::time::{HOUR, SECOND};
use crate::{BackupStatus, Caller, Hall, Outcome};

#[derive(Clone, Debug)]
pub struct Counts {
    pub accounts: i64,
    pub lobbies: i64,
    pub running: i64,
    pub overdue: i64,
    pub damaged: i64,
}

#[derive(Clone, Debug)]
pub struct Dashboard {
    /// People who have a city open.
    pub online: usize,
    pub counts: Counts,
    pub mail_queued: i64,
    pub mail_failed: i64,
    pub backup: BackupStatus,
    /// Each date in the reader's zone, up to today, and the games that began on it.
    pub games: Vec<(String, usize)>,
}

impl Hall {
    pub async fn dashboard(&self, caller: &Caller) -> Outcome<Dashboard> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        let (store, officer, now) = (&self.0.store, self.officer(caller).await?, self.now());
        let days = officer.date(now).series((-1).day()).take(CHART_DAYS as usize);
        let mut games: BTreeMap<_, _> = days.map(|day| (day, 0)).collect();
        for started in store.starts_since(now - (CHART_DAYS + 1) * 24 * HOUR).await? {
            games.entry(officer.date(started)).and_modify(|count| *count += 1);
        }
        let (mail_queued, mail_failed) = store.mail_counts().await?;
        Ok(Dashboard {
            online: self.online(&admin.id).await?,
            counts: store.counts(self.overdue_before()).await?,
            mail_queued,
            mail_failed,
            backup: self.backup_status(),
            games: games.into_iter().map(|(day, count)| (day.to_string(), count)).collect(),
        })
    }

    /// It leaves out the admin's own cities by night, when nobody in them may know who is there.
    async fn online(&self, admin: &PersonId) -> Outcome<usize> {
        let mut online = self.0.store.owners_of(&self.0.bells.heard()).await?;
        online.extend(self.0.store.people_on_other_nodes().await?);
        for card in self.0.store.cards(&Shelf::Own(admin), &[], 0, CITIES_LISTED).await? {
            if matches!(card.standing, CityStatus::Running { clock, .. } if clock.phase != Phase::Day) {
                let asleep = match self.see_to(&card.id, |desk| Ok(desk.audience())).await {
                    Err(problem) if problem == Failure::SetAside.into() => continue,
                    asleep => asleep?,
                };
                online.retain(|id| asleep.iter().all(|person| person.0 != *id));
            }
        }
        Ok(online.len())
    }

    /// Nothing is overdue while the clocks are held, or a fuse that waits to go off would show.
    pub(super) fn overdue_before(&self) -> Millis {
        if self.clocks_held() { Millis::MIN } else { self.now() - OVERDUE_SECONDS * SECOND }
    }
}
