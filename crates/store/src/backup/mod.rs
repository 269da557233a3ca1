//! Backups: all of a site's rows in one file, which can be restored into either kind of database.
//!
//! These block on the file, so they are for a thread that does nothing else.

mod deliveries;
mod error;
mod file;
mod packs;
mod restore;
mod rotation;
mod save;
mod tables;

pub use error::{BackupError, BackupFileError};
pub use restore::{RestoreOptions, Restored, restore};
pub use rotation::Backups;
pub use save::back_up;
