//! A later release takes the database over.

use std::sync::Arc;

use alibi_protocol::*;
use alibi_server::{Config, Services, reset_super_admin};
use alibi_store::{Backups, OpenError, RestoreOptions, Schema, back_up};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;

use crate::backups::contents;
use crate::daily_backups::{backups, files};
use crate::database::Database;
use crate::support::*;

const MOTTO: &str = "ALTER TABLE people ADD COLUMN motto TEXT";

/// With one guest, as the first release left it.
async fn first_release() -> Database {
    let database = Database::empty().await;
    Schema::current().up_to(1).migrate(&database.url).await.unwrap();
    database.sql("INSERT INTO people (id, name, created) VALUES ('p', 'Zed', 0)").await;
    database
}

async fn open(database: &Database, backups: &Backups) -> Result<Services, OpenError> {
    Services::open(Config { backups: Some(backups.clone()), ..config(&database.url) }).await
}

#[tokio::test]
async fn an_upgrade_first_makes_a_backup_that_the_older_release_can_restore() {
    let (database, folder) = (first_release().await, TempDir::new().unwrap());
    let (before, backups) = (contents(&database).await, backups(&folder));
    open(&database, &backups).await.unwrap().close().await;
    assert_eq!(files(&backups), ["upgrade-2023-11-14-from-schema-1.backup"]);

    let (file, way_back) = (backups.folder.join(&files(&backups)[0]), Database::empty().await);
    Schema::current().up_to(1).restore(&way_back.url, &file, RestoreOptions::default()).await.unwrap();
    assert_eq!(contents(&way_back).await, before);

    std::fs::remove_file(file).unwrap();
    for database in [database, Database::empty().await] {
        open(&database, &backups).await.unwrap().close().await;
    }
    assert_eq!(files(&backups), [""; 0], "neither a restart nor a new site is an upgrade");
}

#[tokio::test]
async fn packs_that_only_the_first_release_would_accept_still_load_after_an_upgrade_or_a_restore() {
    let pack = |name: &str| format!("{name}:\r\n  lang:\r\n    description: Mine\r\n  role.seer.name: Señora\r\n");
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let uploads: [(&str, Vec<u8>); 6] = [
        ("plain", pack("plain").into()),
        ("tabs", pack("tabs").replace("  ", "\t").into()),
        ("pasted", pack("pasted").replace(' ', "\u{a0}").into()),
        ("fenced", format!("```yaml\n{}```", pack("fenced")).into()),
        ("little", utf16(pack("little"), u16::to_le_bytes)),
        ("big", utf16(pack("big"), u16::to_be_bytes)),
    ];
    let (upgraded, restored, folder) = (first_release().await, Database::empty().await, TempDir::new().unwrap());
    for (name, bytes) in &uploads {
        upgraded.sql(&format!("INSERT INTO packs VALUES ('{name}.yml', '{}')", BASE64_STANDARD.encode(bytes))).await;
    }
    upgraded.sql("UPDATE editions SET packs = 1").await;
    let file = folder.path().join("site.backup");
    back_up(&upgraded.url, &file, false, None).await.unwrap();
    Schema::current().restore(&restored.url, &file, RestoreOptions::default()).await.unwrap();

    for database in [upgraded, restored] {
        let library = Arc::new(new_library());
        Services::open(Config { library: library.clone(), ..config(&database.url) }).await.unwrap().close().await;
        assert_eq!(library.faults(), []);
        for (name, _) in &uploads {
            assert_eq!(library.table(name).unwrap().get("role.seer.name"), Some("Señora"), "{name}");
        }
        let kept = database.sql("SELECT content FROM packs WHERE file = 'plain.yml'").await;
        assert_eq!(kept, [BASE64_STANDARD.encode(pack("plain"))]);
    }
}

#[tokio::test]
async fn nothing_is_upgraded_without_its_backup() {
    let (database, folder) = (first_release().await, TempDir::new().unwrap());
    let (before, backups) = (database.columns().await, backups(&folder));
    std::fs::write(&backups.folder, "a file in the folder's place").unwrap();
    assert!(matches!(open(&database, &backups).await, Err(OpenError::NoBackup { .. })));
    assert!(matches!(reset_super_admin(&database.url).await, Err(OpenError::Older)));
    assert_eq!(database.columns().await, before);
}

