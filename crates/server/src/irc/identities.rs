//! Which user of the channel is which player.
//!
//! A seat belongs to the account with which it was taken. Without one it belongs to a nick, user and host together,
//! which are followed through changes. Only keyed digests of these are stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use alibi_irc::{Roster, User};
use alibi_store::PersonId;

use crate::links::Links;

pub(super) struct Identities {
    links: Arc<Links>,
    network: String,
    /// As the city has them.
    players: Vec<(PersonId, String)>,
    /// The folded nick of each user who is a player.
    users: BTreeMap<String, PersonId>,
    /// Where each player is written to. With an account they may have several nicks.
    nicks: BTreeMap<PersonId, String>,
    /// The version of the roster that `users` was made from.
    version: Option<u64>,
}

impl Identities {
    pub fn new(links: Arc<Links>, network: String) -> Self {
        Self { links, network, players: Vec::new(), users: BTreeMap::new(), nicks: BTreeMap::new(), version: None }
    }

    /// What a seat that they took now would belong to.
    pub fn of(&self, roster: &Roster, user: &User) -> String {
        self.of_account(roster, user).unwrap_or_else(|| self.of_connection(roster, user))
    }

    pub fn of_account(&self, roster: &Roster, user: &User) -> Option<String> {
        Some(self.digest(&format!("account {}", roster.fold(user.account.as_ref()?))))
    }

    pub fn of_connection(&self, roster: &Roster, User { nick, user, host, .. }: &User) -> String {
        self.digest(&format!("user {}!{user}@{host}", roster.fold(nick)))
    }

    fn digest(&self, text: &str) -> String {
        self.links.sign("irc", &format!("{} {text}", self.network))
    }

    pub fn holder(&self, identity: &str) -> Option<&PersonId> {
        self.players.iter().rfind(|(_, other)| other == identity).map(|(person, _)| person)
    }

    pub fn find(&self, roster: &Roster, user: &User) -> Option<&PersonId> {
        let by_account = self.of_account(roster, user).and_then(|identity| self.holder(&identity));
        by_account.or_else(|| self.holder(&self.of_connection(roster, user)))
    }

    pub fn set_players(&mut self, players: &[(PersonId, String)]) {
        if self.players != players {
            (self.players, self.version) = (players.to_vec(), None);
        }
    }

    /// For a new connection, whose roster counts its versions afresh.
    pub fn forget_roster(&mut self) {
        self.version = None;
    }

    /// It must be called after every change to the roster or the players, before anything is sent.
    pub fn locate(&mut self, roster: &Roster) {
        if self.version.replace(roster.version()) == Some(roster.version()) {
            return;
        }
        let users = roster.users().filter(|_| !self.players.is_empty());
        self.users =
            users.filter_map(|user| Some((roster.fold(&user.nick), self.find(roster, user)?.clone()))).collect();
        self.nicks.retain(|person, nick| self.users.get(&roster.fold(nick)) == Some(person));
        for (nick, person) in &self.users {
            self.nicks.entry(person.clone()).or_insert_with(|| nick.clone());
        }
    }

    pub fn player(&self, roster: &Roster, nick: &str) -> Option<&PersonId> {
        self.player_at(&roster.fold(nick))
    }

    pub fn player_at(&self, folded_nick: &str) -> Option<&PersonId> {
        self.users.get(folded_nick)
    }

    /// From now on the player is written to at this nick of theirs.
    pub fn prefer(&mut self, roster: &Roster, nick: &str) {
        if let Some(person) = self.player(roster, nick).cloned() {
            self.nicks.insert(person, roster.fold(nick));
        }
    }

    /// `None` while they are not in the channel.
    pub fn nick<'a>(&self, roster: &'a Roster, person: &PersonId) -> Option<&'a str> {
        Some(&roster.get(self.nicks.get(person)?)?.nick)
    }

    pub fn is_present(&self, person: &PersonId) -> bool {
        self.nicks.contains_key(person)
    }
}
