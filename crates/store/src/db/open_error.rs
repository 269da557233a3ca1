//! Why a database cannot be opened.

use std::path::PathBuf;

use sqlx::migrate::MigrateError;

/// No message holds the URL, since that may contain a password.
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

/// Returns an error's message without sqlx's preamble.
pub fn cause(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        sqlx::Error::PoolTimedOut => "no connection could be had in time".to_owned(),
        error => error.to_string(),
    }
}
