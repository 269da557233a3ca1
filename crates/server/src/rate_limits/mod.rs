//! How often anybody may do a thing, and how many pages they may have open.

mod rates;
mod sockets;

pub(crate) use rates::RateLimit;
pub use rates::RateLimits;
pub(crate) use sockets::SocketSlot;
