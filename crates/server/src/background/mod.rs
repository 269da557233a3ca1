//! The background tasks: deadlines, cleanup, backups and following other nodes.

mod backups;
mod cleanup;
mod deadlines;
mod nodes;

pub use backups::BackupStatus;
pub(crate) use backups::DailyBackups;
pub(crate) use cleanup::Cleanup;
pub(crate) use deadlines::Deadlines;
pub(crate) use nodes::NodeFollower;
