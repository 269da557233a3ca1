//! The person at the browser.

use serde::{Deserialize, Serialize};

use crate::{Permission, Preset, Rank};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    /// If they have chosen one.
    pub face: Option<crate::Face>,
    pub rank: Rank,
    /// Each founds one city.
    pub credits: u32,
    /// The name of the admin who is looking at the site as this person.
    pub impersonator: Option<String>,
    /// The pack and the time zone that they have chosen for all their devices.
    pub language: Option<String>,
    pub zone: Option<String>,
}

impl Account {
    pub fn may_found(&self) -> bool {
        self.rank.may(Permission::CreateCities) || self.credits > 0
    }
}

/// What every page needs to know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub account: Option<Account>,
    pub guests_allowed: bool,
    pub bulletin: crate::Bulletin,
}

/// A language pack on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackCard {
    pub name: String,
    pub description: String,
    /// Such as `en`.
    pub language: String,
    /// The name of its language in that language, when it has the interface's own text.
    pub interface: Option<String>,
    /// The game that it was written for, if it says.
    pub preset: Option<Preset>,
    /// In a list of themes: the packs that this card stands for, starting with the one that names the theme.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<String>,
}
