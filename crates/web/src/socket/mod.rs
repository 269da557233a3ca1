//! The browser's end of a city's socket.

pub mod client;
mod connection;
pub mod server_clock;

pub use client::{Link, Live, use_live};

/// How often the server sends a beat, whatever else happens.
pub const BEAT_MILLIS: u32 = 5_000;
