//! Following what other nodes commit, and telling them who has a page open here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use alibi_protocol::CityId;
use tokio::sync::Notify;

use super::last_seen::LastSeen;
use crate::accounts::PersonId;
use crate::store::Failure;
use crate::{Hall, lock};

/// Between looks at the tables when no wake-up comes, so that nothing depends on one.
const ROUND: Duration = Duration::from_secs(1);
/// Wake-ups that come within this time share a look.
const REST: Duration = Duration::from_millis(5);
const REPORT_EVERY: Duration = Duration::from_secs(5);

/// A city, and the id of a person who has it open. It is empty for a stranger or a table view.
type Page = (CityId, String);

#[derive(Default)]
pub(crate) struct Presence {
    open: Mutex<BTreeMap<Page, usize>>,
    pub last_seen: LastSeen,
    told: tokio::sync::Mutex<Told>,
}

#[derive(Default)]
struct Told {
    pages: BTreeSet<Page>,
    reported: Option<Instant>,
}

/// Other nodes know of an open page until this is dropped.
pub(crate) struct Present(Hall, Page);

impl Drop for Present {
    fn drop(&mut self) {
        let (city, person) = &self.1;
        if !person.is_empty() {
            self.0.0.presence.last_seen.note(city, person, self.0.now());
        }
        let mut open = lock(&self.0.0.presence.open);
        if let Some(others) = open.remove(&self.1).map(|count| count - 1).filter(|&others| others > 0) {
            open.insert(self.1.clone(), others);
        }
    }
}

impl Hall {
    pub(crate) fn present(&self, city: &CityId, person: Option<&PersonId>) -> Option<Box<Present>> {
        (self.0.store.is_shared() || person.is_some()).then(|| {
            let page = (city.clone(), person.map(|person| person.0.clone()).unwrap_or_default());
            *lock(&self.0.presence.open).entry(page.clone()).or_default() += 1;
            Box::new(Present(self.clone(), page))
        })
    }

    /// Those that somebody who is signed in has open here.
    pub(crate) fn open_cities(&self) -> BTreeSet<CityId> {
        let open = lock(&self.0.presence.open);
        open.keys().filter(|(_, person)| !person.is_empty()).map(|(city, _)| city.clone()).collect()
    }

    /// Whoever was here a moment ago is reported too.
    pub(crate) async fn tell_presence(&self) -> Result<(), Failure> {
        let (store, mut told) = (&self.0.store, self.0.presence.told.lock().await);
        let recent = self.0.presence.last_seen.recent(self.now());
        if !store.is_shared() {
            return Ok(());
        }
        if told.reported.is_none_or(|at| at.elapsed() >= REPORT_EVERY) {
            if store.report_in().await? {
                told.pages.clear();
            }
            told.reported = Some(Instant::now());
        }
        let open: BTreeSet<_> = lock(&self.0.presence.open).keys().cloned().chain(recent).collect();
        let opened: Vec<_> = open.difference(&told.pages).collect();
        store.note_pages(&opened, &told.pages.difference(&open).collect::<Vec<_>>()).await?;
        told.pages = open;
        Ok(())
    }

    /// `seen` is the last stir before any city was loaded.
    pub(crate) async fn keep_company(self, seen: i64) {
        let woken = Notify::new();
        let listen = self.0.store.listen(&self.0.config.database_url, || woken.notify_one());
        let tell = async {
            loop {
                self.tell_presence().await.ok();
                tokio::time::sleep(ROUND).await;
            }
        };
        tokio::join!(listen, tell, self.follow_others(seen, &woken), self.follow_accounts());
    }

    async fn follow_others(&self, mut seen: i64, woken: &Notify) {
        loop {
            tokio::time::timeout(ROUND, woken.notified()).await.ok();
            if let Ok(stirs) = self.0.store.stirs(seen).await {
                seen = stirs.last;
                match stirs.cities {
                    Some(cities) => self.0.clerks.rouse(&cities),
                    None => self.0.clerks.rouse_all(),
                }
            }
            self.keep_up().await.ok();
            tokio::time::sleep(REST).await;
        }
    }

    /// Apart from the rest, since it goes through every open page.
    async fn follow_accounts(&self) {
        let mut editions = self.0.callers.editions();
        while editions.changed().await.is_ok() {
            if self.close_orphaned_pages().await.is_err() {
                editions.mark_changed();
            }
            tokio::time::sleep(ROUND / 4).await;
        }
    }
}
