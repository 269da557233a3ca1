//! This node's copy of the site's status, and keeping it up to date with the database.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use alibi_i18n::PackLibrary;
use alibi_protocol::{Bulletin, Millis};
use alibi_store::{Schema, SiteStatus, Store, StoreError};
use tokio::sync::watch;

use super::shared_run::SharedRun;
use crate::sync::lock;
use crate::time::Time;

/// How long a change that another process made to a SQLite file may go unseen.
const STATUS_TRUSTED_FOR: Duration = Duration::from_millis(250);

/// This node's copy of the site's status. It is read again at least once a second.
pub struct SiteState {
    pub(super) store: Arc<Store>,
    pub(super) time: Time,
    library: Arc<PackLibrary>,
    pub(super) cached: Mutex<CachedStatus>,
    refreshing: SharedRun,
    pub(super) beating: SharedRun,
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

#[derive(Clone, Copy, Default)]
pub(super) struct CachedStatus {
    pub(super) status: SiteStatus,
    /// When the status was read, and how many non-routine commits this node had made by then.
    read: Option<(Instant, u64)>,
    /// What this node's clock said at its last beat.
    pub(super) own_beat: Millis,
}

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

    pub(super) fn cached(&self) -> CachedStatus {
        *lock(&self.cached)
    }

    pub(crate) fn status(&self) -> SiteStatus {
        self.cached().status
    }

    pub(crate) fn clocks_held(&self) -> bool {
        self.clocks_held.load(Ordering::SeqCst)
    }

    /// The version changes with every change to an account or a session.
    pub(crate) fn accounts_version(&self) -> i64 {
        *self.accounts_version.borrow()
    }

    pub(crate) fn accounts_versions(&self) -> watch::Receiver<i64> {
        self.accounts_version.subscribe()
    }

    /// Says whether the database answers, and has not been upgraded by a newer release.
    pub async fn healthy(&self) -> bool {
        self.store.status().await.is_ok_and(|status| status.schema <= Schema::current().latest())
    }

    /// Reads again whatever has changed of the heartbeat, the bulletin, the packs and the accounts.
    pub(crate) async fn refresh(&self) -> Result<(), StoreError> {
        Box::pin(self.refreshing.share(self.read_status())).await
    }

    /// Works like [`Self::refresh`], but reads nothing while this node can be sure that its copy is recent.
    pub(crate) async fn refresh_accounts(&self) -> Result<(), StoreError> {
        let (store, read) = (&self.store, self.cached().read);
        let sure = read
            .is_some_and(|(at, commits)| at.elapsed() < STATUS_TRUSTED_FOR && commits == store.non_routine_commits());
        if sure && !store.is_shared() { Ok(()) } else { self.refresh().await }
    }

    pub(crate) async fn refresh_if_behind(&self, downtime: Millis, bulletin: i64) -> Result<(), StoreError> {
        let status = self.status();
        if (status.downtime, status.bulletin) == (downtime, bulletin) { Ok(()) } else { self.refresh().await }
    }

    /// Returns once a newer release has upgraded the database. This one could misread it, and must stop.
    pub async fn superseded(&self) {
        self.superseded.subscribe().wait_for(|superseded| *superseded).await.ok();
    }

    async fn read_status(&self) -> Result<(), StoreError> {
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

    async fn read_packs(&self) -> Result<(), StoreError> {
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
}
