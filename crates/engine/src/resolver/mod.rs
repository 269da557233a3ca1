//! One pure resolver, for real and imagined triggers alike. It turns residents and their actions into a [`Log`], from
//! which [`answer()`] reads private results and [`news`] public ones.

mod answer;
mod input;
mod log;
mod stages;

pub use self::{
    answer::{answer, news},
    input::{Action, Grave, GroupKill, Participant, SeatSampler, TriggerInput},
    log::{Attempt, Log},
    stages::{resolve, settle_kill},
};
