//! Logging an outage: one line as it begins, one each minute, and one as it ends.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::sync::lock;

const REPEAT_AFTER: Duration = Duration::from_secs(60);
/// PostgreSQL's classes of error for a connection, a login, a missing database, resources, its state and a shutdown.
const OUTAGE_CLASSES: [&str; 6] = ["08", "28", "3D", "53", "55", "57"];

#[derive(Debug)]
pub(crate) struct Outage {
    verb: &'static str,
    /// When it began, and when it was last logged.
    running: Mutex<Option<(Instant, Instant)>>,
}

impl Outage {
    /// `verb` is what cannot be done to the database.
    pub fn of(verb: &'static str) -> Self {
        Self { verb, running: Mutex::default() }
    }

    /// Failures are not counted, since their number would show how many requests came.
    pub fn note_failure(&self, cause: &str) {
        let (mut running, now) = (lock(&self.running), Instant::now());
        if running.is_none_or(|(_, logged)| now - logged >= REPEAT_AFTER) {
            let began = running.map_or(now, |(began, _)| began);
            tracing::error!(cause, seconds = (now - began).as_secs(), "cannot {} the database", self.verb);
            *running = Some((began, now));
        }
    }

    pub fn end(&self) {
        if let Some((began, _)) = lock(&self.running).take() {
            tracing::info!(seconds = began.elapsed().as_secs(), "can {} the database again", self.verb);
        }
    }
}

/// Says whether any other statement would have failed as well.
pub(super) fn is_outage(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::Protocol(_) | sqlx::Error::PoolTimedOut => true,
        // SQLite's codes are shorter.
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| code.len() == 5 && OUTAGE_CLASSES.iter().any(|it| code.starts_with(it)))
        }
        _ => false,
    }
}

pub(super) fn timed_out() -> sqlx::Error {
    sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())
}
