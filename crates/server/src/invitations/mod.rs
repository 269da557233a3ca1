//! Invitations to a city: what its host sends, and how people answer.

mod answers;
mod list;
mod notices;
mod sending;
mod service;

pub use list::{Listed, read_list};
pub use service::InvitationService;
