//! Which roles a game is dealt from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Category, Faction, ParamId, RoleId};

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
    /// Some seats are drawn by lot.
    Drawn(Recipe),
    /// The id of a [named set-up](crate::NamedSetup), whose seats follow the head count.
    Named(String),
}

/// Its certain seats, one of its lists, a role from each draw, and Citizens for everyone else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipe {
    pub slots: Vec<Slot>,
    pub lists: Vec<Vec<Slot>>,
    pub draws: Vec<Draw>,
}

/// One seat that is drawn by lot. It takes a role that the deal lacks so far, where it can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    Roles(Vec<RoleId>),
    /// With no category, any role of the faction that is not plain.
    Any {
        faction: Faction,
        #[serde(default)]
        category: Option<Category>,
    },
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mix {
    /// The seats that are certain, in the rulebook's order. Citizens fill the rest.
    pub slots: Vec<Slot>,
    /// Roles that may replace a Citizen, in the order in which they are drawn.
    pub chances: Vec<Chance>,
    /// One of these is dealt. Like `draws`, it is empty in a game whose composition is shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lists: Vec<Vec<Slot>>,
    /// For each seat that is drawn, the roles that it may get.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<Vec<RoleId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    pub role: RoleId,
    /// While no other special role has been drawn.
    pub percent: u32,
}

impl Mix {
    /// Every role that it deals or may deal, some more than once.
    pub fn roles(&self) -> impl Iterator<Item = RoleId> {
        let listed = self.slots.iter().chain(self.lists.iter().flatten()).map(|slot| slot.role);
        listed.chain(self.draws.iter().flatten().copied()).chain(self.chances.iter().map(|chance| chance.role))
    }

    /// The most seats that it fills before the Citizens and the chances.
    pub fn seats(&self) -> usize {
        self.slots.len() + self.draws.len() + self.lists.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn has_lots(&self) -> bool {
        !self.draws.is_empty() || !self.lists.is_empty()
    }
}
