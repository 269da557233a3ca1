//! What `alibi pack check` reports.

use std::fmt;

/// A fault in one key of a pack. The pack is still usable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    pub key: String,
    pub cause: String,
}

impl Warning {
    pub(super) fn new(key: &str, cause: impl Into<String>) -> Self {
        Self { key: key.to_owned(), cause: cause.into() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{}: {}", self.key, self.cause).replace(char::is_control, " "))
    }
}
