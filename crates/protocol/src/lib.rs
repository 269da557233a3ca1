//! What a browser may know: ids, commands, one seat's view, results and refusals.
//!
//! ```
//! use alibi_protocol::{AbilityId, Command, RoleId, Seat, Turn};
//!
//! let (role, ability) = (RoleId::new("doctor"), AbilityId::new("protect"));
//! let command = Command::Act { turn: Turn(1), role, ability, choice: Seat(4).into() };
//! assert_eq!(
//!     serde_json::to_string(&command).unwrap(),
//!     r#"{"act":{"turn":1,"role":"doctor","ability":"protect","choice":{"targets":[4]}}}"#,
//! );
//! ```
//!
//! These types are the protocol, and [`Command`], [`Settings`], [`ResolvedAction`] and [`Tampering`] are stored too, with all
//! that they hold. So nothing in them is renamed, and a new field needs `#[serde(default)]`.
//!
//! The true state of a game has no type here, so the client cannot hold it.

mod absence;
mod account;
mod balance;
mod bulletin;
mod calendar;
mod chat;
mod city;
mod command;
mod details;
mod directory;
mod door;
mod ending;
mod feed;
mod game;
mod ids;
mod invitations;
mod lesson;
mod mail;
mod message;
mod profile;
mod rank;
mod records;
mod refusal;
mod replay;
mod rulebook;
mod seat_moves;
mod setup;
mod time;
mod wire;
mod word;

pub mod limits;

pub use absence::*;
pub use account::*;
pub use balance::*;
pub use bulletin::*;
pub use calendar::*;
pub use chat::*;
pub use city::*;
pub use command::*;
pub use details::*;
pub use directory::*;
pub use door::*;
pub use ending::*;
pub use feed::*;
pub use game::*;
pub use ids::*;
pub use invitations::*;
pub use lesson::*;
pub use mail::*;
pub use message::*;
pub use profile::*;
pub use rank::*;
pub use records::*;
pub use refusal::*;
pub use replay::*;
pub use rulebook::*;
pub use seat_moves::*;
pub use setup::*;
pub use time::*;
pub use wire::*;
pub use word::*;
