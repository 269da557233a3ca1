//! One pure resolver, for real and imagined triggers alike. It turns residents and their actions into a [`Log`], and a
//! private result is a [question](answer) put to that log.

mod answer;
mod log;
mod stages;

pub use self::{
    answer::{answer, news},
    log::{Action, Attempt, Grave, Kill, Log, Lots, Person, Scene},
    stages::{resolve, settle_kill},
};
