//! Web Push (RFC 8030).

mod pusher;
mod services;
mod vapid;

pub use pusher::Pusher;
pub(crate) use pusher::{PushMessage, PushOutcome};
pub use services::PushServices;
