//! The statements that take the rows of many cities at once. A statement costs far more than one more row in it.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use sqlx::{AssertSqlSafe, SqlSafeStr, SqlStr};

use super::write::{Step, Values};
use super::{Kind, Write};

/// Each count of rows is a prepared statement of its own, so there are few: up to `FEW`, and `MANY`.
const FEW: usize = 16;
const MANY: usize = 64;

/// In the order in which they run, which is the order in which one city stages any two that touch the same row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Bulk {
    Journal,
    Chat,
    ChatTurn,
    Listing,
    Snapshot,
    UntoldTiding,
    StaleTiding,
    StaleDeliveries,
    StaleLetters,
    Tiding,
    PageOpened,
    PageClosed,
}

impl Bulk {
    /// What stands before and after `VALUES (...), (...)`.
    fn sql(self) -> (&'static str, &'static str) {
        match self {
            Self::Journal => ("INSERT INTO journal (city, seq, happened, event)", ""),
            Self::Chat => ("INSERT INTO chat (city, n, room, line)", ""),
            Self::ChatTurn => ("INSERT INTO chat_turns (city, turn, last_line)", "ON CONFLICT DO NOTHING"),
            // Never an upsert, which could bring back a city that another node has deleted.
            Self::Listing => (
                "UPDATE cities SET changed = column2, is_open = column3, is_over = column4, card = column5,
                     due = column6, downtime = column7, scheduled = column8, name = column9, host = column10,
                     host_name = column11, stage = column12, door = column13, started = column14, ended = column15,
                     search = column16, expires = column17 FROM (",
                ") AS listing WHERE id = column1",
            ),
            Self::Snapshot => (
                "INSERT INTO snapshots (city, seq, version, state)",
                "ON CONFLICT (city) DO UPDATE SET seq = excluded.seq, version = excluded.version, state = excluded.state",
            ),
            Self::UntoldTiding => ("DELETE FROM tidings WHERE id IN (", ") AND due IS NOT NULL"),
            Self::StaleTiding => ("UPDATE tidings SET stale = column2 FROM (", ") AS withdrawn WHERE id = column1"),
            Self::StaleDeliveries => ("UPDATE deliveries SET due = NULL WHERE tiding IN (", ")"),
            Self::StaleLetters => (
                "UPDATE outbox SET state = 'dropped'
                 WHERE state IN ('queued', 'failed') AND id IN (SELECT letter FROM deliveries WHERE tiding IN (",
                "))",
            ),
            Self::Tiding => {
                ("INSERT INTO tidings (id, city, person, tiding, due, stale)", "ON CONFLICT (id) DO NOTHING")
            }
            Self::PageOpened => ("INSERT INTO pages (city, node, person)", "ON CONFLICT DO NOTHING"),
            Self::PageClosed => ("DELETE FROM pages WHERE (city, node, person) IN (", ")"),
        }
    }

    fn spell(self, rows: &[&Values], kind: Kind, sql: &mut String, values: &mut Values) {
        let (head, tail) = self.sql();
        sql.push_str(head);
        let mut places = values.count() + 1..;
        for (n, row) in rows.iter().enumerate() {
            sql.push_str(if n == 0 { " VALUES (" } else { "), (" });
            for (column, place) in (0..row.count()).zip(&mut places) {
                sql.push_str(if column == 0 { "" } else { ", " });
                match kind {
                    // It looks each numbered place up among all the others.
                    Kind::Sqlite => sql.push('?'),
                    Kind::Postgres => _ = write!(sql, "${place}"),
                }
            }
            values.append(row);
        }
        sql.push_str(") ");
        sql.push_str(tail);
    }

    fn statement(self, rows: &[&Values], kind: Kind) -> (SqlStr, Values) {
        let (mut sql, mut values) = (String::new(), Values::default());
        self.spell(rows, kind, &mut sql, &mut values);
        (AssertSqlSafe(sql).into_sql_str(), values)
    }
}

fn routine_rows(writes: &[Write]) -> BTreeMap<Bulk, Vec<&Values>> {
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for step in writes.iter().filter(|write| write.is_routine()).flat_map(|write| &write.0.list) {
        if let Step::Row(bulk, values) = step {
            rows.entry(*bulk).or_default().push(values);
        }
    }
    rows
}

/// The routine writes merged, and then each of the others in its own order.
pub(super) fn statements(writes: &[Write], kind: Kind) -> Vec<(SqlStr, Values)> {
    let mut statements = Vec::new();
    for (bulk, rows) in routine_rows(writes) {
        let many = rows.chunks_exact(MANY);
        let few = many.remainder().chunks(FEW);
        statements.extend(many.chain(few).map(|rows| bulk.statement(rows, kind)));
    }
    let others = writes.iter().filter(|write| !write.is_routine()).flat_map(|write| &write.0.list);
    statements.extend(others.map(|step| match step {
        Step::Statement(sql, values) => (sql.clone(), values.clone()),
        Step::Row(bulk, values) => bulk.statement(&[values], kind),
    }));
    statements
}

/// A few journal rows and lines as one whole transaction, which is handed to SQLite's thread only once.
pub(super) fn script(writes: &[Write]) -> Option<(SqlStr, Values)> {
    let rows = writes.iter().all(Write::is_routine).then(|| routine_rows(writes))?;
    if rows.iter().any(|(bulk, rows)| *bulk > Bulk::Chat || rows.len() > FEW) {
        return None;
    }
    let (mut sql, mut values) = ("BEGIN IMMEDIATE; ".to_owned(), Values::default());
    for (bulk, rows) in rows {
        bulk.spell(&rows, Kind::Sqlite, &mut sql, &mut values);
        sql.push_str("; ");
    }
    sql.push_str("COMMIT");
    Some((AssertSqlSafe(sql).into_sql_str(), values))
}
