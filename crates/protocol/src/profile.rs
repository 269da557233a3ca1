//! A person's own settings: their profile, their devices, and what they want to be told.

use serde::{Deserialize, Serialize};

use crate::{CityId, Mailbox, Millis};

/// What a person can be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Start,
    Dawn,
    Dusk,
    LastHour,
    Over,
    /// A host whom they follow has opened a lobby.
    Forming,
    /// News for a player, such as a nudge.
    Seat,
    /// News for a host, such as a request to join.
    Hosting,
}

impl Occasion {
    /// Stored preferences go by this order, so a new one comes last.
    pub const ALL: [Self; 8] =
        [Self::Start, Self::Dawn, Self::Dusk, Self::LastHour, Self::Over, Self::Forming, Self::Seat, Self::Hosting];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Dawn => "dawn",
            Self::Dusk => "dusk",
            Self::LastHour => "last_hour",
            Self::Over => "over",
            Self::Forming => "forming",
            Self::Seat => "seat",
            Self::Hosting => "hosting",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medium {
    Mail,
    Push,
}

/// Minutes after midnight, in the person's own zone. They may run across midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    pub from: u16,
    pub until: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// A pack's name: the one that they chose, or else the one that their browser last asked for.
    pub language: Option<String>,
    pub language_chosen: bool,
    /// An IANA name, chosen or seen in the same way.
    pub zone: Option<String>,
    pub zone_chosen: bool,
    /// An invitation seats them without asking.
    pub auto_join: bool,
    pub unwanted: Vec<(Occasion, Medium)>,
    pub quiet: Option<QuietHours>,
}

impl Preferences {
    pub fn wants(&self, occasion: Occasion, medium: Medium) -> bool {
        !self.unwanted.contains(&(occasion, medium))
    }
}

/// One change, so that two open pages cannot undo each other's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Language(String),
    /// `None` follows the browser.
    Zone(Option<String>),
    AutoJoin(bool),
    Tell {
        occasion: Occasion,
        medium: Medium,
        wanted: bool,
    },
    Quiet(Option<QuietHours>),
    /// Nothing at all about one city.
    Hush {
        city: CityId,
        hushed: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub preferences: Preferences,
    /// An impersonator is not shown it.
    pub mailbox: Option<Mailbox>,
    pub zones: Vec<String>,
    /// This one first, and then the last used.
    pub devices: Vec<Device>,
    pub now: Millis,
}

/// One session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub id: String,
    /// Such as `Firefox · Android`. Empty when unknown.
    pub agent: String,
    pub seen: Millis,
    pub current: bool,
    pub takes_pushes: bool,
}

/// What the page of reminders shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminders {
    pub preferences: Preferences,
    pub mailbox: Option<Mailbox>,
    /// Their cities that are not over.
    pub cities: Vec<RemindedCity>,
    /// The names of the hosts whom they follow.
    pub following: Vec<String>,
    /// The site's public key for Web Push.
    pub push_key: String,
    /// Where this session is sent pushes.
    pub push_endpoint: Option<String>,
    /// This session wants pushes, and its subscription has ended.
    pub push_lapsed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemindedCity {
    pub id: CityId,
    pub name: String,
    pub hushed: bool,
}

/// What a browser's push service hands out. The keys are in base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub public_key: String,
    pub auth: String,
}
