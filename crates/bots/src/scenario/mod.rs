//! Scripted games on the real engine. `docs/scenarios.md` describes the files.

mod cast;
mod expect;
mod file;
mod flags;
mod keys;
mod printed;
mod run;
mod step;
mod write;

pub use self::{file::Scenario, flags::setup_from_flags, run::Run, write::write};
