//! Making a backup, from one read that neither stops a server nor changes anything.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row, query, query_scalar};

use super::file::{Cell, Line, Reader, Scribe};
use super::packs::folder_packs;
use super::tables::{Table, tables};
use super::{BackupError, FileFault};
use crate::store::database::{even_on_a_full_disk, peek};
use crate::store::{Kind, Schema};

/// Their rows speak of running nodes, of which a restored site has none.
const FLEETING: [&str; 3] = ["nodes", "pages", "stirs"];

/// Returns the number of rows. The file appears whole or not at all, and only its owner can read it. `packs` is the
/// folder of the site's own language packs.
pub async fn back_up(
    database_url: &str,
    path: &Path,
    overwrite: bool,
    packs: Option<&Path>,
) -> Result<u64, BackupError> {
    let replacing = may_replace(path, overwrite)?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().prefix("alibi-").suffix(".partial").tempfile_in(folder);
    // The error's own text would name the draft.
    let draft = draft.map_err(|error| match error.kind() {
        ErrorKind::NotFound => FileFault::NoFolder,
        kind => FileFault::Io(kind.into()),
    })?;

    let mut connection = peek(&even_on_a_full_disk(database_url).await?).await?.ok_or(BackupError::NoSite)?;
    let rows = copy(&mut connection, Kind::of(database_url)?, draft.as_file(), folder_packs(packs)).await;
    connection.close().await.ok();
    let rows = rows?;

    let placed = if replacing { draft.persist(path) } else { draft.persist_noclobber(path) };
    placed.map_err(|failure| FileFault::Io(failure.error))?;
    // Not every system can open a folder, to put its new name on the disk.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(rows)
}

/// Whether there is a file to replace. An empty one, as `mktemp` leaves, needs no asking.
fn may_replace(path: &Path, overwrite: bool) -> Result<bool, FileFault> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(FileFault::NotPlain),
        Ok(found) if found.len() == 0 => Ok(true),
        Ok(_) if matches!(Reader::begin(&File::open(path)?), Err(FileFault::Foreign)) => Err(FileFault::Precious),
        Ok(_) if overwrite => Ok(true),
        Ok(_) => Err(FileFault::Exists),
    }
}

async fn copy(
    connection: &mut AnyConnection,
    kind: Kind,
    file: &File,
    mut packs: BTreeMap<String, String>,
) -> Result<u64, BackupError> {
    let one_moment = match kind {
        Kind::Sqlite => "BEGIN",
        Kind::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = 0",
    };
    connection.execute(one_moment).await?;
    let version = Schema::current().version(connection, kind).await?.ok_or(BackupError::NoSite)?;
    let mut scribe = Scribe::begin(file, version)?;
    // An upload hides the folder's file of that name.
    let uploads: Vec<String> = query_scalar("SELECT file FROM packs").fetch_all(&mut *connection).await?;
    packs.retain(|file, _| !uploads.contains(file));
    let mut count = 0;
    for table in tables(Schema::current(), version).await? {
        scribe.write(&Line::Table { table: table.name.clone(), columns: table.column_names() })?;
        if FLEETING.contains(&table.name.as_str()) {
            continue;
        }
        let mut columns = table.column_list();
        if table.name == "packs" {
            for (file, content) in &packs {
                scribe.write(&Line::Row(vec![Cell::Text(file.clone()), Cell::Text(content.clone())]))?;
                count += 1;
            }
        } else if table.name == "editions" && !packs.is_empty() {
            // A server reads no uploads while their edition is 0.
            columns = columns.replace(r#""packs""#, r#""packs" + 1"#);
        }
        let select = AssertSqlSafe(format!(r#"SELECT {columns} FROM "{}""#, table.name));
        let mut rows = query(select).fetch(&mut *connection);
        for number in 1_u64.. {
            let damaged = |key: &str| BackupError::DamagedRow(format!("row {number} of the table {}{key}", table.name));
            let row = match rows.try_next().await {
                Ok(Some(row)) => row,
                Ok(None) => break,
                Err(sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. }) => return Err(damaged("")),
                Err(error) => return Err(error.into()),
            };
            let cells = cells(&table, &row).map_err(|_| damaged(&key(&table, &row).unwrap_or_default()))?;
            scribe.write(&Line::Row(cells))?;
            count += 1;
        }
    }
    scribe.end()?;
    Ok(count)
}

fn key(table: &Table, row: &AnyRow) -> Option<String> {
    let value: String = row.try_get(0).ok()?;
    Some(format!(" ({} {value:?})", table.columns.first()?.name))
}

fn cells(table: &Table, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
    let cells = table.columns.iter().enumerate().map(|(place, column)| {
        Ok(match column.is_text {
            true => row.try_get::<Option<String>, _>(place)?.map_or(Cell::Null, Cell::Text),
            false => row.try_get::<Option<i64>, _>(place)?.map_or(Cell::Null, Cell::Number),
        })
    });
    cells.collect()
}
