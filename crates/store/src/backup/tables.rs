//! The tables of a schema. They are found by building it in memory, so that none is forgotten and no other program's is
//! included.

use sqlx::{AnyConnection, Connection, query_as, query_scalar};

use crate::db::{Backend, MIGRATIONS_TABLE, OpenError, Schema, connect_once, table_names};

pub struct TableSchema {
    pub name: String,
    pub columns: Vec<ColumnSchema>,
    /// The tables that its foreign keys point to.
    parents: Vec<String>,
}

pub struct ColumnSchema {
    pub name: String,
    pub is_text: bool,
    /// The database numbers it.
    pub is_serial: bool,
}

impl TableSchema {
    pub fn column_names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    pub fn column_list(&self) -> String {
        format!(r#""{}""#, self.column_names().join(r#"", ""#))
    }
}

/// Lists the tables as of the migration `version`, each after its parents.
pub async fn tables(schema: &Schema, version: i64) -> Result<Vec<TableSchema>, OpenError> {
    let mut model = connect_once("sqlite::memory:").await?;
    schema.migrator(Backend::Sqlite).run_to(version, &mut model).await?;
    let mut waiting = Vec::new();
    for name in table_names(&mut model, Backend::Sqlite).await? {
        if name != MIGRATIONS_TABLE {
            waiting.push(describe(&mut model, name).await?);
        }
    }
    model.close().await?;

    // The version numbers come last, since filling the other tables raises them.
    waiting.sort_by_key(|table| table.name == "editions");
    let mut ordered: Vec<TableSchema> = Vec::new();
    while !waiting.is_empty() {
        let placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting.iter().position(|table| table.parents.iter().all(placed));
        ordered.push(waiting.remove(next.expect("the schema's foreign keys form no circle")));
    }
    Ok(ordered)
}

async fn describe(model: &mut AnyConnection, name: String) -> sqlx::Result<TableSchema> {
    let columns = query_as("SELECT name, type FROM pragma_table_info($1) ORDER BY cid").bind(&name);
    let columns: Vec<(String, String)> = columns.fetch_all(&mut *model).await?;
    let column =
        |(name, kind): (String, String)| ColumnSchema { name, is_text: kind == "TEXT", is_serial: kind == "INTEGER" };
    let parents = query_scalar(r#"SELECT "table" FROM pragma_foreign_key_list($1)"#).bind(&name);
    let parents = parents.fetch_all(model).await?;
    Ok(TableSchema { name, columns: columns.into_iter().map(column).collect(), parents })
}
