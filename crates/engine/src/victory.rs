//! When a game ends, and who has won it.

use alibi_protocol::{MafiaWins, Seat, Winner};
use serde::{Deserialize, Serialize};

use crate::catalogue::{MOST_SIDES, NEUTRALS};

pub const TOWN: usize = 0;
pub const LONERS: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Stopped,
    Draw,
    /// In a draw that some loner has won all the same, the `winner` is `draw`.
    Won {
        winner: Winner,
        seats: Vec<Seat>,
    },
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
    /// How many of the last two alive could still kill. A lone killer always counts.
    pub armed: usize,
    /// The side of which the town may leave one alive.
    pub may_keep_one: Option<usize>,
    /// The one side that the town is up against, if there is only one in the city and it plays for parity.
    pub sole_enemy: Option<usize>,
}

impl HeadCount {
    /// `None` while the game goes on.
    pub fn victory(&self, context: VictoryContext) -> Option<Victory> {
        let (killers, all) = (self.0[LONERS], self.0.iter().sum::<usize>());
        let peaceful = self.0[TOWN] + self.0[NEUTRALS];
        let mut factions = (LONERS + 1..NEUTRALS).filter(|&side| self.0[side] > 0);
        match (killers, factions.next(), factions.next()) {
            // With nobody left, the town has not outlived its enemy.
            _ if all == 0 => Some(context.sole_enemy.map_or(Victory::Draw, Victory::Won)),
            (1, ..) if all == 1 || (all == 2 && context.armed == 1) => Some(Victory::Won(LONERS)),
            (0, None, _) => Some(Victory::Won(TOWN)),
            (0, Some(side), None) => {
                let wins = match context.rule {
                    MafiaWins::Parity => self.0[side] >= peaceful,
                    MafiaWins::OneShort => peaceful == 0 || (context.day_ended && self.0[side] + 1 >= peaceful),
                };
                let is_beaten = context.may_keep_one == Some(side) && self.0[side] == 1;
                wins.then_some(Victory::Won(side)).or(is_beaten.then_some(Victory::Won(TOWN)))
            }
            _ => (all == 2 && peaceful == 0 && context.armed != 1).then_some(Victory::Draw),
        }
    }
}

/// The side of which the town may leave one alive, under these options.
pub fn may_keep_one(catalogue: &crate::catalogue::Catalogue, options: &alibi_protocol::Options) -> Option<usize> {
    let mafia = catalogue.factions().iter().position(|&faction| faction == alibi_protocol::Faction::MAFIA);
    mafia.filter(|_| options.town_wins == alibi_protocol::TownWins::One)
}
