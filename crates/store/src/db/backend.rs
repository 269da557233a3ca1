//! The two kinds of database.

use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

use super::open_error::OpenError;

/// With anything less than FULL, or on macOS without `fullfsync`, a power cut can undo a commit.
const SQLITE_SETTINGS: &str =
    "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
/// What we rely on, whatever the cluster's defaults are. A stricter `synchronous_commit` is left as it is.
const POSTGRES_SETTINGS: &str = "SET client_min_messages = warning; SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

impl Backend {
    pub fn of(url: &str) -> Result<Self, OpenError> {
        match Url::parse(url).as_ref().map(Url::scheme) {
            Ok("sqlite") => Ok(Self::Sqlite),
            Ok("postgres" | "postgresql") => Ok(Self::Postgres),
            _ => Err(OpenError::NoUrl),
        }
    }

    pub(crate) fn settings(self) -> &'static str {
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
    Ok(match Backend::of(url)? {
        Backend::Sqlite => Some(url.parse::<SqliteConnectOptions>()?.get_filename().to_owned()),
        Backend::Postgres => None,
    })
}
