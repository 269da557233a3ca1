//! What a player has to show for their finished games.

use serde::{Deserialize, Serialize};

use crate::{CityId, Faction, Millis, RoleId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// Games in which every seat was a person's.
    pub people: WinRecord,
    pub bots: WinRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinRecord {
    pub all: Score,
    /// By the team with which each game ended.
    pub teams: Vec<(Faction, Score)>,
    /// By the role that was dealt, the most played first.
    pub roles: Vec<(RoleId, Score)>,
    /// The same for the roles that hosts have made. Their ids mean nothing outside their own set-ups.
    pub custom_roles: Vec<(RoleLabel, Score)>,
    /// Those with most games together first.
    pub regulars: Vec<Regular>,
    /// The newest first.
    pub latest: Vec<PastGame>,
}

/// How a [custom role](crate::CustomRole) is shown outside its city.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoleLabel {
    pub name: String,
    pub picture: RoleId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub games: u32,
    pub wins: u32,
}

/// Somebody with whom the reader plays often. It counts only the games that both were in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regular {
    pub name: String,
    /// If they have chosen one.
    pub face: Option<crate::Face>,
    /// On one team, with the wins that both had.
    pub together: Score,
    /// On opposite teams, with the reader's wins.
    pub against: Score,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// `None` once the city has been deleted.
    pub city: Option<CityId>,
    pub name: String,
    pub ended: Millis,
    pub role: RoleId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub custom: Option<RoleLabel>,
    pub team: Faction,
    pub won: bool,
    pub with_bots: bool,
}
