//! Changing what one's own screen shows.

mod controls;
mod details;
mod entry;
mod hints;
mod values;

pub use details::DetailsDialog;
pub use entry::{EntryDialog, ForgeryEditor};
pub use values::with_seat;
