//! The heartbeat, by which outages and jumps of the clock are noticed.
//!
//! No deadline fires unless the heartbeat is fresh. So whichever node first finds it stale counts the gap as downtime
//! before any city can lose time to it, whether the server, the database or the clock was at fault.

use std::sync::Arc;
use std::time::{Duration, Instant};

use alibi_protocol::{Millis, SECOND};
use alibi_store::StoreError;

use super::state::SiteState;
use crate::sync::lock;

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A shorter gap between heartbeats is not an outage.
const GRACE: Millis = 3 * SECOND;

impl SiteState {
    /// Returns the time that games go by, which stands still in an outage, and the total downtime so far.
    pub(crate) fn game_clock(&self) -> (Millis, Millis) {
        let (now, status) = (self.time.now(), self.status());
        (status.beat.filter(|beat| !(0..=GRACE).contains(&(now - beat))).unwrap_or(now), status.downtime)
    }

    pub(crate) async fn run_heartbeat(self: Arc<Self>) {
        loop {
            tokio::time::sleep(BEAT_EVERY).await;
            // With no deadline anywhere an outage costs nothing, so nothing is written.
            match self.refresh().await {
                Ok(()) if self.status().last_due.is_some() => _ = self.beat().await,
                _ => _ = self.set_clock().await,
            }
        }
    }

    /// Saves the first heartbeat after a start. With no other nodes that could have been up meanwhile, even the
    /// shortest gap was an outage.
    pub(crate) async fn first_heartbeat(&self) -> Result<(), StoreError> {
        self.refresh().await?;
        if self.store.is_shared() {
            return self.beat().await;
        }
        lock(&self.cached).own_beat = self.status().beat.unwrap_or(0);
        self.beat_with(0).await
    }

    /// Call this before setting or firing a deadline. If it fails, [`Self::game_clock`] stands still.
    pub(crate) async fn ensure_heartbeat(&self) -> Result<(), StoreError> {
        let status = self.status();
        // A site with no deadline saves no heartbeat, and that gap must not count against its first deadline.
        let oldest = if status.last_due.is_some() { GRACE } else { SECOND };
        let fresh = status.beat.is_some_and(|beat| (-GRACE..=oldest).contains(&(self.time.now() - beat)));
        if fresh { Ok(()) } else { self.beat().await }
    }

    pub(crate) async fn beat(&self) -> Result<(), StoreError> {
        Box::pin(self.beating.share(self.beat_with(GRACE))).await
    }

    /// Moves a manual clock as if the site had been up all the way, unless the database is down.
    pub(crate) async fn advance_manual_clock(&self, moment: Millis) {
        let up = self.ensure_heartbeat().await.is_ok();
        let _paused = self.beating.pause().await;
        let (time, beat) = (&self.time, self.status().beat);
        if up && !time.is_real() && beat.is_none_or(|beat| moment - beat > GRACE) {
            self.store.beat(moment, Millis::MAX, false).await.ok();
            self.refresh().await.ok();
        }
        time.move_to(moment);
        lock(&self.cached).own_beat = self.time.now();
    }

    async fn beat_with(&self, grace: Millis) -> Result<(), StoreError> {
        self.set_clock().await?;
        let (cached, now) = (self.cached(), self.time.now());
        // Real nodes share a clock. A manual one that merely lags behind the others has not gone back.
        let was = cached.status.beat.filter(|_| self.time.is_real()).unwrap_or(cached.own_beat);
        self.store.beat(now, grace, was - now > GRACE).await?;
        lock(&self.cached).own_beat = now;
        self.refresh().await
    }

    /// Nodes go by PostgreSQL's clock, so that they cannot disagree about a deadline.
    async fn set_clock(&self) -> Result<(), StoreError> {
        let time = &self.time;
        if self.store.is_shared() && time.is_real() {
            let asked = Instant::now();
            time.set(self.store.clock().await?, asked.elapsed());
        }
        Ok(())
    }
}
