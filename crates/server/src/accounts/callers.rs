//! The owners of sessions, kept in memory until any account or session changes.

use std::collections::HashMap;
use std::sync::Mutex;

use alibi_protocol::Millis;
use tokio::sync::watch;

use super::Person;
use crate::lock;

const MOST: usize = 50_000;

#[derive(Default)]
pub(crate) struct Callers {
    /// By the session's digest, each with the time at which the session or a grant runs out.
    known: Mutex<HashMap<String, (Person, Millis)>>,
    /// It changes only under the lock above.
    edition: watch::Sender<i64>,
}

impl Callers {
    pub fn edition(&self) -> i64 {
        *self.edition.borrow()
    }

    pub fn editions(&self) -> watch::Receiver<i64> {
        self.edition.subscribe()
    }

    pub fn begin_edition(&self, edition: i64) {
        let mut known = lock(&self.known);
        if self.edition() != edition {
            known.clear();
            self.edition.send_replace(edition);
        }
    }

    pub fn recall(&self, session: &str, now: Millis) -> Option<Person> {
        lock(&self.known).get(session).filter(|(_, until)| now < *until).map(|(person, _)| person.clone())
    }

    /// `edition` is the one from before `person` was read.
    pub fn remember(&self, edition: i64, session: &str, person: &Person, until: Millis) {
        let mut known = lock(&self.known);
        if known.len() >= MOST {
            known.clear();
        }
        if self.edition() == edition {
            known.insert(session.to_owned(), (person.clone(), until));
        }
    }
}
