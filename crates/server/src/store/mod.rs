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

/// In SQL, the entries of the audit log that are still sealed for the admin whose id is at this placeholder.
macro_rules! sealed_entries {
    ($admin:literal) => {
        concat!(
            "(SELECT entry FROM audit_seals AS seal JOIN cities ON cities.id = seal.city AND stage = 'running'
              WHERE NOT EXISTS (SELECT 1 FROM audit AS opened WHERE opened.city = seal.city
                  AND opened.deed = 'ui.deed.secrets_opened' AND opened.actor = ",
            $admin,
            "))"
        )
    };
}

macro_rules! postgres_now {
    () => {
        "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
    };
}

// The machinery.
mod backup;
mod bulk;
mod database;
mod failure;
mod format_1;
mod location;
mod nul;
mod outage;
mod purge;
mod readers;
mod schema;
mod select;
mod upgrade;
mod watchdog;
mod write;
mod writer;

// The statements, by subject.
mod addresses;
mod admin;
mod audit;
mod calendars;
mod chat;
mod cities;
mod damage;
mod devices;
mod directory;
mod erasure;
mod following;
mod heartbeat;
mod invitations;
mod links;
mod maintenance;
mod nodes;
mod notes;
mod outbox;
mod packs;
mod people;
mod preferences;
mod profile;
mod records;
mod replays;
mod rights;
mod seats;
mod setups;
mod sign_up;
mod site_keys;
mod tidings;

use std::sync::Arc;

use sqlx::Any;
use sqlx::any::AnyArguments;

pub use backup::{BackupError, Backups, FileFault, Restored, Restoring, back_up, restore};
pub(crate) use cities::{Head, Listing};
pub(crate) use database::Kind;
pub use database::{Claim, OpenError, claim_database, sqlite_url};
pub(crate) use directory::Shelf;
pub(crate) use failure::Failure;
pub(crate) use heartbeat::Pulse;
pub(crate) use invitations::Sent;
pub use location::describe_database;
pub(crate) use outbox::{Fate, Filed, Posted};
pub(crate) use people::{Bearer, Credentials};
pub(crate) use purge::Purge;
pub use schema::Schema;
pub(crate) use tidings::{Delivery, DueTiding};
pub(crate) use write::Write;

use crate::secrets;
use readers::Readers;
use select::Select;
use watchdog::Watchdog;
use writer::Writer;

type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

pub(crate) struct Store {
    kind: Kind,
    url: String,
    readers: Readers,
    writer: Writer,
    /// This process, among those that share the database.
    node: String,
}

impl Store {
    /// It creates or upgrades the tables.
    pub async fn open(url: &str, backups: Option<&Backups>) -> Result<Self, OpenError> {
        let kind = Kind::of(url)?;
        location::warn_of_unknown_parameters(url);
        let url = database::even_on_a_full_disk(url).await?;
        Schema::current().upgrade(&url, backups).await?;
        let (pen, watchdog) = (database::connect(&url, 1).await?, Arc::new(Watchdog::start(&url, kind)));
        let readers = Readers::open(&url, watchdog.clone()).await?;
        Ok(Self { kind, url, readers, writer: Writer::start(pen, kind, watchdog), node: secrets::id() })
    }

    /// By which this process can open it once more.
    pub fn url(&self) -> &str {
        &self.url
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

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no map whose keys JSON cannot hold")
}

/// A pattern for `LIKE $n ESCAPE '!'`.
fn containing(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

fn sql_count(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
