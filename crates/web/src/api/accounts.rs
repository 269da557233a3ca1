//! Who is at the browser.

use alibi_protocol::{SignUpTerms, Visit};

calls! {
    AccountCalls {
        fn visit() -> Visit = "visit";
        /// Whether the requester may register, and on what terms.
        fn terms() -> SignUpTerms = "terms";
        /// A guest who registers keeps their games.
        fn register(name: String, password: String, address: Option<String>) -> () = "register";
        fn sign_in(name: String, password: String) -> () = "sign_in";
        fn enter_as_guest(name: String) -> () = "enter_as_guest";
        fn sign_out() -> () = "sign_out";
    }
}
