//! What can go wrong in the store, and what a person is told of it.

use alibi_protocol::{Problem, ProblemKind};

use super::outage::is_outage;

/// Why a read or a commit failed. The cause has already been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A unique key was taken, or a `conflict_if!` held.
    Conflict,
    Unsaved,
    DiskFull,
    /// The write may or may not have been committed.
    Unconfirmed,
    Unread,
    NoCity,
    /// A city's snapshot or journal cannot be read.
    Damaged,
    /// The city was found damaged before.
    SetAside,
}

impl StoreError {
    /// Classifies the error of a write that is known not to have been committed.
    pub(super) fn unsaved(error: &sqlx::Error) -> Self {
        // SQLITE_FULL; IOERR_WRITE, IOERR_SHMOPEN and IOERR_SHMSIZE, which a quota gives; and PostgreSQL's disk_full.
        const NO_ROOM: [&str; 5] = ["13", "778", "4618", "4874", "53100"];
        let code = error.as_database_error().and_then(|error| error.code());
        if code.is_some_and(|code| NO_ROOM.contains(&&*code)) { Self::DiskFull } else { Self::Unsaved }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        // `Readers` has already logged an outage.
        if !is_outage(&error) {
            tracing::error!(%error, "cannot read the database");
        }
        Self::Unread
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        // The error's own text may quote a role.
        tracing::error!(kind = ?error.classify(), column = error.column(), "a stored value has the wrong form");
        Self::Unread
    }
}

impl From<StoreError> for Problem {
    fn from(failure: StoreError) -> Self {
        match failure {
            StoreError::Conflict => ProblemKind::Conflict.into(),
            StoreError::Unsaved => ProblemKind::NotSaved.into(),
            StoreError::DiskFull => ProblemKind::DiskFull.into(),
            StoreError::Unconfirmed => ProblemKind::Unconfirmed.into(),
            StoreError::Unread => ProblemKind::NotRead.into(),
            StoreError::NoCity => ProblemKind::NoSuchCity.into(),
            StoreError::Damaged | StoreError::SetAside => ProblemKind::CityDamaged.into(),
        }
    }
}
