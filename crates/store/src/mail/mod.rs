//! The outbox, and notifications.

mod letter;
mod notification;
mod notifications;
mod outbox;

pub use letter::Letter;
pub use notification::Notification;
pub use notifications::{Delivery, DueNotification};
pub use outbox::{ClaimedLetter, SendOutcome, StoredLetter};
