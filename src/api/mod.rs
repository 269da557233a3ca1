//! Server functions. Each finds out who is asking and hands over to the town hall, which decides what they may do.

mod accounts;
mod calendar;
mod cities;
mod error;
mod history;
mod hosting;
mod invitations;
mod mail;
mod meter;
mod post;
mod profile;
pub mod reader;
mod substitutes;

pub use accounts::*;
pub use calendar::*;
pub use cities::*;
pub use error::ApiError;
pub use history::*;
pub use hosting::*;
pub use invitations::*;
pub use mail::*;
pub use meter::*;
pub use post::{Post, unreadable};
pub use profile::*;
pub use substitutes::*;
