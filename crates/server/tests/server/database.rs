//! A database for one test: on PostgreSQL if `TEST_POSTGRES` names a cluster, as `tests/postgres.sh` does, else on SQLite.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use alibi_store::{Schema, sqlite_url};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;
use tokio::sync::OnceCell;

/// Copying it is quicker than migrating.
static TEMPLATE: OnceCell<(Database, String)> = OnceCell::const_new();

pub struct Database {
    pub url: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Cluster { name: String },
}

pub fn cluster() -> Option<String> {
    std::env::var("TEST_POSTGRES").ok()
}

impl Database {
    /// For a new site.
    pub async fn new() -> Self {
        if cluster().is_none() {
            return Self::sqlite();
        }
        let template = TEMPLATE.get_or_init(async || {
            let template = Self::postgres("").await;
            Schema::current().migrate(&template.url).await.unwrap();
            // The default before PostgreSQL 15, and half the work for so small a database.
            let quickly = "SELECT 'STRATEGY file_copy' WHERE current_setting('server_version_num')::int >= 150000";
            let strategy = template.sql(quickly).await.concat();
            (template, strategy)
        });
        let (Database { home: Home::Cluster { name }, .. }, strategy) = template.await else { unreachable!() };
        Self::postgres(&format!("TEMPLATE {name} {strategy}")).await
    }

    /// With no tables, of the kind that this run tests.
    pub async fn empty() -> Self {
        if cluster().is_some() { Self::postgres("").await } else { Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::with_prefix("alibi test?#").unwrap();
        Self { url: sqlite_url(&folder.path().join("alibi.db")), home: Home::Folder(folder) }
    }

    /// `options` are those of `CREATE DATABASE`.
    pub async fn postgres(options: &str) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let cluster = cluster().expect("run this under tests/postgres.sh");
        let name = format!("alibi_test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        run(&cluster, &format!("CREATE DATABASE {name} {options}")).await.unwrap();
        let mut url = url::Url::parse(&cluster).unwrap();
        url.set_path(&name);
        Self { url: url.into(), home: Home::Cluster { name } }
    }

    /// PostgreSQL has none.
    pub fn file(&self) -> Option<PathBuf> {
        if let Home::Folder(folder) = &self.home { Some(folder.path().join("alibi.db")) } else { None }
    }

    /// In the order of their names.
    pub async fn tables(&self) -> Vec<String> {
        self.sql(match self.home {
            Home::Folder(_) => "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1",
            Home::Cluster { .. } => "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' ORDER BY 1",
        })
        .await
    }

    /// As `table.column type`, whether it may be NULL, and whether it has a default. Sorted.
    pub async fn columns(&self) -> Vec<String> {
        let columns = self.sql(match self.home {
            Home::Folder(_) => {
                r#"SELECT t.name || '.' || c.name || ' ' || replace(lower(c.type), 'integer', 'bigint')
                       || iif(c."notnull" OR c.pk, ' NO', ' YES') || iif(c.dflt_value IS NULL, '', ' default')
                   FROM sqlite_master AS t JOIN pragma_table_info(t.name) AS c WHERE t.type = 'table'"#
            }
            Home::Cluster { .. } => {
                "SELECT table_name || '.' || column_name || ' ' || data_type || ' ' || is_nullable
                     || CASE WHEN column_default IS NULL THEN '' ELSE ' default' END
                 FROM information_schema.columns WHERE table_schema = 'public'"
            }
        });
        let mut columns = columns.await;
        columns.retain(|column| !column.starts_with("_sqlx_migrations."));
        columns.sort();
        columns
    }

    /// The first column of what it returns.
    pub async fn sql(&self, sql: &str) -> Vec<String> {
        run(&self.url, sql).await.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let (Home::Cluster { name }, Some(cluster)) = (&self.home, cluster()) {
            let sql = format!("DROP DATABASE {name} WITH (FORCE)");
            let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            std::thread::spawn(move || runtime().block_on(run(&cluster, &sql)).ok());
        }
    }
}

pub async fn run(url: &str, sql: &str) -> sqlx::Result<Vec<String>> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
    connection.close().await?;
    rows?.iter().map(|row| row.try_get(0)).collect()
}
