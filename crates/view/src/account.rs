//! The person at the browser.

use serde::{Deserialize, Serialize};

use crate::Preset;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    pub rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// Has only a name and this browser's cookie.
    Guest,
    User,
    SuperAdmin,
}

/// What every page needs to know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub account: Option<Account>,
    pub guests_allowed: bool,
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
}
