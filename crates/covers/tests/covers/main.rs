//! The tests of the engine and the covers together. The rules themselves are stated in `crates/bots/scenarios`.

mod catalogues;
mod custom;
mod deniability;
mod effects;
mod fixture;
mod groups;
mod invariants;
mod news;
#[path = "../shared/random.rs"]
mod random;
mod random_city;
#[path = "../shared/random_inputs.rs"]
mod random_inputs;
mod room_night;
mod screens;
mod time;
mod truth;
mod untouched;
mod words;
