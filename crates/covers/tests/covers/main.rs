//! The tests of the engine and the covers together. The rules themselves are stated in `crates/bots/scenarios`.

mod catalogues;
mod deniability;
mod effects;
mod invariants;
mod play;
mod screens;
mod table;
mod time;
mod truth;
mod untouched;
mod words;
