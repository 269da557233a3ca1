//! What the admin pages read and do.

mod officer;
mod users;

pub use officer::{Officer, timestamp};
pub use users::UserRow;
