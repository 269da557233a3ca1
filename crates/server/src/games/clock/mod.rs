//! A game's deadlines, and who may move them.

mod controls;
mod deadlines;
mod remote;

pub(crate) use controls::{Authority, steer};
pub use deadlines::LATENESS_METRIC;
pub(super) use deadlines::catch_up;
pub(super) use remote::press;
