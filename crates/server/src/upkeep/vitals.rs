//! What the hall tells a monitor and the log. All of it follows from public facts.

use alibi_protocol::{CityId, Clock, Millis};

use crate::time::SECOND;
use crate::{Hall, Outcome};

pub const LATENESS_METRIC: &str = "alibi_deadline_lateness_seconds";

pub struct Vitals {
    pub accounts: i64,
    pub lobbies: i64,
    pub running: i64,
    pub damaged: i64,
    pub mail_queued: i64,
    pub mail_failed: i64,
}

impl Hall {
    pub async fn vitals(&self) -> Outcome<Vitals> {
        // Overdue cities are left out, since what is due may be a fuse.
        let counts = self.0.store.counts(Millis::MIN).await?;
        let (mail_queued, mail_failed) = self.0.store.mail_counts().await?;
        Ok(Vitals {
            accounts: counts.accounts,
            lobbies: counts.lobbies,
            running: counts.running,
            damaged: counts.damaged,
            mail_queued,
            mail_failed,
        })
    }
}

/// Takes the clock as it was before the tick. A tick that only a fuse asked for leaves no trace.
pub(crate) fn note_tick(city: &CityId, clock: Clock, now: Millis) {
    let late_ms = now - clock.deadline;
    if late_ms >= 0 {
        metrics::histogram!(LATENESS_METRIC).record(late_ms as f64 / SECOND as f64);
        tracing::debug!(%city, turn = clock.turn.0, phase = ?clock.phase, late_ms, "a phase ran out");
    }
}
