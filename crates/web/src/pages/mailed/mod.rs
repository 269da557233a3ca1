//! The pages that links in mails lead to. Scanners open them and run their scripts, so only a button changes anything.

mod address;
mod invitation;
mod link;
mod password;

pub use address::{ConfirmPage, UnsubscribePage};
pub use invitation::InvitationPage;
pub use password::{ForgotPage, ResetPage};
