//! The role that a resident shows, and the ways to change it.

mod envelope;
mod panel;
mod role_picker;

pub use envelope::EnvelopeCard;
pub use panel::RolePanel;
