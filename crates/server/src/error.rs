//! How a request fails.

use alibi_protocol::{Message, Problem};

/// A failure is a sentence for the person who asked, with a kind that gives its HTTP status. Causes that are not theirs
/// to know go to the log.
pub type Outcome<T> = Result<T, Problem>;

/// Refuses what the rules or the input do not allow. `key` names the sentence in the language packs.
pub(crate) fn refuse<T>(key: &str) -> Outcome<T> {
    Err(Message::new(key).into())
}
