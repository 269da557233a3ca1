//! The daily backup.

use std::sync::Mutex;

use alibi_protocol::Millis;

use crate::time::{HOUR, MINUTE, duration};
use crate::{Hall, lock};

const TRY_AGAIN: Millis = HOUR;

/// When and why the last try failed, if it did.
#[derive(Default)]
pub(crate) struct BackupFault(Mutex<Option<(Millis, String)>>);

/// Of this node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupStatus {
    Off,
    NoneYet,
    /// Its date, in UTC.
    Newest(String),
    /// With the cause.
    Failing(String),
}

impl Hall {
    pub(crate) async fn keep_backups(self) {
        loop {
            self.back_up_if_due().await;
            tokio::time::sleep(duration(MINUTE)).await;
        }
    }

    pub(crate) async fn back_up_if_due(&self) {
        let Some(backups) = self.0.config.backups.as_ref().filter(|backups| backups.is_due()) else { return };
        let failed_at = lock(&self.0.backup_fault.0).as_ref().map(|&(at, _)| at);
        // A site that has lost its database must not push out the backups that could bring it back.
        if failed_at.is_some_and(|at| (self.now() - at).abs() < TRY_AGAIN)
            || self.0.store.has_people().await != Ok(true)
        {
            return;
        }
        let fault = match backups.save_daily(self.0.store.url()).await {
            Ok(file) => {
                tracing::info!(file = %file.display(), "backed up");
                None
            }
            Err(cause) => {
                tracing::error!(folder = %backups.folder.display(), %cause, "cannot make the daily backup");
                Some((self.now(), cause.to_string()))
            }
        };
        *lock(&self.0.backup_fault.0) = fault;
    }

    pub(crate) fn backup_status(&self) -> BackupStatus {
        let Some(backups) = self.0.config.backups.as_ref().filter(|backups| backups.daily > 0) else {
            return BackupStatus::Off;
        };
        if let Some((_, cause)) = lock(&self.0.backup_fault.0).clone() {
            return BackupStatus::Failing(cause);
        }
        backups.newest().map_or(BackupStatus::NoneYet, |date| BackupStatus::Newest(date.to_string()))
    }
}
