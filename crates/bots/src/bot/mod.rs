//! Bots. They go by a role's goal, groups and effects, and never by its name.

mod belief;
mod choices;
mod cover;
mod evidence;
mod luck;
mod mind;
mod pace;
mod public;
pub(crate) mod random;
mod screen;
mod smart;
mod speech;
mod talk;
pub(crate) mod targeting;
mod team;

pub use self::{
    cover::keep_cover,
    mind::BotInput,
    pace::BotStep,
    public::PublicKnowledge,
    screen::{BotScreen, envelope_command, word},
    smart::{Move, moves},
    talk::{Reason, Remark, Saying},
    targeting::investigates,
};
