//! Every way in which a [`State`](crate::State) changes. A refusal leaves it as it was.

mod applied;
mod ballots;
mod checks;
mod ending;
mod failures;
mod lives;
mod phases;
mod recording;
mod submit;
mod trigger;

pub use self::{
    applied::{Applied, require},
    checks::{LastUse, Terms},
    submit::Submission,
};
