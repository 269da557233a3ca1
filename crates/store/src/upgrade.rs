//! Bringing a database up to date: a backup first, and then all migrations in one transaction that can lose no row.

use alibi_protocol::Millis;
use sqlx::{AnyConnection, Connection, Executor, query};

use crate::backup::Backups;
use crate::db::{Backend, OpenError, Schema, connect_once, prepare};
use crate::limits::NODE_LOST;

/// Nodes with an earlier schema do not notice an upgrade.
const FIRST_TO_STAND_DOWN: i64 = 3;

impl Schema {
    /// As [`Self::upgrade`], with no backup.
    pub async fn migrate(&self, url: &str) -> Result<(), OpenError> {
        self.upgrade(url, None, 0).await
    }

    /// Creates the tables, or brings them up to date. Nodes that start together take turns. `now` dates the backup.
    pub async fn upgrade(&self, url: &str, backups: Option<&Backups>, now: Millis) -> Result<(), OpenError> {
        // One that is refused stays untouched.
        self.version_at(url).await?;
        let mut connection = connect_once(url).await?;
        let done = self.upgrade_in_turn(&mut connection, url, backups, now).await;
        // This ends its locks.
        connection.close().await.ok();
        done
    }

    async fn upgrade_in_turn(
        &self,
        connection: &mut AnyConnection,
        url: &str,
        backups: Option<&Backups>,
        now: Millis,
    ) -> Result<(), OpenError> {
        let kind = Backend::of(url)?;
        prepare(connection, kind).await?;
        let version = self.version(connection, kind).await?;
        if version == Some(self.latest()) {
            // It writes nothing, and compares the checksums.
            return self.run(connection, kind).await;
        }
        if let Some(version) = version {
            if kind == Backend::Postgres {
                stop_writers(connection, version).await?;
            }
            if let Some(backups) = backups {
                let file = backups.save_before_upgrade(url, version, now).await?;
                tracing::info!(file = %file.display(), "backed up before the upgrade");
            }
        }
        let mut transaction = connection.begin().await?;
        self.apply(&mut transaction, kind).await?;
        transaction.commit().await?;
        if kind == Backend::Sqlite && version.is_some() {
            // Earlier releases left deleted data in the file. With no room for this, the site opens all the same.
            connection.execute("VACUUM").await.ok();
        }
        Ok(())
    }
}

/// Takes the writers' lock until the connection closes, so that the backup lacks nothing.
async fn stop_writers(connection: &mut AnyConnection, version: i64) -> Result<(), OpenError> {
    let serving = query(concat!("SELECT id FROM nodes WHERE seen > ", postgres_now!(), " - $1")).bind(NODE_LOST);
    if version < FIRST_TO_STAND_DOWN && serving.fetch_optional(&mut *connection).await?.is_some() {
        return Err(OpenError::OldNodes);
    }
    connection.execute("DO 'BEGIN PERFORM pg_advisory_lock(8); END'").await?;
    Ok(())
}
