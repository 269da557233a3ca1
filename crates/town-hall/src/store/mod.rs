//! The database. All SQL is in this module, and is meant to run unchanged on SQLite and PostgreSQL.

/// A statement that fails its whole write with [`Failure::Conflict`] if the SQL condition holds at that point.
macro_rules! conflict_if {
    ($condition:literal) => {
        sqlx::query(concat!("INSERT INTO tripwire (singleton) SELECT 1 WHERE ", $condition))
    };
}

/// In SQL, the time that a row of `cities` has lost to outages and has yet to get back.
macro_rules! owed {
    () => {
        "CASE WHEN scheduled = 0 THEN (SELECT downtime FROM heartbeat) - cities.downtime ELSE 0 END"
    };
}

macro_rules! postgres_now {
    () => {
        "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
    };
}

mod addresses;
mod admin;
mod audit;
mod backup;
mod bulk;
mod chat;
mod cities;
mod damage;
mod database;
mod devices;
mod directory;
mod erasure;
mod following;
mod heartbeat;
mod invitations;
mod links;
mod nodes;
mod notes;
mod nul;
mod outbox;
mod packs;
mod people;
mod preferences;
mod profile;
mod records;
mod replays;
mod rights;
mod schedules;
mod schema;
mod select;
mod setups;
mod sign_up;
mod site_keys;
mod tidings;
mod write;
mod writer;

use alibi_view::{Message, Problem};
use sqlx::Any;
use sqlx::any::AnyArguments;

pub use backup::{BackupError, FileFault, back_up, restore};
pub(crate) use cities::{Head, Listing};
pub(crate) use database::Kind;
pub use database::{Claim, OpenError, claim_database, sqlite_url};
pub(crate) use directory::Shelf;
pub(crate) use heartbeat::Pulse;
pub(crate) use invitations::Sent;
pub(crate) use outbox::{Fate, Filed, Posted};
pub(crate) use people::{Bearer, Credentials};
pub(crate) use tidings::{Delivery, DueTiding};
pub(crate) use write::Write;

use crate::secrets;
use database::connect;
use nul::Readers;
use select::Select;
use writer::Writer;

const READERS: u32 = 4;

type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

/// What went wrong in the store. The cause has been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A unique key was taken.
    Conflict,
    Unsaved,
    DiskFull,
    /// It may or may not have been committed.
    Unconfirmed,
    Unread,
    NoCity,
    /// A city's snapshot or journal cannot be read.
    Damaged,
    /// It was found damaged before.
    SetAside,
}

impl Failure {
    /// For a write that is known not to have been committed.
    fn unsaved(error: &sqlx::Error) -> Self {
        // SQLITE_FULL; IOERR_WRITE and IOERR_SHMSIZE, which a quota gives; and PostgreSQL's disk_full.
        const NO_ROOM: [&str; 4] = ["13", "778", "4874", "53100"];
        let code = error.as_database_error().and_then(|error| error.code());
        if code.is_some_and(|code| NO_ROOM.contains(&&*code)) { Self::DiskFull } else { Self::Unsaved }
    }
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
            Failure::DiskFull => Message::new("problem.disk_full").into(),
            Failure::Unconfirmed => Message::new("problem.unconfirmed").into(),
            Failure::Unread => Message::new("problem.not_read").into(),
            Failure::NoCity => Message::new("problem.no_such_city").into(),
            Failure::Damaged | Failure::SetAside => Message::new("problem.city_damaged").into(),
        }
    }
}

pub(crate) struct Store {
    pub kind: Kind,
    readers: Readers,
    writer: Writer,
    /// This process, among those that share the database.
    node: String,
}

impl Store {
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let pen = schema::migrate(url).await?;
        let readers = Readers(connect(url, READERS).await?);
        let kind = Kind::of(url)?;
        Ok(Self { kind, readers, writer: Writer::start(pen, kind), node: secrets::id() })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Returns once `write` is on the disk.
    pub async fn commit(&self, write: Write) -> Result<(), Failure> {
        self.writer.commit(write).await
    }

    /// Whether other nodes may be serving from it.
    pub fn is_shared(&self) -> bool {
        self.kind == Kind::Postgres
    }

    /// It rises with each commit of this process that could have changed more than a city.
    pub fn unusual_commits(&self) -> u64 {
        self.writer.unusual_commits()
    }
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
