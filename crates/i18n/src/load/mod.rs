//! Makes string tables from pack files.

mod check;
mod folder;
mod library;
mod look;
mod pack;
mod plurals;
mod source;
mod terms;
mod themes;
mod twg;
mod warning;

pub use self::library::PackLibrary;
pub use self::pack::Pack;
pub use self::warning::Warning;

/// The pack that has every line, and that all others fall back to in the end.
pub const DEFAULT: &str = "default";
