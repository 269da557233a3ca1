//! Addresses, and the links that are mailed to them.

use alibi_protocol::{AddressClaim, Mailbox, Mailing};

calls! {
    MailCalls {
        fn mailbox() -> Mailbox = "mailbox";
        fn subscribe(mailing: Mailing, wanted: bool) -> () = "subscribe";
        /// A blank address removes it.
        fn change_address(address: String, password: String) -> () = "change_address";
        fn resend_confirmation() -> () = "resend_confirmation";
        fn claim_of(token: String) -> AddressClaim = "claim_of";
        fn confirm_address(token: String) -> () = "confirm_address";
        /// Returns whether the site sends mail at all.
        fn ask_for_reset(address: String) -> bool = "ask_for_reset";
        fn reset_of(token: String) -> String = "reset_of";
        fn reset_password(token: String, password: String) -> () = "reset_password";
        /// The address and the kind of mail that a link is about, and whether it is still wanted.
        fn subscription(token: String) -> (String, Mailing, bool) = "subscription";
        fn subscribe_by_link(token: String, wanted: bool) -> () = "subscribe_by_link";
    }
}
