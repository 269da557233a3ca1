//! What the hall does unasked: it keeps time, backs up, follows other nodes, and reports on itself.

mod backups;
mod heartbeat;
mod last_seen;
mod nodes;
mod sweeper;
mod vitals;

pub(crate) use backups::BackupFault;
pub use backups::BackupStatus;
pub(crate) use heartbeat::Heartbeat;
pub(crate) use nodes::{Presence, Present};
pub(crate) use vitals::note_tick;
pub use vitals::{LATENESS_METRIC, Vitals};
