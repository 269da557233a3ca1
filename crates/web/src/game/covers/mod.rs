//! The role that a resident shows, and the ways to change it.

mod envelope;
mod panel;
mod role_picker;
mod secrets;

pub use envelope::{EnvelopeCard, letter};
pub use panel::RolePanel;
pub use role_picker::role_list;
pub use secrets::{hold_bar, sliding_hold};
