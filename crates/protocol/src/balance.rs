//! What games among bots say of a set-up.

use serde::{Deserialize, Serialize};

use crate::{Slot, Winner};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    pub players: usize,
    pub games: u32,
    /// The percentage of them that the town won, and its 95% interval.
    pub town: u32,
    pub interval: (u32, u32),
    /// The percentage of them that each winner took, adding up to 100: the town first, even with none, then the others
    /// from the largest share down, and draws last.
    pub shares: Vec<(Winner, u32)>,
    /// The median length, and the lengths between which the middle four fifths lay.
    pub days: u32,
    pub usual_days: (u32, u32),
}

impl Forecast {
    /// Whether some were won by neither the town nor the mafia.
    pub fn has_third_side(&self) -> bool {
        self.shares.iter().any(|(winner, _)| ![Winner::TOWN, Winner::MAFIA].contains(winner))
    }
}

/// The answer to Balance it for me.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    /// The seats besides Citizens.
    pub slots: Vec<Slot>,
    pub forecast: Forecast,
}
