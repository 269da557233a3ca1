//! Running migrations, and checking that they lose no row.

use std::collections::BTreeMap;

use sqlx::migrate::{Migrate, MigrateError};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query_scalar};

use super::backend::Backend;
use super::connect::connect_read_only;
use super::open_error::OpenError;
use super::pack_migration::{self, migrate_packs};
use super::schema::{Schema, table_names};

impl Schema {
    /// The last migration of the database at `url`, if it has a site.
    pub async fn version_at(&self, url: &str) -> Result<Option<i64>, OpenError> {
        let Some(mut connection) = connect_read_only(url).await? else { return Ok(None) };
        let version = self.version(&mut connection, Backend::of(url)?).await;
        connection.close().await.ok();
        version
    }

    /// Runs the pending migrations, in a transaction on a connection that has been through [`prepare`].
    pub(crate) async fn apply(&self, connection: &mut AnyConnection, kind: Backend) -> Result<(), OpenError> {
        let from = self.version(connection, kind).await?;
        if from.is_none() || from == Some(self.latest()) {
            return self.run(connection, kind).await;
        }
        let (before, orphans_before) = (row_counts(connection, kind).await?, orphans(connection, kind).await?.len());
        self.run(connection, kind).await?;
        if from <= Some(pack_migration::NEEDED_UP_TO) {
            migrate_packs(connection).await?;
        }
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
    fn deletes_from(&self, table: &str, kind: Backend, from: Option<i64>) -> bool {
        self.migrator(kind).iter().filter(|migration| Some(migration.version) > from).any(|migration| {
            let words: Vec<_> = migration.sql.as_str().split([' ', '\n', ';']).collect();
            words.windows(3).any(|words| words == ["DELETE", "FROM", table])
        })
    }

    pub(crate) async fn run(&self, connection: &mut AnyConnection, kind: Backend) -> Result<(), OpenError> {
        self.migrator(kind).run(connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            error => error.into(),
        })
    }
}

/// Until the connection closes, a node that starts waits for it.
pub(crate) async fn prepare(connection: &mut AnyConnection, kind: Backend) -> Result<(), OpenError> {
    connection.execute(kind.settings()).await?;
    connection
        .execute(match kind {
            // Or dropping a table to rebuild it would cascade. Inside a transaction this does nothing.
            Backend::Sqlite => "PRAGMA foreign_keys = OFF",
            Backend::Postgres => "SET statement_timeout = 0; SET lock_timeout = 0",
        })
        .await?;
    Ok(connection.lock().await?)
}

async fn row_counts(connection: &mut AnyConnection, kind: Backend) -> sqlx::Result<BTreeMap<String, i64>> {
    let mut counts = BTreeMap::new();
    let mut names = table_names(connection, kind).await?;
    if kind == Backend::Postgres {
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
pub(crate) async fn orphans(connection: &mut AnyConnection, kind: Backend) -> sqlx::Result<Vec<String>> {
    match kind {
        Backend::Sqlite => query_scalar(r#"SELECT "table" FROM pragma_foreign_key_check"#).fetch_all(connection).await,
        Backend::Postgres => Ok(Vec::new()),
    }
}
