//! An IRC client for one game channel. It knows no rule of the game.
//!
//! [`read_settings`] reads a `cinchize.yml`. A [`Connection`] carries lines at a pace that the server allows. A
//! [`Session`] does no IO: it is given the lines that arrive, and keeps track of who is in the channel.

mod connection;
mod fault;
mod login;
mod roster;
mod session;
mod settings;
mod settings_file;
pub mod text;

pub use connection::{Connection, Wake};
pub use fault::Fault;
pub use roster::{Roster, User};
pub use session::{Event, Invitation, Session};
pub use settings::{GameSettings, Network, Secret, ServerSettings};
pub use settings_file::{Settings, read_settings};
