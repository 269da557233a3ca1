//! Noticing outages and jumps of the clock, and keeping what is in memory up with the database.
//!
//! No deadline fires unless the heartbeat is fresh. So whichever node first finds it stale counts the silence as
//! downtime before any city can lose time to it, whether the server, the database or the clock was at fault.

use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use alibi_protocol::Millis;
use tokio::sync::watch;

use crate::store::{Failure, Pulse, Schema};
use crate::time::SECOND;
use crate::{Hall, lock};

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A shorter silence is no outage.
const GRACE: Millis = 3 * SECOND;
/// How long a change that another process made to a SQLite file may go unseen.
const TRUSTED: Duration = Duration::from_millis(250);

type Done = Result<(), Failure>;

#[derive(Default)]
pub(crate) struct Heartbeat {
    known: Mutex<Known>,
    looking: Errand,
    beating: Errand,
    superseded: watch::Sender<bool>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    pulse: Pulse,
    /// When that was read, and after how many of this node's unusual commits.
    read: Option<(Instant, u64)>,
    /// What this node's clock said at its last beat.
    own_beat: Millis,
}

/// One run serves all who were waiting when it began.
#[derive(Default)]
struct Errand(tokio::sync::Mutex<Option<(Instant, Done)>>);

impl Errand {
    async fn share(&self, run: impl Future<Output = Done>) -> Done {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        if let Some((_, done)) = last.filter(|&(began, _)| began > asked) {
            return done;
        }
        let began = Instant::now();
        last.insert((began, run.await)).1
    }
}

impl Hall {
    fn known(&self) -> Known {
        *lock(&self.0.heartbeat.known)
    }

    pub(crate) fn pulse(&self) -> Pulse {
        self.known().pulse
    }

    /// The time by which games go, which stands still in an outage, and the downtime so far.
    pub(crate) fn game_clock(&self) -> (Millis, Millis) {
        let (now, pulse) = (self.now(), self.pulse());
        (pulse.beat.filter(|beat| !(0..=GRACE).contains(&(now - beat))).unwrap_or(now), pulse.downtime)
    }

    /// Reads again whatever has changed of the heartbeat, the bulletin, the packs and the accounts.
    pub(crate) async fn keep_up(&self) -> Done {
        Box::pin(self.0.heartbeat.looking.share(self.look())).await
    }

    /// It reads nothing while this node can be sure to know as much already.
    pub(crate) async fn keep_up_with_accounts(&self) -> Done {
        let (store, read) = (&self.0.store, self.known().read);
        let sure = read.is_some_and(|(at, commits)| at.elapsed() < TRUSTED && commits == store.unusual_commits());
        if sure && !store.is_shared() { Ok(()) } else { self.keep_up().await }
    }

    pub(crate) async fn keep_up_with(&self, downtime: Millis, bulletin: i64) -> Done {
        let pulse = self.pulse();
        if (pulse.downtime, pulse.bulletin) == (downtime, bulletin) { Ok(()) } else { self.keep_up().await }
    }

    async fn look(&self) -> Done {
        let (read, was) = (Some((Instant::now(), self.0.store.unusual_commits())), self.pulse());
        let (pulse, held) = (self.0.store.pulse().await?, self.clocks_held());
        if pulse.schema > Schema::current().latest() {
            self.0.heartbeat.superseded.send_replace(true);
            return Err(Failure::Unread);
        }
        if pulse.bulletin != was.bulletin {
            let bulletin = self.0.store.bulletin().await?;
            self.0.clocks_held.store(bulletin.maintenance, Ordering::SeqCst);
            self.0.noticeboard.send_replace(bulletin);
        }
        if pulse.packs != was.packs {
            self.read_packs().await?;
        }
        self.0.callers.begin_edition(pulse.accounts);
        {
            let mut known = lock(&self.0.heartbeat.known);
            (known.pulse, known.read) = (pulse, read);
        }
        if self.clocks_held() != held {
            self.0.clerks.review_all();
        } else if pulse.downtime != was.downtime {
            self.0.clerks.rouse_all();
        }
        Ok(())
    }

    /// Returns once a newer release has upgraded the database. This one could misread it, and must stop.
    pub async fn superseded(&self) {
        self.0.heartbeat.superseded.subscribe().wait_for(|superseded| *superseded).await.ok();
    }

    /// Without other nodes that could have been up meanwhile, even the shortest silence was an outage.
    pub(crate) async fn first_beat(&self) -> Done {
        self.keep_up().await?;
        if self.0.store.is_shared() {
            return self.beat().await;
        }
        lock(&self.0.heartbeat.known).own_beat = self.pulse().beat.unwrap_or(0);
        self.beat_with(0).await
    }

    pub(crate) async fn beat(&self) -> Done {
        Box::pin(self.0.heartbeat.beating.share(self.beat_with(GRACE))).await
    }

    /// It comes before whatever sets or fires a deadline. If it fails, [`Self::game_clock`] stands still.
    pub(crate) async fn keep_the_beat(&self) -> Done {
        let pulse = self.pulse();
        // A site with no deadline does not beat, and that silence must not count against its first one.
        let oldest = if pulse.last_due.is_some() { GRACE } else { SECOND };
        let fresh = pulse.beat.is_some_and(|beat| (-GRACE..=oldest).contains(&(self.now() - beat)));
        if fresh { Ok(()) } else { self.beat().await }
    }

    async fn beat_with(&self, grace: Millis) -> Done {
        self.set_clock().await?;
        let (known, now) = (self.known(), self.now());
        // Real nodes share a clock. A manual one that merely lags behind the others has not gone back.
        let was = known.pulse.beat.filter(|_| self.0.config.time.is_real()).unwrap_or(known.own_beat);
        self.0.store.beat(now, grace, was - now > GRACE).await?;
        lock(&self.0.heartbeat.known).own_beat = now;
        self.keep_up().await
    }

    /// Nodes go by PostgreSQL's clock, so that they cannot disagree about a deadline.
    async fn set_clock(&self) -> Done {
        let time = &self.0.config.time;
        if self.0.store.is_shared() && time.is_real() {
            let asked = Instant::now();
            time.set(self.0.store.clock().await?, asked.elapsed());
        }
        Ok(())
    }

    /// Moves a manual clock as if the site had been up all the way, unless the database is down.
    pub(crate) async fn live_until(&self, moment: Millis) {
        let up = self.keep_the_beat().await.is_ok();
        let _turn = self.0.heartbeat.beating.0.lock().await;
        let (time, beat) = (&self.0.config.time, self.pulse().beat);
        if up && !time.is_real() && beat.is_none_or(|beat| moment - beat > GRACE) {
            self.0.store.beat(moment, Millis::MAX, false).await.ok();
            self.keep_up().await.ok();
        }
        time.move_to(moment);
        lock(&self.0.heartbeat.known).own_beat = self.now();
    }

    pub(crate) async fn keep_beating(self) {
        loop {
            tokio::time::sleep(BEAT_EVERY).await;
            // With no deadline anywhere an outage costs nothing, and the disk is left in peace.
            match self.keep_up().await {
                Ok(()) if self.pulse().last_due.is_some() => _ = self.beat().await,
                _ => _ = self.set_clock().await,
            }
        }
    }
}