#[tokio::test]
async fn a_node_stands_down_once_a_newer_release_has_upgraded_its_database() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let (site, stranger) = (&town.site, town.site.stranger().await);
    let token = site.services.accounts.enter_as_guest(&stranger, "Bob").await.unwrap();
    Schema::current().followed_by(MOTTO).migrate(&site.database.url).await.unwrap();
    if site.on_postgres() {
        // Before it has looked. On SQLite an upgrade cannot claim the file while a server has it.
        assert_eq!(refused(site.services.accounts.enter_as_guest(&stranger, "Cy").await), "problem.not_saved");
    }
    site.advance(0).await;
    site.services.site.superseded().await;
    assert!(!site.services.site.healthy().await);
    assert_eq!(refused(site.services.sessions.caller(Some(&token), ADDRESS).await), "problem.not_read");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_upgrade_is_refused_while_a_node_runs_that_would_not_notice_it() {
    let database = first_release().await;
    database.sql("INSERT INTO nodes VALUES ('old', (extract(epoch FROM now()) * 1000)::bigint + 600000)").await;
    assert!(matches!(Schema::current().migrate(&database.url).await, Err(OpenError::OldNodes)));
    database.sql("UPDATE nodes SET seen = 0").await;
    Schema::current().migrate(&database.url).await.unwrap();
}

/// It is closed, as for an upgrade.
async fn with_a_hushed_city(database: Database) -> Site {
    let site = Site::on(database, START).await;
    let ann = site.user("Ann").await;
    site.services.games.found_city(&ann, Founding::Quick, None).await.unwrap();
    site.services.close().await;
    site.sql("INSERT INTO hushed (person, city) SELECT person, city FROM residents").await;
    site
}

#[tokio::test]
async fn a_table_that_is_rebuilt_on_sqlite_keeps_the_rows_that_cascade_from_it() {
    let medals = Schema::current().followed_by(
        "CREATE TABLE medals (id TEXT PRIMARY KEY);
         CREATE TABLE ribbons (medal TEXT NOT NULL REFERENCES medals (id) ON DELETE CASCADE);
         INSERT INTO medals VALUES ('gold'); INSERT INTO ribbons VALUES ('gold');",
    );
    let rebuilt = medals.followed_by(
        "CREATE TABLE new_medals (id TEXT PRIMARY KEY, weight BIGINT);
         INSERT INTO new_medals (id) SELECT id FROM medals;
         DROP TABLE medals; ALTER TABLE new_medals RENAME TO medals;",
    );
    let (site, folder, restored) =
        (with_a_hushed_city(Database::sqlite()).await, TempDir::new().unwrap(), Database::sqlite());
    let file = folder.path().join("site.backup");
    back_up(&site.database.url, &file, false, None).await.unwrap();
    rebuilt.restore(&restored.url, &file, RestoreOptions::default()).await.unwrap();
    rebuilt.migrate(&site.database.url).await.unwrap();
    for database in [&*site.database, &restored] {
        assert_eq!(database.sql("SELECT medal FROM ribbons").await, ["gold"]);
    }
}

#[tokio::test]
async fn an_upgrade_that_would_lose_rows_unasked_is_undone_whole() {
    let site = with_a_hushed_city(Database::new().await).await;
    let (url, before) = (&site.database.url, contents(&site.database).await);
    let later = |sql| Schema::current().followed_by(MOTTO).followed_by(sql);
    let forgetful = later("DROP TABLE hushed; CREATE TABLE hushed (person TEXT, city TEXT);");
    assert!(matches!(forgetful.migrate(url).await, Err(OpenError::LosesRows(table)) if table == "hushed"));
    assert!(later("UPDATE hushed SET person = 'nobody';").migrate(url).await.is_err());
    assert_eq!(contents(&site.database).await, before);
    later("DELETE FROM hushed;").migrate(url).await.unwrap();
}
