//! The role that a resident shows, and the ways to change it.

mod envelope;
mod group;
mod panel;
mod role_picker;

pub use envelope::EnvelopeCard;
pub use group::{group_heading, known_residents};
pub use panel::RolePanel;
