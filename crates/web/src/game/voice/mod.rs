//! The narrator that speaks aloud, on a TV or on the host's phone. It is only ever given a table's view.

mod music;
pub mod script;
mod show;
mod speech;
mod switch;

pub use self::{music::Tune, show::Show, switch::narrator_switch};
