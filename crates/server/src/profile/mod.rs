//! A person's preferences, followed hosts, export and deletion.

mod deletion;
mod export;
mod following;
mod preferences;

pub use deletion::AccountDeletion;
pub use preferences::Profiles;
