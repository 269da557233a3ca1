//! The settings of one network, once they have been checked.

use std::time::Duration;

use alibi_protocol::RoleId;

#[derive(Clone, Debug)]
pub struct Network {
    /// Its key in the file.
    pub name: String,
    pub server: ServerSettings,
    pub game: GameSettings,
}

#[derive(Clone, Debug)]
pub struct ServerSettings {
    pub host: String,
    pub port: u16,
    pub tls: bool,
    pub password: Option<Secret>,
    /// An account's name and password.
    pub sasl: Option<(String, Secret)>,
    pub nick: String,
    pub user: String,
    pub realname: String,
    /// Where the game is played.
    pub channel: String,
    /// Every channel to join, the game's included.
    pub channels: Vec<KeyedChannel>,
    /// The time between two lines, once a `burst` of them has gone out.
    pub line_interval: Duration,
    pub burst: u32,
}

/// A channel's name, and its key if it has one.
pub type KeyedChannel = (String, Option<Secret>);

/// Times are in seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSettings {
    /// The names of accounts.
    pub admins: Vec<String>,
    pub pack: Option<String>,
    pub registration: u32,
    pub day: u32,
    pub night: u32,
    pub day_warnings: Vec<u32>,
    pub dramatic_pause: u32,
    /// The special roles that are on, each with its percent chance for each villager if the file gives one.
    pub roles: Vec<(RoleId, Option<u32>)>,
    /// With `!invite` on, the nicks that are never invited.
    pub never_invited: Option<Vec<String>>,
    /// With `!moretime` on, what it adds when it is given no number.
    pub more_time: Option<u32>,
    pub may_resign: bool,
    pub may_switch_roles: bool,
}

/// Text that `Debug` does not show.
#[derive(Clone)]
pub struct Secret(pub String);

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("…")
    }
}
