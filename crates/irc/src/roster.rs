//! Who is in the game's channel, and with which rights.

use std::collections::{BTreeMap, BTreeSet};

use crate::text::CaseMapping;

/// Each right's mode, and its sign in a list of names.
const RIGHTS: [(char, char); 5] = [('q', '~'), ('a', '&'), ('o', '@'), ('h', '%'), ('v', '+')];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct User {
    pub nick: String,
    pub user: String,
    pub host: String,
    pub account: Option<String>,
    /// The modes that they have in the channel.
    pub(crate) rights: BTreeSet<char>,
    pub(crate) voiced_by_bot: bool,
}

impl User {
    /// Half-operators count, since they may set voices.
    pub fn is_operator(&self) -> bool {
        self.rights.iter().any(|&mode| mode != 'v')
    }

    pub fn has_voice(&self) -> bool {
        self.rights.contains(&'v')
    }

    pub(crate) fn set_right(&mut self, mode: char, on: bool) {
        if on {
            self.rights.insert(mode);
        } else {
            self.rights.remove(&mode);
        }
    }

    /// `flags` are those of a reply to `WHO`.
    pub(crate) fn read_rights(&mut self, flags: &str) {
        self.rights = RIGHTS.into_iter().filter(|(_, sign)| flags.contains(*sign)).map(|(mode, _)| mode).collect();
    }
}

#[derive(Default)]
pub struct Roster {
    pub(crate) case: CaseMapping,
    users: BTreeMap<String, User>,
    version: u64,
}

impl Roster {
    pub fn fold(&self, name: &str) -> String {
        self.case.fold(name)
    }

    pub fn is_same(&self, one: &str, other: &str) -> bool {
        self.fold(one) == self.fold(other)
    }

    pub fn get(&self, nick: &str) -> Option<&User> {
        self.users.get(&self.fold(nick))
    }

    pub fn users(&self) -> impl Iterator<Item = &User> {
        self.users.values()
    }

    /// It rises whenever somebody comes, goes, or changes their nick, host or account.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// For a change of rights only.
    pub(crate) fn get_mut(&mut self, nick: &str) -> Option<&mut User> {
        self.users.get_mut(&self.case.fold(nick))
    }

    pub(crate) fn insert(&mut self, user: User) {
        self.version += 1;
        self.users.insert(self.fold(&user.nick), user);
    }

    pub(crate) fn remove(&mut self, nick: &str) -> Option<User> {
        self.version += 1;
        self.users.remove(&self.case.fold(nick))
    }

    pub(crate) fn clear(&mut self) {
        self.version += 1;
        self.users.clear();
    }
}
