//! The database. All SQL is in this module, and is meant to run unchanged on SQLite and PostgreSQL.

/// A statement that fails its whole write with [`Failure::Conflict`] if the SQL condition holds at that point.
macro_rules! conflict_if {
    ($condition:literal) => {
        sqlx::query(concat!("INSERT INTO tripwire (singleton) SELECT 1 WHERE ", $condition))
    };
}

mod addresses;
mod admin;
mod audit;
mod chat;
mod cities;
mod devices;
mod directory;
mod erasure;
mod following;
mod invitations;
mod links;
mod notes;
mod outbox;
mod people;
mod preferences;
mod profile;
mod records;
mod replays;
mod rights;
mod schedules;
mod select;
mod setups;
mod sign_up;
mod site_keys;
mod tidings;
mod writer;

use std::path::Path;

use alibi_view::{Message, Millis, Problem};
use sqlx::any::{AnyArguments, AnyPoolOptions};
use sqlx::{Any, AnyPool, Executor, query, query_scalar};

pub(crate) use cities::Listing;
pub(crate) use directory::Shelf;
pub(crate) use invitations::Sent;
pub(crate) use outbox::{Fate, Filed, Posted};
pub(crate) use people::Credentials;
pub(crate) use tidings::{Delivery, DueTiding};

use crate::Time;
use select::Select;
use writer::Writer;

const READERS: u32 = 4;

type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

/// Statements that are committed together or not at all.
#[derive(Default)]
pub(crate) struct Write(Vec<Statement>);

impl Write {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot open the database: {0}")]
    Connect(#[from] sqlx::Error),
    #[error("cannot bring the database up to date: {0}")]
    Migrate(#[from] sqlx::migrate::MigrateError),
    #[error("cannot write to the database")]
    Unwritable,
}

/// What went wrong in the store. The cause has been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A unique key was taken.
    Conflict,
    Unsaved,
    Unread,
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "cannot read the database");
        Self::Unread
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        // The error's own text may quote a role.
        tracing::error!(kind = ?error.classify(), column = error.column(), "a stored value has the wrong form");
        Self::Unread
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Conflict | Failure::Unsaved => Message::new("problem.not_saved").into(),
            Failure::Unread => Message::new("problem.not_read").into(),
        }
    }
}

/// The address of the SQLite database in `file`, which is created if it is missing.
pub fn sqlite_url(file: &Path) -> String {
    let path = file.to_string_lossy();
    let path = percent_encoding::utf8_percent_encode(&path, percent_encoding::NON_ALPHANUMERIC);
    format!("sqlite:{path}?mode=rwc")
}

pub(crate) struct Store {
    readers: AnyPool,
    writer: Writer,
}

impl Store {
    pub async fn open(url: &str, time: Time) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let pen = connect(url, 1).await?;
        sqlx::migrate!("../../migrations/sqlite").run(&pen).await?;
        let store = Self { readers: connect(url, READERS).await?, writer: Writer::start(pen, time.clone()) };
        store.note_outage(time.now()).await.map_err(|_| OpenError::Unwritable)?;
        Ok(store)
    }

    pub async fn close(&self) {
        self.beat().await;
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Returns once `write` is on the disk.
    pub async fn commit(&self, write: Write) -> Result<(), Failure> {
        self.writer.commit(write).await
    }

    /// Notes that the server is up, as every commit does. A missed beat only makes an outage seem longer.
    pub async fn beat(&self) {
        self.commit(Write::default()).await.ok();
    }

    pub async fn last_beat(&self) -> Result<Option<Millis>, Failure> {
        Ok(query_scalar("SELECT beat FROM heartbeat").fetch_one(&self.readers).await?)
    }

    /// Moves every live city's deadline by the length of the outage. Each city journals what it is owed when it is next loaded.
    async fn note_outage(&self, now: Millis) -> Result<(), Failure> {
        let outage = self.last_beat().await?.map_or(0, |beat| now - beat).max(0);
        let postpone =
            query("UPDATE cities SET due = due + $1, owed = owed + $1 WHERE due IS NOT NULL AND scheduled = 0")
                .bind(outage);
        self.commit(Write(vec![postpone])).await
    }
}

async fn connect(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().max_connections(connections).test_before_acquire(false);
    let options = options.after_connect(|connection, _| {
        Box::pin(async move {
            if connection.backend_name() == "SQLite" {
                // With anything less than FULL, a power cut can undo a commit.
                connection.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL").await?;
            }
            Ok(())
        })
    });
    options.connect(url).await
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no map whose keys JSON cannot hold")
}

/// A pattern for `LIKE $n ESCAPE '!'`.
fn containing(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

fn sql_count(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
