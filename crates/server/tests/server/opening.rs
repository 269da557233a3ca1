//! Opening a database of either kind, and what must be the same in both.

use std::fs;

use alibi_protocol::*;
use alibi_server::{Browser, Services};
use alibi_store::{ListQuery, SignUpRule, claim_database};

use crate::database::Database;
use crate::support::*;

async fn complaint(url: &str) -> String {
    Services::open(config(url)).await.err().expect("it opened").to_string()
}

#[tokio::test]
async fn a_database_of_a_newer_release_is_refused_untouched() {
    let town = Town::mafia(Half::Day).await;
    let database = &town.site.database;
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 9999, 'later', success, checksum, 0 FROM _sqlx_migrations LIMIT 1";
    database.sql(later).await;
    let state = async |database: &Database| match database.file() {
        Some(file) => [file.with_extension("db-wal"), file].map(|file| fs::read(file).unwrap()).concat(),
        None => database
            .sql("SELECT xmin::text FROM heartbeat UNION ALL SELECT xmin::text FROM cities")
            .await
            .concat()
            .into(),
    };
    // A copy has nobody else on it, so whoever closes it last would fold its log into it.
    let copy = Database::sqlite();
    let database = match (database.file(), copy.file()) {
        (Some(from), Some(to)) => {
            for extension in ["db", "db-wal"] {
                fs::copy(from.with_extension(extension), to.with_extension(extension)).unwrap();
            }
            &copy
        }
        _ => &**database,
    };
    let before = state(database).await;
    assert!(complaint(&database.url).await.contains("newer release"));
    assert!(state(database).await == before);
}

#[tokio::test]
async fn only_one_server_can_claim_a_sqlite_file_under_any_of_its_names() {
    let site = Site::on(Database::sqlite(), START).await;
    let (url, file) = (&site.database.url, site.database.file().unwrap());
    let first = claim_database(url).unwrap();
    let link = file.with_file_name("link.db");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&file, &link).unwrap();
    for url in [url, &alibi_store::sqlite_url(&link)] {
        assert!(claim_database(url).err().unwrap().to_string().contains("another Alibi"));
    }
    drop(first);
    claim_database(url).unwrap();
}

#[tokio::test]
async fn sqlite_commits_wait_for_the_drive_itself_on_macos() {
    let site = Site::on(Database::sqlite(), START).await;
    let lax = "(SELECT * FROM pragma_fullfsync) <> 1 OR (SELECT * FROM pragma_synchronous) < 2";
    site.refuse_inserts("people", lax).await;
    site.guest("Ann").await;
    let unset = "INSERT INTO people (id, name, created) VALUES ('p', 'Bob', 0)";
    assert!(crate::database::run(&site.database.url, unset).await.unwrap_err().to_string().contains("refused"));
}

#[tokio::test]
async fn text_with_a_nul_is_written_and_looked_up_like_any_other() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    assert_eq!(refused(services.games.city_view(ann, &CityId("a\0b".to_owned()), false).await), "problem.no_such_city");
    assert_eq!(
        services
            .admin_users
            .users(ann, &ListQuery { search: "z\0".to_owned(), ..ListQuery::default() })
            .await
            .unwrap()
            .total,
        0
    );
    let browser = Browser { agent: String::new(), language: "e\0n".to_owned(), zone: None };
    services.accounts.arrive(ann, &browser).await.unwrap();
    assert_eq!(town.site.sql("SELECT browser_language FROM preferences").await, ["e\u{fffd}n"]);
}

