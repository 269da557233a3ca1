//! Getting deleted data out of SQLite's files. `secure_delete` has zeroed the cells, but copies may remain.

use sqlx::{AnyConnection, Connection, Executor, Row, query, query_scalar};

use crate::db::{Backend, OpenError, connect_once};
use crate::handle::Store;

/// Writers wait for a `VACUUM`, so a larger file gets one only with an upgrade.
const MOST_BYTES_VACUUMED: i64 = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purge {
    /// Empties the write-ahead log, which has the pages as they were.
    Log,
    /// Also removes the few copies that SQLite leaves in a page when it moves a row to another.
    Whole,
}

impl Store {
    /// Returns whether it is done. It gives way to a long read, such as a backup.
    pub async fn purge(&self, purge: Purge) -> bool {
        if self.kind != Backend::Sqlite {
            return true;
        }
        let Ok(mut connection) = connect_once(&self.url).await else { return false };
        let done = rewrite(&mut connection, purge).await;
        connection.close().await.ok();
        done.unwrap_or(false)
    }
}

async fn rewrite(connection: &mut AnyConnection, purge: Purge) -> Result<bool, OpenError> {
    connection.execute(Backend::Sqlite.settings()).await?;
    connection.execute("PRAGMA busy_timeout = 250; PRAGMA temp_store = MEMORY").await?;
    let bytes = query_scalar("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    let bytes: i64 = bytes.fetch_one(&mut *connection).await?;
    if purge == Purge::Whole && bytes <= MOST_BYTES_VACUUMED {
        connection.execute("VACUUM").await?;
    }
    let busy: i64 = query("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?.try_get(0)?;
    Ok(busy == 0)
}
