//! The daily backup.

use std::sync::{Arc, Mutex};

use alibi_protocol::{HOUR, MINUTE, Millis};
use alibi_store::{Backups, Store};

use crate::sync::lock;
use crate::time::{Time, duration};

const TRY_AGAIN: Millis = HOUR;

/// Makes one backup a day.
pub(crate) struct DailyBackups {
    store: Arc<Store>,
    time: Time,
    rotation: Option<Backups>,
    /// When and why the last try failed, if it did.
    last_failure: Mutex<Option<(Millis, String)>>,
}

/// The state of this node's daily backups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupStatus {
    Off,
    NoneYet,
    /// The date of the newest backup, in UTC.
    Newest(String),
    /// The last try failed for this reason.
    Failing(String),
}

impl DailyBackups {
    pub(crate) fn new(store: Arc<Store>, time: Time, rotation: Option<Backups>) -> Self {
        Self { store, time, rotation, last_failure: Mutex::default() }
    }

    pub(crate) async fn run_backups(self: Arc<Self>) {
        loop {
            self.back_up_if_due().await;
            tokio::time::sleep(duration(MINUTE)).await;
        }
    }

    pub(crate) async fn back_up_if_due(&self) {
        let Some(backups) = self.rotation.as_ref().filter(|backups| backups.is_due(self.time.now())) else { return };
        let failed_at = lock(&self.last_failure).as_ref().map(|&(at, _)| at);
        // A site that has lost its database must not push out the backups that could bring it back.
        if failed_at.is_some_and(|at| (self.time.now() - at).abs() < TRY_AGAIN)
            || self.store.has_people().await != Ok(true)
        {
            return;
        }
        let fault = match backups.save_daily(self.store.url(), self.time.now()).await {
            Ok(file) => {
                tracing::info!(file = %file.display(), "backed up");
                None
            }
            Err(cause) => {
                tracing::error!(folder = %backups.folder.display(), %cause, "cannot make the daily backup");
                Some((self.time.now(), cause.to_string()))
            }
        };
        *lock(&self.last_failure) = fault;
    }

    pub(crate) fn backup_status(&self) -> BackupStatus {
        let Some(backups) = self.rotation.as_ref().filter(|backups| backups.daily > 0) else {
            return BackupStatus::Off;
        };
        if let Some((_, cause)) = lock(&self.last_failure).clone() {
            return BackupStatus::Failing(cause);
        }
        backups.newest().map_or(BackupStatus::NoneYet, |date| BackupStatus::Newest(date.to_string()))
    }
}