#[tokio::test]
async fn lists_sort_and_search_alike_in_both_kinds() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    for name in ["bob", "Žana", "Cy"] {
        site.guest(name).await;
    }
    site.sql("INSERT INTO people (id, name, created) VALUES ('p', '100%', 0)").await;
    let names = async |search: &str| {
        let browse = ListQuery { search: search.to_owned(), sort: "name".to_owned(), ..ListQuery::default() };
        site.services
            .admin_users
            .users(&ann, &browse)
            .await
            .unwrap()
            .rows
            .into_iter()
            .map(|user| user.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(names("").await, ["100%", "Ann", "bob", "Cy", "Žana"]);
    for (search, found) in [("BOB", "bob"), ("žAN", "Žana"), ("%", "100%")] {
        assert_eq!(names(search).await, [found]);
    }
    assert_eq!(names("\\").await, [""; 0]);
}

#[tokio::test]
async fn what_was_set_can_be_taken_back_in_both_kinds() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let (site, services, ann) = (&town.site, &town.site.services, &town.people["Ann"]);
    site.give_address("Ann", "ann@example.org").await;
    let (occasion, medium) = (Occasion::ALL[0], Medium::Mail);
    for wanted in [false, true] {
        services.profiles.prefer(ann, Preference::Tell { occasion, medium, wanted }).await.unwrap();
        services.profiles.prefer(ann, Preference::Hush { city: town.id.clone(), hushed: !wanted }).await.unwrap();
        services.mailer.subscribe(ann, Mailing::Reminders, wanted).await.unwrap();
        let Reminders { preferences, cities, mailbox, .. } = services.profiles.reminders(ann).await.unwrap();
        let found = [preferences.wants(occasion, medium), !cities[0].hushed, mailbox.unwrap().stopped.is_empty()];
        assert_eq!(found, [wanted; 3]);
    }
    services.profiles.prefer(ann, Preference::Language("default".to_owned())).await.unwrap();
    assert!(services.profiles.reminders(ann).await.unwrap().preferences.language_chosen);

    site.user("Bob").await;
    let bob = site.id_of("Bob").await;
    services.admin_users.give_credits(ann, &bob, 2, "").await.unwrap();
    services
        .admin_users
        .revoke_credit(ann, &services.admin_users.rights_of(ann, &bob).await.unwrap().credits[0].id)
        .await
        .unwrap();
    assert_eq!(services.admin_users.rights_of(ann, &bob).await.unwrap().credits.len(), 1);

    let rule = SignUpRule { id: String::new(), pattern: "*".to_owned(), role: Rank::User, priority: 1, enabled: true };
    services.sign_up.save_rule(ann, rule).await.unwrap();
    services.sign_up.remove_rule(ann, &services.sign_up.settings(ann).await.unwrap().rules[0].id).await.unwrap();
    assert!(services.sign_up.settings(ann).await.unwrap().rules.is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn both_kinds_have_the_same_schema() {
    let (sqlite, postgres) = (Site::on(Database::sqlite(), START).await, Site::new().await);
    assert_eq!(sqlite.database.columns().await, postgres.database.columns().await);
    let same = async |on_sqlite: &str, on_postgres: &str| {
        let (mut ours, mut theirs) = (sqlite.sql(on_sqlite).await, postgres.sql(on_postgres).await);
        ours.sort();
        theirs.sort();
        assert!(!ours.is_empty(), "{on_sqlite}");
        assert_eq!(ours, theirs);
    };
    let version = "SELECT CAST(MAX(version) AS TEXT) FROM _sqlx_migrations";
    same(version, version).await;
    same(
        "SELECT tbl_name || ' ' || name FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL",
        "SELECT tablename || ' ' || indexname FROM pg_indexes
         WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)",
    )
    .await;
    same(
        r#"SELECT name || '.' || "from" || ' ' || "table" || ' ' || on_delete
           FROM sqlite_master JOIN pragma_foreign_key_list(name) WHERE type = 'table'"#,
        "SELECT conrelid::regclass || '.' || attname || ' ' || confrelid::regclass
             || CASE confdeltype WHEN 'c' THEN ' CASCADE' WHEN 'a' THEN ' NO ACTION' ELSE ' SET NULL' END
         FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey) WHERE contype = 'f'",
    )
    .await;
    // A backup knows no other types.
    for column in postgres.database.columns().await {
        assert!(column.contains(" text ") || column.contains(" bigint "), "{column}");
    }
    let by_locale = "SELECT table_name || '.' || column_name FROM information_schema.columns
        WHERE table_schema = 'public' AND table_name <> '_sqlx_migrations' AND data_type = 'text'
        AND collation_name IS DISTINCT FROM 'C'";
    assert_eq!(postgres.sql(by_locale).await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_start_together_on_an_empty_database_all_open() {
    let database = Database::postgres("").await;
    let url = database.url.replace("postgres://", "postgresql://");
    for services in futures_util::future::join_all((0..4).map(|_| Services::open(config(&url)))).await {
        assert!(services.unwrap().site.healthy().await);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn commits_wait_for_the_disk_whatever_the_databases_default() {
    let database = Database::new().await;
    let name = database.sql("SELECT current_database()::text").await.remove(0);
    database.sql(&format!("ALTER DATABASE {name} SET synchronous_commit = off")).await;
    let site = Site::on(database, START).await;
    site.refuse_inserts("people", "current_setting('synchronous_commit') <> 'on'").await;
    site.guest("Ann").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_that_cannot_be_used_is_named_with_the_cause_and_without_the_password() {
    let database = Database::postgres("TEMPLATE template0 ENCODING 'LATIN1'").await;
    database.sql("CREATE USER guarded PASSWORD 'right'").await;
    let url = &database.url;
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (url, cause) in [
        (url.clone(), "encoding is LATIN1"),
        (url.replace("alibi@", "guarded:hunter2@"), "password authentication failed"),
        (format!("{url}_absent").replace("alibi@", "alibi:hunter2@"), "does not exist"),
        (format!("postgres://ann:hunter2@{closed}/alibi"), &format!("at {closed}: Connection refused")),
        ("postgres://ann:hunter2/x@localhost/alibi".to_owned(), "expected the URL"),
        ("mysql://ann:hunter2@localhost/alibi".to_owned(), "expected the URL"),
    ] {
        let said = complaint(&url).await;
        assert!(said.contains(cause) && !said.contains("hunter2") && !said.contains('\n'), "{cause}: {said}");
    }
}
