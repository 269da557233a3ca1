//! When a game ends, and who has won it.

use alibi_protocol::{MafiaWins, Seat, Winner};
use serde::{Deserialize, Serialize};

use crate::catalogue::MOST_SIDES;

pub const TOWN: usize = 0;
pub const LONERS: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Stopped,
    Draw,
    Won { winner: Winner, seats: Vec<Seat> },
}

impl Outcome {
    pub fn winner(&self) -> Option<Winner> {
        match self {
            Self::Running | Self::Stopped => None,
            Self::Draw => Some(Winner::DRAW),
            Self::Won { winner, .. } => Some(*winner),
        }
    }

    pub fn winners(&self) -> &[Seat] {
        if let Self::Won { seats, .. } = self { seats } else { &[] }
    }
}

/// How many are alive, by [`Role::side`](crate::catalogue::Role::side).
#[derive(Clone, Copy, Default)]
pub struct Census(pub [usize; MOST_SIDES]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// That side has won. Of the loners, only the one who lives.
    Won(usize),
    Draw,
}

/// The moment at which victory is tried.
#[derive(Clone, Copy)]
pub struct Situation {
    pub rule: MafiaWins,
    /// A dusk or a shot has just ended a day.
    pub day_ended: bool,
    /// One of the living town could still kill.
    pub town_is_armed: bool,
    /// The one side that the town is up against, if there is only one in the city and it plays for parity.
    pub sole_enemy: Option<usize>,
}

impl Census {
    /// `None` while the game goes on.
    pub fn verdict(&self, situation: Situation) -> Option<Verdict> {
        let (town, loners, all) = (self.0[TOWN], self.0[LONERS], self.0.iter().sum::<usize>());
        let mut factions = (LONERS + 1..MOST_SIDES).filter(|&side| self.0[side] > 0);
        match (loners, factions.next(), factions.next()) {
            // With nobody left, the town has not outlived its enemy.
            _ if all == 0 => Some(situation.sole_enemy.map_or(Verdict::Draw, Verdict::Won)),
            (0, None, _) => Some(Verdict::Won(TOWN)),
            (0, Some(side), None) => {
                let wins = match situation.rule {
                    MafiaWins::Parity => self.0[side] >= town,
                    MafiaWins::OneShort => town == 0 || (situation.day_ended && self.0[side] + 1 >= town),
                };
                wins.then_some(Verdict::Won(side))
            }
            (1, None, _) if town == 0 || (town == 1 && !situation.town_is_armed) => Some(Verdict::Won(LONERS)),
            _ => (all == 2 && town == 0).then_some(Verdict::Draw),
        }
    }
}
