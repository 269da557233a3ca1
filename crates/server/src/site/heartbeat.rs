//! Noticing outages and jumps of the clock, and keeping what is in memory up with the database.
//!
//! No deadline fires unless the heartbeat is fresh. So whichever node first finds it stale counts the silence as
//! downtime before any city can lose time to it, whether the server, the database or the clock was at fault.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use alibi_i18n::PackLibrary;
use alibi_protocol::{Bulletin, Millis, SECOND};
use alibi_store::{Schema, SiteStatus, Store, StoreError};
use tokio::sync::watch;

use crate::sync::lock;
use crate::time::Time;

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A shorter gap between heartbeats is not an outage.
const GRACE: Millis = 3 * SECOND;
/// How long a change that another process made to a SQLite file may go unseen.
const STATUS_TRUSTED_FOR: Duration = Duration::from_millis(250);

/// This node's copy of the site's status. It is read again at least once a second.
pub struct SiteState {
    store: Arc<Store>,
    pub(super) time: Time,
    library: Arc<PackLibrary>,
    cached: Mutex<CachedStatus>,
    refreshing: SharedRun,
    beating: SharedRun,
    superseded: watch::Sender<bool>,
    pub(super) bulletin: watch::Sender<Bulletin>,
    clocks_held: AtomicBool,
    accounts_version: watch::Sender<i64>,
    listener: OnceLock<ChangeListener>,
}

/// A change to the site that the cities in memory must look at.
#[derive(Clone, Copy)]
pub(crate) enum SiteChange {
    Maintenance,
    Downtime,
}

type ChangeListener = Box<dyn Fn(SiteChange) + Send + Sync>;

type SiteResult = Result<(), StoreError>;

#[derive(Clone, Copy, Default)]
struct CachedStatus {
    status: SiteStatus,
    /// When the status was read, and how many non-routine commits this node had made by then.
    read: Option<(Instant, u64)>,
    /// What this node's clock said at its last beat.
    own_beat: Millis,
}

/// One run serves all who were waiting when it began.
#[derive(Default)]
struct SharedRun(tokio::sync::Mutex<Option<(Instant, SiteResult)>>);

impl SiteState {
    pub(crate) fn new(store: Arc<Store>, time: Time, library: Arc<PackLibrary>) -> Self {
        Self {
            store,
            time,
            library,
            cached: Mutex::default(),
            refreshing: SharedRun::default(),
            beating: SharedRun::default(),
            superseded: watch::Sender::default(),
            bulletin: watch::Sender::default(),
            clocks_held: AtomicBool::default(),
            accounts_version: watch::Sender::default(),
            listener: OnceLock::default(),
        }
    }

    /// Only the first listener counts.
    pub(crate) fn on_change(&self, listener: impl Fn(SiteChange) + Send + Sync + 'static) {
        self.listener.get_or_init(|| Box::new(listener));
    }

    /// The version changes with every change to an account or a session.
    pub(crate) fn accounts_version(&self) -> i64 {
        *self.accounts_version.borrow()
    }

    pub(crate) fn accounts_versions(&self) -> watch::Receiver<i64> {
        self.accounts_version.subscribe()
    }

    /// Whether the database answers.
    pub async fn healthy(&self) -> bool {
        self.store.status().await.is_ok_and(|status| status.schema <= Schema::current().latest())
    }

    pub(crate) async fn read_packs(&self) -> Result<(), StoreError> {
        let files = self.store.packs().await?;
        self.with_library(|library| library.set_uploads(files)).await
    }

