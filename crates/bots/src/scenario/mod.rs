//! Scripted games on the real engine. `docs/scenarios.md` describes the files.

mod expect;
mod file;
mod flags;
mod map_reader;
mod names;
mod pattern;
mod run;
mod step;
mod values;
mod write;

pub use self::{file::Scenario, flags::setup_from_flags, run::Run, write::write};
