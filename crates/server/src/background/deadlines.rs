//! Waking the cities whose deadline has come.

use std::collections::HashSet;
use std::iter;
use std::sync::Arc;

use alibi_protocol::{CityId, Millis, SECOND};
use alibi_store::{Store, Write};
use futures_util::{StreamExt, stream};
use rand::seq::SliceRandom;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::error::Outcome;
use crate::games::CityRegistry;
use crate::site::SiteState;
use crate::time::{Time, duration};

/// The longest wait between two checks for due cities.
const POLL: Millis = SECOND;
/// This many fill a commit, and still leave the database time for players' requests.
const WOKEN_AT_ONCE: usize = 256;

/// Fires deadlines through each city's actor, and so exactly once.
pub(crate) struct Deadlines {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) cities: Arc<CityRegistry>,
    pub(crate) site: Arc<SiteState>,
}

impl Deadlines {
    /// Pauses or resumes every running game and countdown. `write` is committed together with the change.
    pub(crate) async fn hold_clocks(&self, held: bool, mut write: Write) -> Outcome<()> {
        write.hold_clocks(held, self.time.now());
        self.store.commit(write).await?;
        self.site.refresh().await?;
        self.sweep().await.map(drop)
    }

    /// Wakes cities as they fall due. It waits for none of them, so a slow one makes no other's deadline late.
    pub(crate) async fn run_deadlines(self: Arc<Self>) {
        let permits = Arc::new(Semaphore::new(WOKEN_AT_ONCE));
        let (mut tasks, mut in_progress) = (JoinSet::new(), HashSet::new());
        loop {
            let (now, due) = self.due_cities().await.unwrap_or_else(|_| (self.time.now(), Vec::new()));
            for (id, listed) in due.into_iter().filter(|(id, _)| in_progress.insert(id.clone())) {
                let (deadlines, permits) = (self.clone(), permits.clone());
                tasks.spawn(async move {
                    let _permit = permits.acquire().await;
                    deadlines.wake(&id, listed).await;
                    id
                });
            }
            let next_poll = Instant::now() + duration(POLL);
            // A city that has woken may have set an earlier deadline than the one that was next.
            loop {
                let next = self.store.next_due(now).await.unwrap_or(None);
                let until =
                    next.map_or(next_poll, |next| next_poll.min(Instant::now() + duration(next - self.time.now())));
                let woken = tokio::select! {
                    biased;
                    Some(woken) = tasks.join_next() => woken,
                    () = sleep_until(until) => break,
                };
                for id in iter::once(woken).chain(iter::from_fn(|| tasks.try_join_next())).flatten() {
                    in_progress.remove(&id);
                }
                if Instant::now() >= until {
                    break;
                }
            }
        }
    }

    /// Fires what is due, and returns the next deadline.
    pub(crate) async fn sweep(&self) -> Outcome<Option<Millis>> {
        let (now, due) = self.due_cities().await?;
        let wake = |(id, listed): (CityId, Millis)| async move { self.wake(&id, listed).await };
        stream::iter(due).for_each_concurrent(WOKEN_AT_ONCE, wake).await;
        Ok(self.store.next_due(now).await?)
    }

    /// Returns the current time, and the cities that are due by then, each with its stored deadline.
    async fn due_cities(&self) -> Outcome<(Millis, Vec<(CityId, Millis)>)> {
        if self.site.status().last_due.is_some() {
            self.site.ensure_heartbeat().await?;
        }
        let now = self.time.now();
        let mut due = self.store.due_cities(now).await?;
        if !due.is_empty() {
            // It may be maintenance that made them due.
            self.site.refresh().await?;
        }
        // In a random order, nodes that sweep at the same moment mostly share the work instead of racing for it.
        due.shuffle(&mut rand::rng());
        Ok((now, due))
    }

    /// A city that fails stays due, and holds up no other.
    async fn wake(&self, id: &CityId, listed: Millis) {
        self.cities.run_unasked(id, move |city| city.correct_due_time(listed)).await.ok();
    }
}
