//! Telling people things by mail and by push while they are away.
//!
//! A notification is written in the commit that causes it. When it is due, it becomes one delivery for each mailbox
//! and browser of its audience, and each is sent under that person's preferences.

mod delivery;
mod localise;
mod notifier;
mod push;
mod quiet_hours;

pub(crate) use notifier::Notifier;
pub use push::{PushServices, Pusher};
