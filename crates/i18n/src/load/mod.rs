//! From files to tables.

mod check;
mod folder;
mod library;
mod pack;
mod source;
mod twg;

use std::fmt;

pub use self::library::PackLibrary;
pub use self::pack::Pack;

/// The pack that has every line, and that all others fall back to in the end.
pub const DEFAULT: &str = "default";

/// Something in a pack that is passed over. The pack is still usable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    pub key: String,
    pub cause: String,
}

impl Warning {
    fn new(key: &str, cause: impl Into<String>) -> Self {
        Self { key: key.to_owned(), cause: cause.into() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{}: {}", self.key, self.cause).replace(char::is_control, " "))
    }
}
