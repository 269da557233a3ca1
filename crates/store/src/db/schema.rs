//! The migrations, and what a database says of its own tables.

use std::sync::LazyLock;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, SqlSafeStr, query_scalar};

use super::backend::Backend;
use super::open_error::OpenError;

pub(crate) const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
static CURRENT: LazyLock<Schema> = LazyLock::new(|| {
    let migrator = |files: &[(i64, &'static str, &str)]| {
        Migrator::with_migrations(files.iter().map(|&(number, about, sql)| migration(number, about, sql)).collect())
    };
    Schema {
        sqlite: migrator(include!(concat!(env!("OUT_DIR"), "/sqlite.rs"))),
        postgres: migrator(include!(concat!(env!("OUT_DIR"), "/postgres.rs"))),
    }
});

/// The migrations of one release. A number stands for the same tables in both kinds of database.
pub struct Schema {
    sqlite: Migrator,
    postgres: Migrator,
}

impl Schema {
    /// The files in `migrations/`.
    pub fn current() -> &'static Self {
        &CURRENT
    }

    /// Returns the schema of an imagined later release, so that an upgrade can be tested before there is one.
    #[must_use]
    pub fn followed_by(&self, sql: &str) -> Self {
        let extend = |migrator: &Migrator| {
            let last = migrator.iter().map(|migration| migration.version).max().unwrap_or(0);
            Migrator::with_migrations(migrator.iter().cloned().chain([migration(last + 1, "later", sql)]).collect())
        };
        Self { sqlite: extend(&self.sqlite), postgres: extend(&self.postgres) }
    }

    /// Returns the schema of the earlier release whose last migration was `version`.
    #[must_use]
    pub fn up_to(&self, version: i64) -> Self {
        let cut = |migrator: &Migrator| {
            Migrator::with_migrations(migrator.iter().filter(|it| it.version <= version).cloned().collect())
        };
        Self { sqlite: cut(&self.sqlite), postgres: cut(&self.postgres) }
    }

    pub(crate) fn migrator(&self, kind: Backend) -> &Migrator {
        match kind {
            Backend::Sqlite => &self.sqlite,
            Backend::Postgres => &self.postgres,
        }
    }

    /// The number of its last migration.
    pub fn latest(&self) -> i64 {
        self.sqlite.iter().map(|migration| migration.version).max().unwrap_or(0)
    }

    /// The last migration that was applied, if any. It refuses a database that this release cannot use.
    pub(crate) async fn version(
        &self,
        connection: &mut AnyConnection,
        kind: Backend,
    ) -> Result<Option<i64>, OpenError> {
        if kind == Backend::Postgres {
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
        match applied.iter().all(|&version| self.migrator(kind).version_exists(version)) {
            true => Ok(applied.into_iter().max()),
            false => Err(OpenError::Newer),
        }
    }
}

pub(crate) async fn table_names(connection: &mut AnyConnection, kind: Backend) -> sqlx::Result<Vec<String>> {
    let names = query_scalar(match kind {
        Backend::Sqlite => {
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY 1"
        }
        Backend::Postgres => "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1",
    });
    names.fetch_all(connection).await
}

fn migration(number: i64, about: &'static str, sql: &str) -> Migration {
    // A database keeps the checksum of these bytes, and Git on Windows changes the ends of lines.
    let sql = AssertSqlSafe(sql.replace("\r\n", "\n")).into_sql_str();
    Migration::new(number, about.into(), MigrationType::Simple, sql, false)
}
