//! What games among bots say of a set-up.

use serde::{Deserialize, Serialize};

use crate::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    pub players: usize,
    pub games: u32,
    /// The percentage of them that the town won, and its 95% interval.
    pub town: u32,
    pub interval: (u32, u32),
    /// Some were won by neither the town nor the mafia.
    pub has_third_side: bool,
    /// The median length, and the lengths between which the middle four fifths lay.
    pub days: u32,
    pub usual_days: (u32, u32),
}

/// The answer to Balance it for me.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    /// The seats besides Citizens.
    pub slots: Vec<Slot>,
    pub forecast: Forecast,
}
