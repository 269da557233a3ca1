//! Bots. They go by a role's goal, groups and effects, and never by its name.

mod belief;
mod buttons;
mod choices;
mod context;
mod cover;
mod evidence;
mod marks;
mod mix;
mod public;
pub(crate) mod random;
mod rng;
mod screen;
mod smart;
mod spare;
mod speech;
mod talk;
pub(crate) mod targeting;
mod team;
mod timing;
mod vote;

pub use self::{
    context::BotInput,
    cover::keep_cover,
    public::PublicKnowledge,
    screen::{BotScreen, envelope_command, word},
    smart::{Move, moves},
    spare::spare_picks,
    talk::{Reason, Remark, Saying},
    targeting::investigates,
    timing::BotStep,
};
