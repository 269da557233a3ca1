//! What ties a city to an IRC channel.

use alibi_protocol::Millis;
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct IrcLink {
    pub channel: String,
    /// Each person who has joined from IRC, with a digest of their account, or of their nick, user and host. Of two
    /// with the same digest, the later one counts.
    pub players: Vec<(PersonId, String)>,
    /// Set while the clock is stopped because the bot cannot speak in the channel.
    pub away_since: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum IrcEvent {
    Identified { person: PersonId, identity: String },
    Away,
    Back,
}
