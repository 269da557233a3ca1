//! The owners of sessions, kept in memory until any account or session changes.

use std::collections::HashMap;
use std::mem;
use std::sync::Mutex;

use alibi_protocol::Millis;
use alibi_store::Person;

use crate::site::SiteState;
use crate::sync::lock;

const MOST: usize = 50_000;

#[derive(Default)]
pub(crate) struct SessionCache(Mutex<Cached>);

#[derive(Default)]
struct Cached {
    /// The version of the accounts for which the entries are valid.
    version: i64,
    /// The key is the session's digest. Each entry expires when the session or one of the person's grants does.
    entries: HashMap<String, (Person, Millis)>,
}

impl SessionCache {
    pub fn get(&self, site: &SiteState, session: &str, now: Millis) -> Option<Person> {
        self.current(site).entries.get(session).filter(|(_, until)| now < *until).map(|(person, _)| person.clone())
    }

    /// `version` is the version of the accounts from before `person` was read. If it is out of date, nothing is cached.
    pub fn insert(&self, site: &SiteState, version: i64, session: &str, person: &Person, until: Millis) {
        let mut cached = self.current(site);
        if cached.entries.len() >= MOST {
            cached.entries.clear();
        }
        if cached.version == version {
            cached.entries.insert(session.to_owned(), (person.clone(), until));
        }
    }

    fn current(&self, site: &SiteState) -> std::sync::MutexGuard<'_, Cached> {
        let mut cached = lock(&self.0);
        let version = site.accounts_version();
        if mem::replace(&mut cached.version, version) != version {
            cached.entries.clear();
        }
        cached
    }
}
