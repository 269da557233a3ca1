//! What the server and the browser agree on about a language's text.

use std::sync::Arc;

use alibi_i18n::StringTable;
use alibi_protocol::PackCard;
use serde::{Deserialize, Serialize};

/// The cookie with the name of the pack that a player picked for the interface.
pub const COOKIE: &str = "alibi_language";

/// The reply to `GET /text/{pack}`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PackText {
    pub table: Arc<StringTable>,
    /// What the language picker offers.
    pub languages: Vec<PackCard>,
}
