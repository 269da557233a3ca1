//! The two ends of a city's socket.

pub mod client;
mod connection;
#[cfg(feature = "ssr")]
mod pipe;
#[cfg(feature = "ssr")]
mod server;
pub mod server_clock;

pub use client::{Link, Live, use_live};
#[cfg(feature = "ssr")]
pub use server::upgrade;

/// How often the server sends a beat, whatever else happens.
const BEAT_MILLIS: u32 = 5_000;
