//! Accounts, guests, sessions, mail addresses and who may register.

mod addresses;
mod changes;
mod devices;
mod hashing;
mod mailed_links;
mod passwords;
mod registration;
mod resets;
mod service;
mod session_cache;
mod session_end;
mod sessions;
mod sign_in;
mod sign_up;
mod sign_up_links;

pub use addresses::Addresses;
pub use devices::Browser;
pub(crate) use passwords::{Hasher, Passwords};
pub(crate) use registration::NewAccount;
pub use service::Accounts;
pub use sessions::Sessions;
pub use sign_up::{SignUp, SignUpSettings};
