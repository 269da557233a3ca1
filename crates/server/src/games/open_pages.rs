//! Who has which city open on this node. Other nodes learn of it through the database.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use alibi_protocol::CityId;
use alibi_store::{PersonId, Store, StoreError};

use super::last_seen::LastSeen;
use crate::sync::lock;
use crate::time::Time;

const REPORT_EVERY: Duration = Duration::from_secs(5);

/// Counts the open pages of each city and person.
pub(crate) struct OpenPages {
    store: Arc<Store>,
    time: Time,
    last_seen: Arc<LastSeen>,
    open: Mutex<BTreeMap<OpenPage, usize>>,
    reported: tokio::sync::Mutex<ReportedPages>,
}

/// A city, and the id of a person who has it open. The id is empty for a stranger or a table view.
type OpenPage = (CityId, String);

impl OpenPages {
    pub fn new(store: Arc<Store>, time: Time, last_seen: Arc<LastSeen>) -> Self {
        Self { store, time, last_seen, open: Mutex::default(), reported: tokio::sync::Mutex::default() }
    }

    pub fn register(self: &Arc<Self>, city: &CityId, person: Option<&PersonId>) -> Option<Box<OpenPageGuard>> {
        (self.store.is_shared() || person.is_some()).then(|| {
            let page = (city.clone(), person.map(|person| person.0.clone()).unwrap_or_default());
            *lock(&self.open).entry(page.clone()).or_default() += 1;
            Box::new(OpenPageGuard(self.clone(), page))
        })
    }

    /// The cities that somebody who is signed in has open on this node.
    pub fn open_cities(&self) -> BTreeSet<CityId> {
        let open = lock(&self.open);
        open.keys().filter(|(_, person)| !person.is_empty()).map(|(city, _)| city.clone()).collect()
    }

    /// Writes this node's open pages to a shared database. Whoever was here a moment ago is included.
    pub async fn report_open_pages(&self) -> Result<(), StoreError> {
        let (store, mut reported) = (&self.store, self.reported.lock().await);
        let recent = self.last_seen.recent(self.time.now());
        if !store.is_shared() {
            return Ok(());
        }
        if reported.heartbeat_at.is_none_or(|at| at.elapsed() >= REPORT_EVERY) {
            if store.report_in().await? {
                reported.pages.clear();
            }
            reported.heartbeat_at = Some(Instant::now());
        }
        let open: BTreeSet<_> = lock(&self.open).keys().cloned().chain(recent).collect();
        let opened: Vec<_> = open.difference(&reported.pages).collect();
        store.note_pages(&opened, &reported.pages.difference(&open).collect::<Vec<_>>()).await?;
        reported.pages = open;
        Ok(())
    }
}

#[derive(Default)]
struct ReportedPages {
    pages: BTreeSet<OpenPage>,
    heartbeat_at: Option<Instant>,
}

/// Other nodes know of an open page until this is dropped.
pub(crate) struct OpenPageGuard(Arc<OpenPages>, OpenPage);

impl Drop for OpenPageGuard {
    fn drop(&mut self) {
        let (city, person) = &self.1;
        if !person.is_empty() {
            self.0.last_seen.note(city, person, self.0.time.now());
        }
        let mut open = lock(&self.0.open);
        if let Some(others) = open.remove(&self.1).map(|count| count - 1).filter(|&others| others > 0) {
            open.insert(self.1.clone(), others);
        }
    }
}
