//! The two kinds of database, and connecting to one.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use url::Url;

use super::Failure;
use super::location::postgres_place;

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// With anything less than FULL, or on macOS without `fullfsync`, a power cut can undo a commit.
const SQLITE_SETTINGS: &str =
    "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
const INDEX_IN_MEMORY: &str = "vfs=unix-excl";
/// What we rely on, whatever the cluster's defaults are. A stricter `synchronous_commit` is left as it is.
const POSTGRES_SETTINGS: &str = "SET client_min_messages = warning; SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// None of these holds the URL, or so a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("expected the URL of a database, such as postgres://user:password@host/name or sqlite:FILE?mode=rwc")]
    NoUrl,
    #[error("cannot open the database: {}", cause(.0))]
    Connect(#[from] sqlx::Error),
    #[error("cannot reach the database{place}: {cause}")]
    Unreachable { place: String, cause: String },
    #[error("the database's encoding is {0}; create it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error("the database was last used by a newer release of Alibi; run that release, or restore an older backup")]
    Newer,
    #[error("the database is from an older release of Alibi; start `alibi serve` first, which upgrades it")]
    Older,
    #[error("a node of an older release is using this database; stop it, or give one that crashed 15 seconds")]
    OldNodes,
    #[error(
        "nothing was upgraded, since the backup {} failed: {cause}; choose another --backup-dir, or pass \
         --backups-kept 0 to go without",
        .file.display()
    )]
    NoBackup { file: PathBuf, cause: String },
    #[error("nothing was upgraded, since a migration would lose rows of the table {0}")]
    LosesRows(String),
    #[error("nothing was upgraded, since a migration would break a foreign key of the table {0}")]
    Orphans(String),
    #[error("PgBouncer refuses the connection; add `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini")]
    PgBouncer,
    #[error("another Alibi is using this database; stop it first, or use PostgreSQL for several nodes")]
    InUse,
    #[error("cannot lock the database: {0}")]
    Lock(std::io::Error),
    #[error("cannot bring the database up to date: {0}")]
    Migrate(#[from] MigrateError),
    #[error("cannot write to the database")]
    Unwritable,
}

/// Without sqlx's preamble.
pub(super) fn cause(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        sqlx::Error::PoolTimedOut => "no connection could be had in time".to_owned(),
        error => error.to_string(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Sqlite,
    Postgres,
}

impl Kind {
    pub fn of(url: &str) -> Result<Self, OpenError> {
        match Url::parse(url).as_ref().map(Url::scheme) {
            Ok("sqlite") => Ok(Self::Sqlite),
            Ok("postgres" | "postgresql") => Ok(Self::Postgres),
            _ => Err(OpenError::NoUrl),
        }
    }

    pub(super) fn settings(self) -> &'static str {
        match self {
            Self::Sqlite => SQLITE_SETTINGS,
            Self::Postgres => POSTGRES_SETTINGS,
        }
    }
}

/// The address of the SQLite database in `file`, which is created if it is missing.
pub fn sqlite_url(file: &Path) -> String {
    let path = file.to_string_lossy();
    let path = percent_encoding::utf8_percent_encode(&path, percent_encoding::NON_ALPHANUMERIC);
    format!("sqlite:{path}?mode=rwc")
}

pub(super) fn sqlite_file(url: &str) -> Result<Option<PathBuf>, OpenError> {
    Ok(match Kind::of(url)? {
        Kind::Sqlite => Some(url.parse::<SqliteConnectOptions>()?.get_filename().to_owned()),
        Kind::Postgres => None,
    })
}

/// Keeps other servers off a SQLite file until it is dropped or its process ends.
pub struct Claim {
    _lock: Option<File>,
}

/// PostgreSQL may be shared, so claiming it always succeeds.
pub fn claim_database(url: &str) -> Result<Claim, OpenError> {
    let Some(file) = sqlite_file(url)? else { return Ok(Claim { _lock: None }) };
    // A file of its own, since closing any handle of the database would drop SQLite's locks on it.
    let mut name = file.canonicalize().unwrap_or(file).into_os_string();
    name.push("-lock");
    let lock = File::options().create(true).append(true).read(true).open(name).map_err(OpenError::Lock)?;
    match lock.try_lock() {
        Ok(()) => Ok(Claim { _lock: Some(lock) }),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(OpenError::Lock(error)),
    }
}

/// One try, which unlike a pool's tells why it failed.
pub(super) async fn dial(url: &str) -> Result<AnyConnection, OpenError> {
    sqlx::any::install_default_drivers();
    let cause = match tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect(url)).await {
        Ok(Err(sqlx::Error::Io(error))) => error.to_string(),
        // sqlx always sends it, and its `Any` driver has no way to leave it out.
        Ok(Err(error)) if cause(&error).contains("startup parameter: extra_float_digits") => {
            return Err(OpenError::PgBouncer);
        }
        Ok(answer) => return Ok(answer?),
        Err(_) => format!("no answer within {} seconds", CONNECT_TIMEOUT.as_secs()),
    };
    Err(OpenError::Unreachable {
        place: postgres_place(url).map(|place| format!(" at {place}")).unwrap_or_default(),
        cause,
    })
}

/// The URL by which the database can be read. SQLite keeps the index of its log in a file, and with no room for that
/// it can keep it in memory instead, at the price of shutting other processes out.
pub(super) async fn even_on_a_full_disk(url: &str) -> Result<String, OpenError> {
    let Some(file) = sqlite_file(url)?.filter(|file| file.exists()) else { return Ok(url.to_owned()) };
    let mut connection = dial(&read_only(&file)).await?;
    let read = connection.execute("SELECT COUNT(*) FROM sqlite_master").await;
    connection.close().await.ok();
    if !read.is_err_and(|error| Failure::unsaved(&error) == Failure::DiskFull) {
        return Ok(url.to_owned());
    }
    tracing::warn!("the disk is full, so no other process can open the database until this one ends");
    Ok(format!("{}&{INDEX_IN_MEMORY}", sqlite_url(&file)))
}

fn read_only(file: &Path) -> String {
    sqlite_url(file).replace("?mode=rwc", "?mode=ro")
}

/// A connection that leaves a SQLite file as it is, or `None` if there is no such file yet.
pub(super) async fn peek(url: &str) -> Result<Option<AnyConnection>, OpenError> {
    match sqlite_file(url)? {
        Some(file) if !file.exists() => Ok(None),
        // That takes a lock which only a writer can have.
        Some(file) if !url.ends_with(INDEX_IN_MEMORY) => dial(&read_only(&file)).await.map(Some),
        _ => dial(url).await.map(Some),
    }
}

pub(super) async fn connect(url: &str, connections: u32) -> Result<AnyPool, OpenError> {
    sqlx::any::install_default_drivers();
    let kind = Kind::of(url)?;
    let options = match kind {
        Kind::Sqlite => AnyPoolOptions::new().test_before_acquire(false),
        // It may have restarted since the connection was last used.
        Kind::Postgres => AnyPoolOptions::new().test_before_acquire(true).acquire_timeout(CONNECT_TIMEOUT),
    };
    let options = options.max_connections(connections).after_connect(move |connection, _| {
        Box::pin(async move { connection.execute(kind.settings()).await.map(drop) })
    });
    Ok(options.connect(url).await?)
}
