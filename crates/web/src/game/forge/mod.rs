//! Changing what one's own screen shows.

mod controls;
mod details;
mod entry;
mod hints;
mod values;

pub use details::details_form;
pub use entry::{ForgeryEditor, entry_form};
pub use values::with_seat;
