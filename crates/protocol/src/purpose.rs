//! What a role plays for, and what it is good for.

use serde::{Deserialize, Serialize};

use crate::Faction;

/// What a role plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Its faction wins once nobody is left who plays for parity or to be last standing.
    Survive,
    /// Its faction wins once it is as many as all others, and no rival is left.
    Parity,
    /// It wins alone: as the last one alive, or beside one resident who cannot kill.
    LastStanding,
    /// It wins by being lynched.
    Lynched,
    /// It wins if a townsperson who was drawn for it is lynched.
    QuarryLynched,
    /// It wins by being alive at the end, beside whoever else does.
    StayAlive,
    /// It wins alone once everybody else alive is charmed.
    CharmAll,
    /// It wins if it is alive when the town loses.
    TownLoses,
    /// It cannot win until it takes another role.
    Inherited,
}

impl Goal {
    /// Its text is under `goal.{name}` in the packs.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Survive => "survive",
            Self::Parity => "parity",
            Self::LastStanding => "last_standing",
            Self::Lynched => "lynched",
            Self::QuarryLynched => "quarry_lynched",
            Self::StayAlive => "stay_alive",
            Self::CharmAll => "charm_all",
            Self::TownLoses => "town_loses",
            Self::Inherited => "inherited",
        }
    }

    /// Whether the town has to be rid of those who have it.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Parity | Self::LastStanding)
    }
}

/// The goals that a role of this faction can have.
pub fn goals_of(faction: Faction) -> &'static [Goal] {
    use Goal::*;
    match faction {
        Faction::TOWN => &[Survive],
        Faction::LONER => &[LastStanding, Lynched, QuarryLynched, StayAlive, CharmAll, TownLoses, Inherited],
        _ => &[Parity],
    }
}

/// What a role is mainly for, as its effects tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// It has nothing but what its faction has.
    Plain,
    Investigator,
    Protector,
    Killer,
    /// It blocks, redirects, disguises or converts.
    Meddler,
    Support,
}

impl Category {
    pub const ALL: [Self; 6] =
        [Self::Investigator, Self::Protector, Self::Killer, Self::Meddler, Self::Support, Self::Plain];
}
