//! What a creator chooses before the start. All of it is public.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Half, ParamId, RoleId, Schedule};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub preset: Preset,
    pub options: Options,
    pub deal: Deal,
    pub day_seconds: u32,
    pub night_seconds: u32,
    /// With one, dawn and dusk come at clock times and the two lengths are not used.
    #[serde(default)]
    pub schedule: Option<Schedule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Mafia,
    Werewolf,
}

/// A new one needs a `#[serde(default)]` under which stored games play as they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub first_phase: Half,
    /// Residents may assume roles and forge.
    pub covers: bool,
    #[serde(default)]
    pub cover_votes: CoverVotes,
    pub ballots: Ballots,
    pub ties: Ties,
    pub kill_needs: KillNeeds,
    /// What a lynch shows.
    pub reveal: Reveal,
    pub mafia_wins: MafiaWins,
    /// An action may be handed in during either phase.
    pub early_actions: bool,
    pub self_votes: bool,
    /// The city's chat stays open by night.
    pub night_talk: bool,
    /// The chats go with a shared replay. As an option, it is fixed from the start.
    #[serde(default)]
    pub shared_chats: bool,
    pub fewest_players: u16,
}

/// What becomes of a day's vote that is cast while another role is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CoverVotes {
    /// A seat has one ballot, whichever role is showing.
    #[default]
    Count,
    /// Each role has a ballot of its own, and only the true role's counts.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ballots {
    Secret,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    Nobody,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KillNeeds {
    Majority,
    Plurality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reveal {
    None,
    Team,
    Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MafiaWins {
    Parity,
    OneShort,
}

/// How roles are chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// A mix that follows the head count.
    Suggested,
    /// These seats, and Citizens for everyone else.
    List(Vec<Slot>),
    /// Werewolf's deal: wolves by head count, and a chance of each special role that is switched on.
    Automatic(Vec<RoleId>),
}

/// A seat's parameters. One that is absent has its default; `None` is unlimited.
pub type Params = BTreeMap<ParamId, Option<u32>>;

/// One seat of a deal, before anybody sits in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot {
    pub role: RoleId,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub params: Params,
}

impl From<RoleId> for Slot {
    fn from(role: RoleId) -> Self {
        Self { role, params: Params::new() }
    }
}

/// What everybody knows of the roles in a city.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mix {
    /// The seats that are certain, in the rulebook's order. Citizens fill the rest.
    pub slots: Vec<Slot>,
    /// Roles that may replace a Citizen, in the order in which they are drawn.
    pub chances: Vec<Chance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    pub role: RoleId,
    /// While no other special role has been drawn.
    pub percent: u32,
}

impl From<Preset> for Setup {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Mafia => Self {
                preset,
                options: Options {
                    first_phase: Half::Day,
                    covers: true,
                    cover_votes: CoverVotes::Count,
                    ballots: Ballots::Secret,
                    ties: Ties::Nobody,
                    kill_needs: KillNeeds::Majority,
                    reveal: Reveal::None,
                    mafia_wins: MafiaWins::Parity,
                    early_actions: true,
                    self_votes: true,
                    night_talk: true,
                    shared_chats: false,
                    fewest_players: 3,
                },
                deal: Deal::Suggested,
                day_seconds: 300,
                night_seconds: 120,
                schedule: None,
            },
            Preset::Werewolf => Self {
                preset,
                options: Options {
                    first_phase: Half::Night,
                    covers: false,
                    cover_votes: CoverVotes::Count,
                    ballots: Ballots::Open,
                    ties: Ties::Random,
                    kill_needs: KillNeeds::Plurality,
                    reveal: Reveal::Team,
                    mafia_wins: MafiaWins::OneShort,
                    early_actions: false,
                    self_votes: false,
                    night_talk: false,
                    shared_chats: false,
                    fewest_players: 6,
                },
                deal: Deal::Automatic(["seer", "vigilante", "witch"].map(RoleId::new).into()),
                day_seconds: 180,
                night_seconds: 60,
                schedule: None,
            },
        }
    }
}
