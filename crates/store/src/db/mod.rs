//! Connections, migrations and the one task that writes.

mod backend;
mod batch;
mod bulk;
mod connect;
mod error;
mod location;
mod migrate;
mod nul;
mod open_error;
mod outage;
mod readers;
mod schema;
mod sql;
mod sync;
mod watchdog;
mod write;
mod writer;

pub(crate) use backend::Backend;
pub use backend::sqlite_url;
pub(crate) use bulk::Bulk;
pub use connect::{DatabaseLock, claim_database};
pub(crate) use connect::{connect, connect_once, connect_read_only, readable_url};
pub use error::StoreError;
pub use location::describe_database;
pub(crate) use location::warn_of_unknown_parameters;
pub(crate) use migrate::{orphans, prepare};
pub use open_error::{OpenError, cause};
pub(crate) use readers::Readers;
pub use schema::Schema;
pub(crate) use schema::{MIGRATIONS_TABLE, table_names};
pub use sql::json;
pub(crate) use sql::{Statement, containing, sql_count};
pub(crate) use watchdog::Watchdog;
pub(crate) use write::Values;
pub use write::Write;
pub(crate) use writer::Writer;
