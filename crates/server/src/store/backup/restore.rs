//! Restoring a backup, in one transaction that also makes the tables.

use std::fs::File;
use std::path::Path;

use alibi_protocol::Millis;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query};

use super::file::{Cell, Line, Reader};
use super::packs::folder_packs;
use super::tables::{Table, tables};
use super::{BackupError, FileFault, deliveries};
use crate::store::database::{cause, claim_database, dial, peek};
use crate::store::schema::table_names;
use crate::store::upgrade::{orphans, prepare};
use crate::store::{Kind, OpenError, Schema};

const ROWS_PER_INSERT: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Restoring<'a> {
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
pub async fn restore(database_url: &str, path: &Path, how: Restoring<'_>) -> Result<Restored, BackupError> {
    Schema::current().restore(database_url, path, how).await
}

impl Schema {
    /// As [`restore`], for this schema.
    pub async fn restore(&self, database_url: &str, path: &Path, how: Restoring<'_>) -> Result<Restored, BackupError> {
        let kind = Kind::of(database_url)?;
        let file = open_checked(self, path, kind)?;
        if let Some(mut connection) = peek(database_url).await? {
            let empty = check_empty(self, &mut connection, kind).await;
            connection.close().await.ok();
            empty?;
        }
        let _claim = claim_database(database_url)?;
        let mut connection = dial(database_url).await?;
        let restored = fill(self, &mut connection, kind, &file, how).await;
        connection.close().await.ok();
        restored
    }
}

/// Reads it all once, so that a bad file is refused before any database is opened.
fn open_checked(schema: &Schema, path: &Path, kind: Kind) -> Result<File, FileFault> {
    if !path.metadata()?.is_file() {
        return Err(FileFault::NotPlain);
    }
    let file = File::open(path)?;
    let (mut reader, heading) = Reader::begin(&file)?;
    while !matches!(reader.line()?, Line::End { .. }) {}
    match schema.migrator(kind).iter().any(|migration| migration.version >= heading.schema) {
        true => Ok(file),
        false => Err(FileFault::Newer(heading.release)),
    }
}

async fn check_empty(schema: &Schema, connection: &mut AnyConnection, kind: Kind) -> Result<(), BackupError> {
    if !table_names(connection, kind).await?.is_empty() {
        return Err(BackupError::NotEmpty);
    }
    // For the encoding.
    schema.version(connection, kind).await?;
    Ok(())
}

async fn fill(
    schema: &Schema,
    connection: &mut AnyConnection,
    kind: Kind,
    file: &File,
    how: Restoring<'_>,
) -> Result<Restored, BackupError> {
    let (mut reader, heading) = Reader::begin(file)?;
    prepare(connection, kind).await?;
    check_empty(schema, connection, kind).await?;

    let mut transaction = connection.begin().await?;
    // An older backup goes into the schema of its day, which is then brought up to date.
    schema.migrator(kind).run_to(heading.schema, &mut *transaction).await.map_err(OpenError::from)?;
    let (mut count, mut line) = (0, reader.line()?);
    for table in tables(schema, heading.schema).await? {
        if !matches!(&line, Line::Table { table: name, columns } if *name == table.name && *columns == table.column_names())
        {
            return Err(reader.damage(format!("expected the table {} as this release has it", table.name)).into());
        }
        // Migrations put in some rows of their own.
        transaction.execute(AssertSqlSafe(format!(r#"DELETE FROM "{}""#, table.name))).await?;
        let mut rows = Vec::new();
        line = loop {
            match reader.line()? {
                Line::Row(cells) if fits(&table, &cells) => rows.push(cells),
                Line::Row(_) => return Err(reader.damage(format!("the row does not fit {}", table.name)).into()),
                next => break next,
            }
            count += 1;
            if rows.len() == ROWS_PER_INSERT {
                insert(&mut transaction, &table, std::mem::take(&mut rows), &reader).await?;
            }
        };
        insert(&mut transaction, &table, rows, &reader).await?;
        if kind == Kind::Postgres {
            resume_numbering(&mut transaction, &table).await?;
        }
    }
    if !matches!(line, Line::End { .. }) {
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

fn fits(table: &Table, cells: &[Cell]) -> bool {
    cells.len() == table.columns.len()
        && cells.iter().zip(&table.columns).all(|(cell, column)| match cell {
            Cell::Null => true,
            Cell::Number(_) => !column.is_text,
            Cell::Text(_) => column.is_text,
        })
}

async fn insert(
    connection: &mut AnyConnection,
    table: &Table,
    rows: Vec<Vec<Cell>>,
    reader: &Reader<'_>,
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
        Cell::Number(number) => insert.bind(number),
        Cell::Text(text) => insert.bind(text),
        Cell::Null if column.is_text => insert.bind(None::<String>),
        Cell::Null => insert.bind(None::<i64>),
    });
    match insert.execute(connection).await {
        Ok(_) => Ok(()),
        Err(error) if error.as_database_error().is_some_and(|it| it.kind() != sqlx::error::ErrorKind::Other) => {
            Err(reader.damage(cause(&error)).into())
        }
        Err(error) => Err(error.into()),
    }
}

/// SQLite goes on from the highest number by itself.
async fn resume_numbering(connection: &mut AnyConnection, table: &Table) -> sqlx::Result<()> {
    for column in table.columns.iter().filter(|column| column.is_serial) {
        let (table, column) = (&table.name, &column.name);
        let sql =
            format!(r#"SELECT setval(pg_get_serial_sequence('{table}', '{column}'), MAX("{column}")) FROM "{table}""#);
        connection.execute(AssertSqlSafe(sql)).await?;
    }
    Ok(())
}
