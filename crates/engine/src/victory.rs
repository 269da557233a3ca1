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
pub struct HeadCount(pub [usize; MOST_SIDES]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// That side has won. Of the loners, only the one who lives.
    Won(usize),
    Draw,
}

/// What the check for victory needs besides the head count.
#[derive(Clone, Copy)]
pub struct VictoryContext {
    pub rule: MafiaWins,
    /// A dusk or a shot has just ended a day.
    pub day_ended: bool,
    /// One of the living town could still kill.
    pub town_is_armed: bool,
    /// The one side that the town is up against, if there is only one in the city and it plays for parity.
    pub sole_enemy: Option<usize>,
}

impl HeadCount {
    /// `None` while the game goes on.
    pub fn victory(&self, context: VictoryContext) -> Option<Victory> {
        let (town, loners, all) = (self.0[TOWN], self.0[LONERS], self.0.iter().sum::<usize>());
        let mut factions = (LONERS + 1..MOST_SIDES).filter(|&side| self.0[side] > 0);
        match (loners, factions.next(), factions.next()) {
            // With nobody left, the town has not outlived its enemy.
            _ if all == 0 => Some(context.sole_enemy.map_or(Victory::Draw, Victory::Won)),
            (0, None, _) => Some(Victory::Won(TOWN)),
            (0, Some(side), None) => {
                let wins = match context.rule {
                    MafiaWins::Parity => self.0[side] >= town,
                    MafiaWins::OneShort => town == 0 || (context.day_ended && self.0[side] + 1 >= town),
                };
                wins.then_some(Victory::Won(side))
            }
            (1, None, _) if town == 0 || (town == 1 && !context.town_is_armed) => Some(Victory::Won(LONERS)),
            _ => (all == 2 && town == 0).then_some(Victory::Draw),
        }
    }
}
