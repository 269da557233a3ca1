//! Language packs: load, check, render. `docs/language-packs.md` describes the files.
//!
//! ```
//! use alibi_i18n::{PackLibrary, Translator};
//! use alibi_protocol::{Message, Seat};
//!
//! let library = PackLibrary::new(&[("en.yml", "default: {refusal.target_dead: '%{target} is dead.'}")], None);
//! let (table, names) = (library.table_or_default("default"), ["Ann".to_owned()]);
//! let translator = Translator { names: &names, ..Translator::plain(&table) };
//!
//! let refusal = Message::new("refusal.target_dead").with("target", Seat(0));
//! assert_eq!(translator.say(&refusal).to_string(), "Ann is dead.");
//! ```
//!
//! A [`StringTable`] holds one pack's lines, and a [`Translator`] makes sentences from them. Only these, [`commands`] and
//! [`fold`] go into the wasm. With the feature `load`, a `PackLibrary` makes tables from files.

mod cards;
pub mod commands;
pub mod fold;
mod plural;
mod rich_text;
mod table;
mod template;
mod translator;

#[cfg(feature = "load")]
pub mod file;
#[cfg(feature = "load")]
mod load;
#[cfg(feature = "load")]
pub mod yaml;

#[cfg(feature = "load")]
pub use load::{DEFAULT, Pack, PackLibrary, Warning};
pub use plural::stem;
pub use rich_text::{RichText, Span};
pub use table::{Lines, StringTable, is_interface};
pub use template::variables;
pub use translator::Translator;
