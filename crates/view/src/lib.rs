//! What a browser may know: ids, commands, one seat's view, results and refusals.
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
mod setup;
mod time;
mod wire;

pub mod limits;

pub use absence::*;
pub use account::*;
pub use balance::*;
pub use bulletin::*;
pub use calendar::*;
pub use chat::*;
pub use city::*;
pub use command::*;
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
pub use setup::*;
pub use time::*;
pub use wire::*;
