//! IRC networks: which node holds each connection, how it stands, and how far the channel has been told.

use alibi_protocol::{CityId, Millis, SECOND};
use sqlx::{AssertSqlSafe, query, query_as};

use crate::db::{StoreError, Write};
use crate::handle::Store;

/// How long after its last renewal another node may take over a connection.
pub const IRC_LEASE: Millis = 8 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IrcState {
    /// No node holds it.
    Off,
    Connecting,
    /// Connected, and not in the channel.
    Outside,
    /// In a moderated channel, with no voice.
    Muted,
    WithoutOps,
    Ready,
}

impl IrcState {
    const ALL: [Self; 6] = [Self::Off, Self::Connecting, Self::Outside, Self::Muted, Self::WithoutOps, Self::Ready];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Connecting => "connecting",
            Self::Outside => "outside",
            Self::Muted => "muted",
            Self::WithoutOps => "without_ops",
            Self::Ready => "ready",
        }
    }
}

#[derive(Clone, Debug)]
pub struct IrcNetwork {
    pub name: String,
    pub server: String,
    pub channel: String,
    pub state: IrcState,
    pub is_held_here: bool,
    /// The last error, and its time.
    pub error: Option<(String, Millis)>,
    pub choices: Option<String>,
    pub city: Option<CityId>,
    pub told: i64,
}

type Row =
    (String, String, String, String, i64, String, Option<String>, Option<i64>, Option<String>, Option<String>, i64);

impl Store {
    /// One process at a time has a SQLite file, so there a lease needs no clock.
    fn lease_clock(&self) -> &'static str {
        if self.is_shared() { postgres_now!() } else { "0" }
    }

    pub async fn irc_networks(&self) -> Result<Vec<IrcNetwork>, StoreError> {
        let select = format!(
            "SELECT name, server, channel, node, {} - seen, state, error, error_at, choices, city, told
             FROM irc_networks ORDER BY name",
            self.lease_clock()
        );
        let rows: Vec<Row> = query_as(AssertSqlSafe(select)).fetch_all(&self.readers).await?;
        let read = |(name, server, channel, node, age, state, error, error_at, choices, city, told): Row| {
            let is_held_here = node == self.node;
            let is_held = if self.is_shared() { age < IRC_LEASE } else { is_held_here };
            let state = IrcState::ALL.into_iter().find(|it| is_held && it.as_str() == state).unwrap_or(IrcState::Off);
            let (error, city) = (error.zip(error_at), city.map(CityId));
            IrcNetwork { name, server, channel, state, is_held_here, error, choices, city, told }
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// Takes a network's lease, unless another node has it.
    pub async fn take_irc_lease(&self, name: &str, server: &str, channel: &str) -> Result<(), StoreError> {
        let (now, lease) = (self.lease_clock(), if self.is_shared() { IRC_LEASE } else { Millis::MIN });
        let upsert = format!(
            "INSERT INTO irc_networks (name, server, channel, node, seen, state) VALUES ($1, $2, $3, $4, {now}, $5)
             ON CONFLICT (name) DO UPDATE SET server = $2, channel = $3, node = $4, seen = {now}, state = $5
             WHERE irc_networks.node IN ($4, '') OR {now} - irc_networks.seen >= $6"
        );
        let upsert = query(AssertSqlSafe(upsert)).bind(name).bind(server).bind(channel).bind(&self.node);
        self.commit(Write::of([upsert.bind(IrcState::Connecting.as_str()).bind(lease)])).await
    }

    /// It conflicts if another node has taken over.
    pub async fn renew_irc_lease(&self, name: &str) -> Result<(), StoreError> {
        let lost = conflict_if!("NOT EXISTS (SELECT 1 FROM irc_networks WHERE name = $1 AND node = $2)");
        let renew =
            query(AssertSqlSafe(format!("UPDATE irc_networks SET seen = {} WHERE name = $1", self.lease_clock())));
        self.commit(Write::of([lost.bind(name).bind(&self.node), renew.bind(name)])).await
    }

    pub async fn release_irc_lease(&self, name: &str) -> Result<(), StoreError> {
        let release = query("UPDATE irc_networks SET node = '', state = $3 WHERE name = $1 AND node = $2");
        self.commit(Write::of([release.bind(name).bind(&self.node).bind(IrcState::Off.as_str())])).await
    }
}

impl Write {
    pub fn set_irc_state(&mut self, network: &str, state: IrcState) {
        self.0.push(query("UPDATE irc_networks SET state = $2 WHERE name = $1").bind(network).bind(state.as_str()));
    }

    pub fn set_irc_error(&mut self, network: &str, error: &str, now: Millis) {
        let update = query("UPDATE irc_networks SET error = $2, error_at = $3 WHERE name = $1");
        self.0.push(update.bind(network).bind(error).bind(now));
    }

    pub fn set_irc_choices(&mut self, network: &str, choices: &str) {
        self.0.push(query("UPDATE irc_networks SET choices = $2 WHERE name = $1").bind(network).bind(choices));
    }

    pub fn begin_irc_city(&mut self, network: &str, city: &CityId) {
        self.0.push(query("UPDATE irc_networks SET city = $2, told = 0 WHERE name = $1").bind(network).bind(&city.0));
    }

    pub fn set_irc_told(&mut self, city: &CityId, line: i64) {
        self.0.push(query("UPDATE irc_networks SET told = $2 WHERE city = $1 AND told < $2").bind(&city.0).bind(line));
    }

    pub fn end_irc_city(&mut self, city: &CityId) {
        self.0.push(query("UPDATE irc_networks SET city = NULL WHERE city = $1").bind(&city.0));
    }
}