    /// Runs `work` on a blocking thread, since loading packs is slow.
    pub(crate) async fn with_library<T: Send + 'static>(
        &self,
        work: impl FnOnce(&PackLibrary) -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        let library = self.library.clone();
        tokio::task::spawn_blocking(move || work(&library)).await.map_err(|_| StoreError::Unread)
    }

    fn cached(&self) -> CachedStatus {
        *lock(&self.cached)
    }

    pub(crate) fn status(&self) -> SiteStatus {
        self.cached().status
    }

    /// Returns the time that games go by, which stands still in an outage, and the total downtime so far.
    pub(crate) fn game_clock(&self) -> (Millis, Millis) {
        let (now, status) = (self.time.now(), self.status());
        (status.beat.filter(|beat| !(0..=GRACE).contains(&(now - beat))).unwrap_or(now), status.downtime)
    }

    /// Reads again whatever has changed of the heartbeat, the bulletin, the packs and the accounts.
    pub(crate) async fn refresh(&self) -> SiteResult {
        Box::pin(self.refreshing.share(self.read_status())).await
    }

    /// Works like [`Self::refresh`], but reads nothing while this node can be sure that its copy is recent.
    pub(crate) async fn refresh_accounts(&self) -> SiteResult {
        let (store, read) = (&self.store, self.cached().read);
        let sure = read
            .is_some_and(|(at, commits)| at.elapsed() < STATUS_TRUSTED_FOR && commits == store.non_routine_commits());
        if sure && !store.is_shared() { Ok(()) } else { self.refresh().await }
    }

    pub(crate) async fn refresh_if_behind(&self, downtime: Millis, bulletin: i64) -> SiteResult {
        let status = self.status();
        if (status.downtime, status.bulletin) == (downtime, bulletin) { Ok(()) } else { self.refresh().await }
    }

    async fn read_status(&self) -> SiteResult {
        let (read, was) = (Some((Instant::now(), self.store.non_routine_commits())), self.status());
        let (status, held) = (self.store.status().await?, self.clocks_held());
        if status.schema > Schema::current().latest() {
            self.superseded.send_replace(true);
            return Err(StoreError::Unread);
        }
        if status.bulletin != was.bulletin {
            let bulletin = self.store.bulletin().await?;
            self.clocks_held.store(bulletin.maintenance, Ordering::SeqCst);
            self.bulletin.send_replace(bulletin);
        }
        if status.packs != was.packs {
            self.read_packs().await?;
        }
        self.accounts_version.send_if_modified(|version| mem::replace(version, status.accounts) != status.accounts);
        {
            let mut cached = lock(&self.cached);
            (cached.status, cached.read) = (status, read);
        }
        match self.listener.get() {
            Some(listener) if self.clocks_held() != held => listener(SiteChange::Maintenance),
            Some(listener) if status.downtime != was.downtime => listener(SiteChange::Downtime),
            _ => {}
        }
        Ok(())
    }

    /// Returns once a newer release has upgraded the database. This one could misread it, and must stop.
    pub async fn superseded(&self) {
        self.superseded.subscribe().wait_for(|superseded| *superseded).await.ok();
    }

    /// Saves the first heartbeat after a start. With no other nodes that could have been up meanwhile, even the
    /// shortest gap was an outage.
    pub(crate) async fn first_heartbeat(&self) -> SiteResult {
        self.refresh().await?;
        if self.store.is_shared() {
            return self.beat().await;
        }
        lock(&self.cached).own_beat = self.status().beat.unwrap_or(0);
        self.beat_with(0).await
    }

    pub(crate) async fn beat(&self) -> SiteResult {
        Box::pin(self.beating.share(self.beat_with(GRACE))).await
    }

    /// Call this before setting or firing a deadline. If it fails, [`Self::game_clock`] stands still.
    pub(crate) async fn ensure_heartbeat(&self) -> SiteResult {
        let status = self.status();
        // A site with no deadline saves no heartbeat, and that gap must not count against its first deadline.
        let oldest = if status.last_due.is_some() { GRACE } else { SECOND };
        let fresh = status.beat.is_some_and(|beat| (-GRACE..=oldest).contains(&(self.time.now() - beat)));
        if fresh { Ok(()) } else { self.beat().await }
    }

    async fn beat_with(&self, grace: Millis) -> SiteResult {
        self.set_clock().await?;
        let (cached, now) = (self.cached(), self.time.now());
        // Real nodes share a clock. A manual one that merely lags behind the others has not gone back.
        let was = cached.status.beat.filter(|_| self.time.is_real()).unwrap_or(cached.own_beat);
        self.store.beat(now, grace, was - now > GRACE).await?;
        lock(&self.cached).own_beat = now;
        self.refresh().await
    }

    /// Nodes go by PostgreSQL's clock, so that they cannot disagree about a deadline.
    async fn set_clock(&self) -> SiteResult {
        let time = &self.time;
        if self.store.is_shared() && time.is_real() {
            let asked = Instant::now();
            time.set(self.store.clock().await?, asked.elapsed());
        }
        Ok(())
    }

    /// Moves a manual clock as if the site had been up all the way, unless the database is down.
    pub(crate) async fn advance_manual_clock(&self, moment: Millis) {
        let up = self.ensure_heartbeat().await.is_ok();
        let _turn = self.beating.0.lock().await;
        let (time, beat) = (&self.time, self.status().beat);
        if up && !time.is_real() && beat.is_none_or(|beat| moment - beat > GRACE) {
            self.store.beat(moment, Millis::MAX, false).await.ok();
            self.refresh().await.ok();
        }
        time.move_to(moment);
        lock(&self.cached).own_beat = self.time.now();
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

    pub(crate) fn clocks_held(&self) -> bool {
        self.clocks_held.load(Ordering::SeqCst)
    }
}

impl SharedRun {
    async fn share(&self, run: impl Future<Output = SiteResult>) -> SiteResult {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        if let Some((_, done)) = last.filter(|&(began, _)| began > asked) {
            return done;
        }
        let began = Instant::now();
        last.insert((began, run.await)).1
    }
}
