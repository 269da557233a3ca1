//! The backups that the server makes by itself.

use std::fs;
use std::time::Duration;

use alibi_server::{BackupStatus, Caller, Config, Services};
use alibi_store::{Backups, RestoreOptions, restore};
use tempfile::TempDir;

use crate::database::Database;
use crate::support::*;

const HOUR: Duration = Duration::from_secs(3600);

pub fn backups(folder: &TempDir) -> Backups {
    Backups { folder: folder.path().join("backups"), daily: 2, packs: None }
}

pub fn files(backups: &Backups) -> Vec<String> {
    let entries = fs::read_dir(&backups.folder).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

async fn site_with_backups(folder: &TempDir) -> (Site, Backups) {
    let mut site = Site::new().await;
    site.services.close().await;
    let backups = backups(folder);
    let config = Config { backups: Some(backups.clone()), time: site.time.clone(), ..config(&site.database.url) };
    site.services = Services::open(config).await.unwrap();
    (site, backups)
}

async fn status(site: &Site, admin: &Caller) -> BackupStatus {
    site.services.admin_site.dashboard(admin).await.unwrap().backup
}

#[tokio::test]
async fn a_site_is_backed_up_once_a_day_and_only_its_own_old_backups_are_deleted() {
    let folder = TempDir::new().unwrap();
    let (site, backups) = site_with_backups(&folder).await;
    site.advance(60).await;
    assert_eq!(files(&backups), [""; 0], "an empty site pushes out no backup");
    let ann = site.user("Ann").await;
    assert_eq!(status(&site, &ann).await, BackupStatus::NoneYet);
    site.advance(60).await;
    let first = fs::read(backups.folder.join("daily-2023-11-14.backup")).unwrap();
    site.guest("Bob").await;
    site.services.advance(HOUR).await;
    assert_eq!(fs::read(backups.folder.join("daily-2023-11-14.backup")).unwrap(), first);

    let upgrades = ["upgrade-2023-10-01-from-schema-1.backup", "upgrade-2023-11-01-from-schema-2.backup"];
    for name in upgrades.into_iter().chain(["daily-2020-01-01-keep.backup", "alibi-left.partial"]) {
        fs::File::create(backups.folder.join(name)).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    for _ in 0..2 {
        site.services.advance(24 * HOUR).await;
    }
    let kept = ["daily-2020-01-01-keep.backup", "daily-2023-11-15.backup", "daily-2023-11-16.backup", upgrades[1]];
    assert_eq!(files(&backups), kept);
    assert_eq!(status(&site, &ann).await, BackupStatus::Newest("2023-11-16".to_owned()));
    let copy = Database::empty().await;
    restore(&copy.url, &backups.folder.join(kept[2]), RestoreOptions::default()).await.unwrap();
    assert_eq!(copy.sql("SELECT name FROM people ORDER BY 1").await, ["Ann", "Bob"]);
}

#[tokio::test]
async fn a_daily_backup_that_fails_is_shown_to_admins_and_tried_again() {
    let folder = TempDir::new().unwrap();
    let (site, backups) = site_with_backups(&folder).await;
    let ann = site.user("Ann").await;
    fs::write(&backups.folder, "a file in the folder's place").unwrap();
    site.advance(60).await;
    assert!(matches!(status(&site, &ann).await, BackupStatus::Failing(_)));
    fs::remove_file(&backups.folder).unwrap();
    site.services.advance(HOUR).await;
    assert_eq!(status(&site, &ann).await, BackupStatus::Newest("2023-11-14".to_owned()));
}
