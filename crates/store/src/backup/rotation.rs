//! The folder of backups that the server makes by itself: one a day, and one before each upgrade.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use alibi_protocol::Millis;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tokio::sync::oneshot;

use super::error::{BackupError, BackupFileError};
use super::save::back_up;
use crate::db::OpenError;

const DAILY: &str = "daily-";
const UPGRADE: &str = "upgrade-";
const EXTENSION: &str = ".backup";
/// Backups from before an upgrade hold deleted accounts too, so none is kept for good.
const UPGRADES_KEPT_DAYS: i32 = 30;
/// A draft that has not grown for this long was left by a process that died.
const DRAFT_ABANDONED: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug)]
pub struct Backups {
    pub folder: PathBuf,
    /// How many daily ones are kept. With 0, none is made.
    pub daily: usize,
    /// The folder of the site's own language packs.
    pub packs: Option<PathBuf>,
}

impl Backups {
    fn todays_file(&self, now: Millis) -> PathBuf {
        self.folder.join(format!("{DAILY}{}{EXTENSION}", utc_date(now)))
    }

    pub fn is_due(&self, now: Millis) -> bool {
        self.daily > 0 && !self.todays_file(now).is_file()
    }

    pub fn newest(&self) -> Option<Date> {
        self.files(DAILY).pop().map(|(date, _)| date)
    }

    /// Saves today's backup. Older ones are deleted only once it is on the disk.
    pub async fn save_daily(&self, url: &str, now: Millis) -> Result<PathBuf, BackupError> {
        let file = self.todays_file(now);
        self.save(url, &file).await?;
        let mut older = self.files(DAILY);
        // After the clock was put back, today's is not the last.
        older.retain(|(_, path)| *path != file);
        older.truncate(older.len().saturating_sub(self.daily - 1));
        let expired = |(date, _): &(Date, PathBuf)| (utc_date(now) - *date).get_days() > UPGRADES_KEPT_DAYS;
        for (_, path) in older.into_iter().chain(self.files(UPGRADE).into_iter().filter(expired)) {
            fs::remove_file(path).map_err(BackupFileError::from)?;
        }
        Ok(file)
    }

    /// `schema` is the one that the database still has.
    pub(crate) async fn save_before_upgrade(&self, url: &str, schema: i64, now: Millis) -> Result<PathBuf, OpenError> {
        let file = self.folder.join(format!("{UPGRADE}{}-from-schema-{schema}{EXTENSION}", utc_date(now)));
        match self.save(url, &file).await {
            Ok(()) => Ok(file),
            Err(cause) => Err(OpenError::NoBackup { file, cause: cause.to_string() }),
        }
    }

    /// It runs on a thread of its own, since a backup blocks on its file.
    async fn save(&self, url: &str, file: &Path) -> Result<(), BackupError> {
        let (backups, url, file) = (self.clone(), url.to_owned(), file.to_owned());
        let (reply, saved) = oneshot::channel();
        let work = move || -> Result<(), BackupError> {
            backups.prepare_folder().map_err(BackupFileError::from)?;
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(BackupFileError::from)?;
            runtime.block_on(back_up(&url, &file, true, backups.packs.as_deref())).map(drop)
        };
        std::thread::Builder::new().spawn(move || _ = reply.send(work())).map_err(BackupFileError::from)?;
        saved.await.map_err(|error| BackupFileError::Io(std::io::Error::other(error)))?
    }

    fn prepare_folder(&self) -> std::io::Result<()> {
        let mut folders = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(&self.folder)?;
        for (name, path) in self.entries() {
            let age = path.metadata().and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
            if name.starts_with("alibi-") && name.ends_with(".partial") && age > Some(DRAFT_ABANDONED) {
                fs::remove_file(path).ok();
            }
        }
        Ok(())
    }

    /// Lists our backups of one kind, oldest first. Files with other names are never touched.
    fn files(&self, kind: &str) -> Vec<(Date, PathBuf)> {
        let dated = |(name, path): (String, PathBuf)| {
            let (date, rest) = name.strip_prefix(kind)?.strip_suffix(EXTENSION)?.split_at_checked(10)?;
            let schema = rest.strip_prefix("-from-schema-").and_then(|schema| schema.parse::<i64>().ok());
            (rest.is_empty() || schema.is_some()).then_some((date.parse::<Date>().ok()?, path))
        };
        let mut files: Vec<_> = self.entries().filter_map(dated).collect();
        files.sort();
        files
    }

    fn entries(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
    }
}

fn utc_date(moment: Millis) -> Date {
    TimeZone::UTC.to_datetime(Timestamp::from_millisecond(moment).unwrap_or_default()).date()
}
