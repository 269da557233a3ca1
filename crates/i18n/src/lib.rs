//! Language packs: load, check, render. `docs/language-packs.md` describes the files.
//!
//! ```
//! use alibi_i18n::{Library, Voice};
//! use alibi_protocol::{Message, Seat};
//!
//! let library = Library::new(&[("en.yml", "default: {refusal.target_dead: '%{target} is dead.'}")], None);
//! let (table, names) = (library.table_or_default("default"), ["Ann".to_owned()]);
//! let voice = Voice { names: &names, ..Voice::plain(&table) };
//!
//! let refusal = Message::new("refusal.target_dead").with("target", Seat(0));
//! assert_eq!(voice.say(&refusal).to_string(), "Ann is dead.");
//! ```
//!
//! A [`Table`] is one pack, ready to speak, and a [`Voice`] makes sentences from it. Only these and [`commands`] go
//! into the wasm. With the feature `load`, a `Library` makes tables from files.

pub mod commands;
mod prose;
mod table;
mod template;
mod voice;

#[cfg(feature = "load")]
mod load;
#[cfg(feature = "load")]
pub mod yaml;

#[cfg(feature = "load")]
pub use load::{DEFAULT, Library, Pack, Warning};
pub use prose::{Prose, Span};
pub use table::{Lines, Table, is_interface, stem};
pub use template::variables;
pub use voice::Voice;
