//! Restoring a backup, in one transaction that also makes the tables.

use std::fs::File;
use std::path::Path;

use alibi_protocol::Millis;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query};

use super::deliveries;
use super::error::{BackupError, BackupFileError};
use super::file::{BackupCell, BackupLine, BackupReader};
use super::packs::folder_packs;
use super::tables::{TableSchema, tables};
use crate::db::{
    Backend, OpenError, Schema, cause, claim_database, connect_once, connect_read_only, orphans, prepare, table_names,
};

const ROWS_PER_INSERT: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct RestoreOptions<'a> {
    /// Up to when the old site may have gone on sending. `None` if it has not run since the backup.
    pub sent_until: Option<Millis>,
    /// The folder of the site's own language packs.
    pub packs: Option<&'a Path>,
}

#[derive(Debug)]
pub struct Restored {
    pub rows: u64,
    /// They were queued, and now wait for an admin.
    pub mails_held: u64,
}

/// If it fails, the database is as empty as it was.
pub async fn restore(database_url: &str, path: &Path, how: RestoreOptions<'_>) -> Result<Restored, BackupError> {
    Schema::current().restore(database_url, path, how).await
}

impl Schema {
    /// As [`restore`], for this schema.
    pub async fn restore(
        &self,
        database_url: &str,
        path: &Path,
        how: RestoreOptions<'_>,
    ) -> Result<Restored, BackupError> {
        let kind = Backend::of(database_url)?;
        let file = open_checked(self, path, kind)?;
        if let Some(mut connection) = connect_read_only(database_url).await? {
            let empty = check_empty(self, &mut connection, kind).await;
            connection.close().await.ok();
            empty?;
        }
        let _claim = claim_database(database_url)?;
        let mut connection = connect_once(database_url).await?;
        let restored = fill(self, &mut connection, kind, &file, how).await;
        connection.close().await.ok();
        restored
    }
}

/// Reads the whole file once, so that a bad one is refused before any database is opened.
fn open_checked(schema: &Schema, path: &Path, kind: Backend) -> Result<File, BackupFileError> {
    if !path.metadata()?.is_file() {
        return Err(BackupFileError::NotPlain);
    }
    let file = File::open(path)?;
    let (mut reader, header) = BackupReader::begin(&file)?;
    while !matches!(reader.line()?, BackupLine::End { .. }) {}
    match schema.migrator(kind).iter().any(|migration| migration.version >= header.schema) {
        true => Ok(file),
        false => Err(BackupFileError::Newer(header.release)),
    }
}

async fn check_empty(schema: &Schema, connection: &mut AnyConnection, kind: Backend) -> Result<(), BackupError> {
    if !table_names(connection, kind).await?.is_empty() {
        return Err(BackupError::NotEmpty);
    }
    // This also checks the database's encoding.
    schema.version(connection, kind).await?;
    Ok(())
}

async fn fill(
    schema: &Schema,
    connection: &mut AnyConnection,
    kind: Backend,
    file: &File,
    how: RestoreOptions<'_>,
) -> Result<Restored, BackupError> {
    let (mut reader, header) = BackupReader::begin(file)?;
    prepare(connection, kind).await?;
    check_empty(schema, connection, kind).await?;

    let mut transaction = connection.begin().await?;
    // An older backup goes into the schema that it was made with, which is then brought up to date.
    schema.migrator(kind).run_to(header.schema, &mut *transaction).await.map_err(OpenError::from)?;
    let (mut count, mut line) = (0, reader.line()?);
    for table in tables(schema, header.schema).await? {
        if !matches!(&line, BackupLine::Table { table: name, columns } if *name == table.name && *columns == table.column_names())
        {
            return Err(reader.damage(format!("expected the table {} as this release has it", table.name)).into());
        }
        // Migrations put in some rows of their own.
        transaction.execute(AssertSqlSafe(format!(r#"DELETE FROM "{}""#, table.name))).await?;
        let mut rows = Vec::new();
        line = loop {
            match reader.line()? {
                BackupLine::Row(cells) if fits(&table, &cells) => rows.push(cells),
                BackupLine::Row(_) => return Err(reader.damage(format!("the row does not fit {}", table.name)).into()),
                next => break next,
            }
            count += 1;
            if rows.len() == ROWS_PER_INSERT {
                insert(&mut transaction, &table, std::mem::take(&mut rows), &reader).await?;
            }
        };
        insert(&mut transaction, &table, rows, &reader).await?;
        if kind == Backend::Postgres {
            resume_numbering(&mut transaction, &table).await?;
        }
    }
    if !matches!(line, BackupLine::End { .. }) {
        return Err(reader.damage("this release has no such table").into());
    }
    if let Some(table) = orphans(&mut transaction, kind).await?.pop() {
        return Err(reader.damage(format!("a row of {table} breaks a foreign key constraint")).into());
    }
    schema.apply(&mut transaction, kind).await?;
    for (file, content) in folder_packs(how.packs) {
        // As an upload it would hide later edits of the file.
        let twin = query("DELETE FROM packs WHERE file = $1 AND content = $2");
        twin.bind(file).bind(content).execute(&mut *transaction).await?;
    }
    let mails_held = match how.sent_until {
        Some(now) => deliveries::hold(&mut transaction, now).await?,
        None => 0,
    };
    transaction.commit().await?;
    Ok(Restored { rows: count, mails_held })
}

fn fits(table: &TableSchema, cells: &[BackupCell]) -> bool {
    cells.len() == table.columns.len()
        && cells.iter().zip(&table.columns).all(|(cell, column)| match cell {
            BackupCell::Null => true,
            BackupCell::Number(_) => !column.is_text,
            BackupCell::Text(_) => column.is_text,
        })
}

async fn insert(
    connection: &mut AnyConnection,
    table: &TableSchema,
    rows: Vec<Vec<BackupCell>>,
    reader: &BackupReader<'_>,
) -> Result<(), BackupError> {
    if rows.is_empty() {
        return Ok(());
    }
    let width = table.columns.len();
    let places: Vec<_> = (1..=rows.len() * width).map(|place| format!("${place}")).collect();
    let values: Vec<_> = places.chunks(width).map(|row| format!("({})", row.join(", "))).collect();
    let sql = format!(r#"INSERT INTO "{}" ({}) VALUES {}"#, table.name, table.column_list(), values.join(", "));
    let cells = rows.into_iter().flat_map(|row| row.into_iter().zip(&table.columns));
    let insert = cells.fold(query(AssertSqlSafe(sql)), |insert, (cell, column)| match cell {
        BackupCell::Number(number) => insert.bind(number),
        BackupCell::Text(text) => insert.bind(text),
        BackupCell::Null if column.is_text => insert.bind(None::<String>),
        BackupCell::Null => insert.bind(None::<i64>),
    });
    match insert.execute(connection).await {
        Ok(_) => Ok(()),
        Err(error) if error.as_database_error().is_some_and(|it| it.kind() != sqlx::error::ErrorKind::Other) => {
            Err(reader.damage(cause(&error)).into())
        }
        Err(error) => Err(error.into()),
    }
}

/// Moves PostgreSQL's sequences past the restored rows. SQLite goes on from the highest number by itself.
async fn resume_numbering(connection: &mut AnyConnection, table: &TableSchema) -> sqlx::Result<()> {
    for column in table.columns.iter().filter(|column| column.is_serial) {
        let (table, column) = (&table.name, &column.name);
        let sql =
            format!(r#"SELECT setval(pg_get_serial_sequence('{table}', '{column}'), MAX("{column}")) FROM "{table}""#);
        connection.execute(AssertSqlSafe(sql)).await?;
    }
    Ok(())
}
