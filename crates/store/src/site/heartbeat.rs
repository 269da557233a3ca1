//! When the site was last known to be up, and how to tell that anything kept in memory is out of date.

use alibi_protocol::Millis;
use sqlx::{query, query_as, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;

#[derive(Clone, Copy, Default)]
pub struct SiteStatus {
    pub beat: Option<Millis>,
    /// All the time for which the site has ever been down.
    pub downtime: Millis,
    /// `None` when no city has a deadline.
    pub last_due: Option<Millis>,
    /// This and the next two are version numbers, which rise with every change to what they name.
    pub accounts: i64,
    pub packs: i64,
    pub bulletin: i64,
    /// The last migration.
    pub schema: i64,
}

impl Store {
    pub async fn status(&self) -> Result<SiteStatus, StoreError> {
        let row = query_as(
            "SELECT beat, downtime, (SELECT MAX(due) FROM cities), accounts, packs, edition,
                 (SELECT MAX(version) FROM _sqlx_migrations)
             FROM heartbeat, editions, bulletin",
        );
        let (beat, downtime, last_due, accounts, packs, bulletin, schema) = row.fetch_one(&self.readers).await?;
        Ok(SiteStatus { beat, downtime, last_due, accounts, packs, bulletin, schema })
    }

    /// Only PostgreSQL has a clock of its own.
    pub async fn clock(&self) -> Result<Millis, StoreError> {
        Ok(query_scalar(concat!("SELECT ", postgres_now!())).fetch_one(&self.readers).await?)
    }

    /// Saves a heartbeat. A gap longer than `grace` is added to the downtime, and if the clock `went_back`, the step is
    /// subtracted. It is one statement, so each counts once however many nodes notice.
    pub async fn beat(&self, now: Millis, grace: Millis, went_back: bool) -> Result<(), StoreError> {
        let beat = query(
            "UPDATE heartbeat SET beat = CASE WHEN $3 = 0 AND beat > $1 THEN beat ELSE $1 END,
                 downtime = downtime + CASE WHEN ($1 - beat > $2 OR ($3 = 1 AND beat > $1))
                     AND (SELECT MAX(due) FROM cities) IS NOT NULL THEN $1 - beat ELSE 0 END",
        );
        self.commit(Write::of([beat.bind(now).bind(grace).bind(i64::from(went_back))])).await
    }
}
