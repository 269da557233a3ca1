//! The browser's end of a city's socket.

mod client;
mod connection;
mod live;
pub mod server_clock;

pub use client::use_live;
pub use live::{ConnectionStatus, LiveCity, is_behind_word};

/// How often the server sends a beat, whatever else happens.
pub const BEAT_MILLIS: u32 = 5_000;
