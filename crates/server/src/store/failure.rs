//! What can go wrong in the store, and what a person is told of it.

use alibi_protocol::{Message, Problem};

use super::outage::is_outage;

/// The cause has been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A unique key was taken.
    Conflict,
    Unsaved,
    DiskFull,
    /// It may or may not have been committed.
    Unconfirmed,
    Unread,
    NoCity,
    /// A city's snapshot or journal cannot be read.
    Damaged,
    /// It was found damaged before.
    SetAside,
}

impl Failure {
    /// For a write that is known not to have been committed.
    pub(super) fn unsaved(error: &sqlx::Error) -> Self {
        // SQLITE_FULL; IOERR_WRITE, IOERR_SHMOPEN and IOERR_SHMSIZE, which a quota gives; and PostgreSQL's disk_full.
        const NO_ROOM: [&str; 5] = ["13", "778", "4618", "4874", "53100"];
        let code = error.as_database_error().and_then(|error| error.code());
        if code.is_some_and(|code| NO_ROOM.contains(&&*code)) { Self::DiskFull } else { Self::Unsaved }
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        // The readers have seen to an outage.
        if !is_outage(&error) {
            tracing::error!(%error, "cannot read the database");
        }
        Self::Unread
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        // The error's own text may quote a role.
        tracing::error!(kind = ?error.classify(), column = error.column(), "a stored value has the wrong form");
        Self::Unread
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Conflict | Failure::Unsaved => Message::new("problem.not_saved").into(),
            Failure::DiskFull => Message::new("problem.disk_full").into(),
            Failure::Unconfirmed => Message::new("problem.unconfirmed").into(),
            Failure::Unread => Message::new("problem.not_read").into(),
            Failure::NoCity => Message::new("problem.no_such_city").into(),
            Failure::Damaged | Failure::SetAside => Message::new("problem.city_damaged").into(),
        }
    }
}
