//! Bringing a database up to date: a backup first, and then all migrations in one transaction that can lose no row.

use std::collections::BTreeMap;

use sqlx::migrate::{Migrate, MigrateError};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query, query_scalar};

use super::database::{Kind, OpenError, dial, peek};
use super::nodes::NODE_LOST;
use super::schema::table_names;
use super::{Backups, Schema};

/// Nodes with an earlier schema do not notice an upgrade.
const FIRST_TO_STAND_DOWN: i64 = 3;

impl Schema {
    /// As [`Self::upgrade`], with no backup.
    pub async fn migrate(&self, url: &str) -> Result<(), OpenError> {
        self.upgrade(url, None).await
    }

    /// Creates the tables, or brings them up to date. Nodes that start together take turns.
    pub async fn upgrade(&self, url: &str, backups: Option<&Backups>) -> Result<(), OpenError> {
        // One that is refused stays untouched.
        self.version_at(url).await?;
        let mut connection = dial(url).await?;
        let done = self.upgrade_in_turn(&mut connection, url, backups).await;
        // This ends its locks.
        connection.close().await.ok();
        done
    }

    /// The last migration of the database at `url`, if it has a site.
    pub(crate) async fn version_at(&self, url: &str) -> Result<Option<i64>, OpenError> {
        let Some(mut connection) = peek(url).await? else { return Ok(None) };
        let version = self.version(&mut connection, Kind::of(url)?).await;
        connection.close().await.ok();
        version
    }

    async fn upgrade_in_turn(
        &self,
        connection: &mut AnyConnection,
        url: &str,
        backups: Option<&Backups>,
    ) -> Result<(), OpenError> {
        let kind = Kind::of(url)?;
        prepare(connection, kind).await?;
        let version = self.version(connection, kind).await?;
        if version == Some(self.latest()) {
            // It writes nothing, and compares the checksums.
            return self.run(connection, kind).await;
        }
        if let Some(version) = version {
            if kind == Kind::Postgres {
                stop_writers(connection, version).await?;
            }
            if let Some(backups) = backups {
                let file = backups.save_before_upgrade(url, version).await?;
                tracing::info!(file = %file.display(), "backed up before the upgrade");
            }
        }
        let mut transaction = connection.begin().await?;
        self.apply(&mut transaction, kind).await?;
        transaction.commit().await?;
        if kind == Kind::Sqlite && version.is_some() {
            // Earlier releases left deleted data in the file. With no room for this, the site opens all the same.
            connection.execute("VACUUM").await.ok();
        }
        Ok(())
    }

    /// Runs the pending migrations, in a transaction on a connection that has been through [`prepare`].
    pub(super) async fn apply(&self, connection: &mut AnyConnection, kind: Kind) -> Result<(), OpenError> {
        let from = self.version(connection, kind).await?;
        if from.is_none() || from == Some(self.latest()) {
            return self.run(connection, kind).await;
        }
        let (before, orphans_before) = (row_counts(connection, kind).await?, orphans(connection, kind).await?.len());
        self.run(connection, kind).await?;
        let after = row_counts(connection, kind).await?;
        for (table, rows) in before {
            // A table that was dropped for good is not in `after`.
            if after.get(&table).is_some_and(|&left| left < rows) && !self.deletes_from(&table, kind, from) {
                return Err(OpenError::LosesRows(table));
            }
        }
        let orphans = orphans(connection, kind).await?;
        orphans.get(orphans_before).map_or(Ok(()), |table| Err(OpenError::Orphans(table.clone())))
    }

    /// Whether a migration after `from` says so in as many words.
    fn deletes_from(&self, table: &str, kind: Kind, from: Option<i64>) -> bool {
        self.migrator(kind).iter().filter(|migration| Some(migration.version) > from).any(|migration| {
            let words: Vec<_> = migration.sql.as_str().split([' ', '\n', ';']).collect();
            words.windows(3).any(|words| words == ["DELETE", "FROM", table])
        })
    }

    async fn run(&self, connection: &mut AnyConnection, kind: Kind) -> Result<(), OpenError> {
        self.migrator(kind).run(connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            error => error.into(),
        })
    }
}

/// Until the connection closes, a node that starts waits for it.
pub(super) async fn prepare(connection: &mut AnyConnection, kind: Kind) -> Result<(), OpenError> {
    connection.execute(kind.settings()).await?;
    connection
        .execute(match kind {
            // Or dropping a table to rebuild it would cascade. Inside a transaction this does nothing.
            Kind::Sqlite => "PRAGMA foreign_keys = OFF",
            Kind::Postgres => "SET statement_timeout = 0; SET lock_timeout = 0",
        })
        .await?;
    Ok(connection.lock().await?)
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

async fn row_counts(connection: &mut AnyConnection, kind: Kind) -> sqlx::Result<BTreeMap<String, i64>> {
    let mut counts = BTreeMap::new();
    let mut names = table_names(connection, kind).await?;
    if kind == Kind::Postgres {
        // Another program's table may be closed to us.
        let own = query_scalar("SELECT tablename::text FROM pg_tables WHERE pg_has_role(tableowner, 'USAGE')");
        let own: Vec<String> = own.fetch_all(&mut *connection).await?;
        names.retain(|name| own.contains(name));
    }
    for table in names {
        let count = AssertSqlSafe(format!(r#"SELECT COUNT(*) FROM "{}""#, table.replace('"', r#""""#)));
        counts.insert(table, query_scalar(count).fetch_one(&mut *connection).await?);
    }
    Ok(counts)
}

/// The table of each row whose foreign key leads nowhere. PostgreSQL never lets there be one.
pub(super) async fn orphans(connection: &mut AnyConnection, kind: Kind) -> sqlx::Result<Vec<String>> {
    match kind {
        Kind::Sqlite => query_scalar(r#"SELECT "table" FROM pragma_foreign_key_check"#).fetch_all(connection).await,
        Kind::Postgres => Ok(Vec::new()),
    }
}
