//! One pure resolver, for real and imagined triggers alike. It turns residents and their actions into a [`Log`], from
//! which [`answer()`] reads private results and [`news`] public ones.

mod answer;
mod attacks;
mod changes;
mod day;
mod deaths;
mod input;
mod kill;
mod log;
mod progress;
mod reach;
mod stages;

pub use self::{
    answer::{answer, news},
    input::{Action, Circumstances, Grave, GroupKill, Participant, SeatSampler, Status, TriggerInput},
    kill::settle_kill,
    log::{Attempt, Log},
    stages::resolve,
};
