//! Connecting to a database, and locking a SQLite file.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::backend::{Backend, sqlite_file, sqlite_url};
use super::error::StoreError;
use super::location::postgres_place;
use super::open_error::{OpenError, cause};

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const INDEX_IN_MEMORY: &str = "vfs=unix-excl";

/// Keeps other servers off a SQLite file until it is dropped or its process ends.
pub struct DatabaseLock {
    _lock: Option<File>,
}

/// PostgreSQL may be shared, so claiming it always succeeds.
pub fn claim_database(url: &str) -> Result<DatabaseLock, OpenError> {
    let Some(file) = sqlite_file(url)? else { return Ok(DatabaseLock { _lock: None }) };
    // The lock is a separate file, since closing any handle of the database would drop SQLite's locks on it.
    let mut name = file.canonicalize().unwrap_or(file).into_os_string();
    name.push("-lock");
    let lock = File::options().create(true).append(true).read(true).open(name).map_err(OpenError::Lock)?;
    match lock.try_lock() {
        Ok(()) => Ok(DatabaseLock { _lock: Some(lock) }),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(OpenError::Lock(error)),
    }
}

/// Tries once to connect. Unlike a pool, it reports why that failed.
pub(crate) async fn connect_once(url: &str) -> Result<AnyConnection, OpenError> {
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

/// Returns a URL by which the database can be read even on a full disk. SQLite keeps the index of its log in a file.
/// With no room for that it can keep it in memory instead, at the price of shutting other processes out.
pub(crate) async fn readable_url(url: &str) -> Result<String, OpenError> {
    let Some(file) = sqlite_file(url)?.filter(|file| file.exists()) else { return Ok(url.to_owned()) };
    let mut connection = connect_once(&read_only(&file)).await?;
    let read = connection.execute("SELECT COUNT(*) FROM sqlite_master").await;
    connection.close().await.ok();
    if !read.is_err_and(|error| StoreError::unsaved(&error) == StoreError::DiskFull) {
        return Ok(url.to_owned());
    }
    tracing::warn!("the disk is full, so no other process can open the database until this one ends");
    Ok(format!("{}&{INDEX_IN_MEMORY}", sqlite_url(&file)))
}

fn read_only(file: &Path) -> String {
    sqlite_url(file).replace("?mode=rwc", "?mode=ro")
}

/// A connection that leaves a SQLite file as it is, or `None` if there is no such file yet.
pub(crate) async fn connect_read_only(url: &str) -> Result<Option<AnyConnection>, OpenError> {
    match sqlite_file(url)? {
        Some(file) if !file.exists() => Ok(None),
        // An index in memory takes a lock that only a writer can have.
        Some(file) if !url.ends_with(INDEX_IN_MEMORY) => connect_once(&read_only(&file)).await.map(Some),
        _ => connect_once(url).await.map(Some),
    }
}

pub(crate) async fn connect(url: &str, connections: u32) -> Result<AnyPool, OpenError> {
    sqlx::any::install_default_drivers();
    let kind = Backend::of(url)?;
    let options = match kind {
        Backend::Sqlite => AnyPoolOptions::new().test_before_acquire(false),
        // PostgreSQL may have restarted since the connection was last used.
        Backend::Postgres => AnyPoolOptions::new().test_before_acquire(true).acquire_timeout(CONNECT_TIMEOUT),
    };
    let options = options.max_connections(connections).after_connect(move |connection, _| {
        Box::pin(async move { connection.execute(kind.settings()).await.map(drop) })
    });
    Ok(options.connect(url).await?)
}
