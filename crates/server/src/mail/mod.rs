//! Mail. A [`Letter`] goes into the outbox in the commit that causes it, and the courier takes it from there.

mod address;
mod claims;
mod courier;
mod letter;
mod links;
mod office;
mod print;
mod rejection;
mod resets;
mod signing;
mod smtp;
mod subscriptions;

pub(crate) use address::{Address, quoted, without_repeated_links};
pub(crate) use courier::Courier;
pub(crate) use letter::Letter;
pub(crate) use links::{Holder, Link, Purpose};
pub use office::Postmark;
pub(crate) use signing::Signer;
pub use smtp::Smtp;

use crate::Hall;

impl Hall {
    /// Without a mail server, letters stay in the outbox.
    pub fn sends_mail(&self) -> bool {
        self.0.config.smtp.is_some()
    }
}
