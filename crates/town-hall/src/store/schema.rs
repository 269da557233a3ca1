//! The migrations, and what a database says of its own tables.

use std::sync::LazyLock;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, SqlSafeStr, query_scalar};

use super::database::{Kind, OpenError, connect, peek};

pub(super) const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

static SQLITE: LazyLock<Migrator> = LazyLock::new(|| migrator(include!(concat!(env!("OUT_DIR"), "/sqlite.rs"))));
static POSTGRES: LazyLock<Migrator> = LazyLock::new(|| migrator(include!(concat!(env!("OUT_DIR"), "/postgres.rs"))));

fn migrator(files: &[(i64, &'static str, &'static str)]) -> Migrator {
    let migration = |&(number, about, sql): &(i64, &'static str, &'static str)| {
        Migration::new(number, about.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(files.iter().map(migration).collect())
}

impl Kind {
    /// A number stands for the same schema in both kinds.
    pub(super) fn migrator(self) -> &'static Migrator {
        match self {
            Self::Sqlite => &SQLITE,
            Self::Postgres => &POSTGRES,
        }
    }
}

/// Brings the database up to date, and returns a pool of one connection. Nodes that start together take turns.
pub(super) async fn migrate(url: &str) -> Result<AnyPool, OpenError> {
    let kind = Kind::of(url)?;
    if let Some(mut connection) = peek(url).await? {
        let version = version(&mut connection, kind).await;
        connection.close().await.ok();
        version?;
    }
    let pool = connect(url, 1).await?;
    match kind.migrator().run(&pool).await {
        Ok(()) => Ok(pool),
        Err(error) => {
            // Its connection may still hold the migrator's lock.
            pool.close().await;
            Err(if matches!(error, MigrateError::VersionMissing(_)) { OpenError::Newer } else { error.into() })
        }
    }
}

/// The last migration that was applied, if any. It refuses a database that this release cannot use.
pub(super) async fn version(connection: &mut AnyConnection, kind: Kind) -> Result<Option<i64>, OpenError> {
    if kind == Kind::Postgres {
        let encoding = query_scalar("SELECT current_setting('server_encoding')");
        let encoding: String = encoding.fetch_one(&mut *connection).await?;
        if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
            return Err(OpenError::Encoding(encoding));
        }
    }
    if !table_names(connection, kind).await?.iter().any(|name| name == MIGRATIONS_TABLE) {
        return Ok(None);
    }
    let applied: Vec<i64> = query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(connection).await?;
    match applied.iter().all(|&version| kind.migrator().version_exists(version)) {
        true => Ok(applied.into_iter().max()),
        false => Err(OpenError::Newer),
    }
}

pub(super) async fn table_names(connection: &mut AnyConnection, kind: Kind) -> sqlx::Result<Vec<String>> {
    let names = query_scalar(match kind {
        Kind::Sqlite => "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY 1",
        Kind::Postgres => "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1",
    });
    names.fetch_all(connection).await
}
