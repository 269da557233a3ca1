//! Figures for a monitor. All of them follow from public facts.

use alibi_protocol::Millis;

use super::site::AdminSite;
use crate::error::Outcome;

pub struct SiteMetrics {
    pub accounts: i64,
    pub lobbies: i64,
    pub running: i64,
    pub damaged: i64,
    pub mail_queued: i64,
    pub mail_failed: i64,
}

impl AdminSite {
    pub async fn metrics(&self) -> Outcome<SiteMetrics> {
        // Overdue cities are left out, since what is due may be a fuse.
        let counts = self.store.counts(Millis::MIN).await?;
        let (mail_queued, mail_failed) = self.store.mail_counts().await?;
        Ok(SiteMetrics {
            accounts: counts.accounts,
            lobbies: counts.lobbies,
            running: counts.running,
            damaged: counts.damaged,
            mail_queued,
            mail_failed,
        })
    }
}
