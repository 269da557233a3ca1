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
mod backup;
mod chat;
mod cities;
mod database;
mod devices;
mod directory;
mod erasure;
mod following;
mod invitations;
mod links;
mod notes;
mod nul;
mod outbox;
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
mod writer;

use alibi_view::{Message, Millis, Problem};
use sqlx::any::AnyArguments;
use sqlx::{Any, query, query_scalar};

pub use backup::{BackupError, FileFault, back_up, restore};
pub(crate) use cities::Listing;
pub(crate) use database::Kind;
pub use database::{Claim, OpenError, claim_database, sqlite_url};
pub(crate) use directory::Shelf;
pub(crate) use invitations::Sent;
pub(crate) use outbox::{Fate, Filed, Posted};
pub(crate) use people::Credentials;
pub(crate) use tidings::{Delivery, DueTiding};

use crate::Time;
use database::connect;
use nul::Readers;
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

pub(crate) struct Store {
    pub kind: Kind,
    readers: Readers,
    writer: Writer,
}

impl Store {
    pub async fn open(url: &str, time: Time) -> Result<Self, OpenError> {
        let pen = schema::migrate(url).await?;
        let readers = Readers(connect(url, READERS).await?);
        let store = Self { kind: Kind::of(url)?, readers, writer: Writer::start(pen, time.clone()) };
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
