//! The SQL for accounts, guests, sessions and their rights.

mod addresses;
mod devices;
mod erasure;
mod following;
mod links;
mod people;
mod preferences;
mod profile;
mod rights;
mod sign_up;

pub use devices::SessionRow;
pub use links::{LinkOwner, LinkPurpose, MailedLink};
pub use people::{Credentials, SessionOwner};
pub(crate) use rights::stored_role;
pub use rights::{Credit, Grant};
pub use sign_up::{Admission, SignUpLink, SignUpMode, SignUpRule};
