//! Why a backup or a restore fails.

use crate::db::{OpenError, cause};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    File(#[from] BackupFileError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("{}", cause(.0))]
    Database(#[from] sqlx::Error),
    /// It names only the row, since the row's other cells may be secrets.
    #[error("{0} is damaged and cannot be saved; mend or delete it")]
    DamagedRow(String),
    #[error("there is no site in this database")]
    NoSite,
    #[error("the database is not empty; restore into a new one")]
    NotEmpty,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupFileError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is not a plain file")]
    NotPlain,
    #[error("it exists already; choose another name, or pass --overwrite")]
    Exists,
    #[error("it exists and is not a backup, so it will not be overwritten")]
    NotABackup,
    #[error("this is not a backup made by `alibi backup`")]
    Foreign,
    #[error("the backup was made by a newer release of Alibi ({}); restore it with that one", .0.escape_debug())]
    Newer(String),
    #[error("the backup is cut short at line {0}; nothing was restored")]
    Truncated(u64),
    #[error("the backup is damaged at line {0}: {1}; nothing was restored")]
    Damaged(u64, String),
}
