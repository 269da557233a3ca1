//! Scripted games on the real engine. `docs/scenarios.md` describes the files.

mod custom;
mod expect;
mod file;
mod flags;
mod map_reader;
mod names;
mod pattern;
mod run;
mod step;
mod undealt;
mod values;
mod write;

pub use self::custom::{read_custom_roles, write_custom_roles};
pub use self::{
    file::Scenario,
    flags::{setup_from_flags, with_flags},
    run::Run,
    write::write,
};
