//! Waking the cities whose time has come, and clearing away what has run out.

use std::collections::HashSet;
use std::iter;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use alibi_protocol::{CityId, Millis};
use futures_util::{StreamExt, stream};
use rand::seq::SliceRandom;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::city::Desk;
use crate::store::Write;
use crate::time::{MINUTE, SECOND, duration, millis};
use crate::{Hall, Outcome};

/// The longest that the sweeper sleeps.
const PULSE: Millis = SECOND;
/// Enough to fill a commit, and few enough to leave players a turn at the database.
const WOKEN_AT_ONCE: usize = 256;

impl Hall {
    /// Moves a manual clock, stopping at each deadline on the way. It returns once all of them have fired.
    pub async fn advance(&self, by: Duration) {
        let time = &self.0.config.time;
        let end = time.now().saturating_add(millis(by));
        self.tell_presence().await.ok();
        // A sweep that fails is logged where it fails, and the next call tries it again.
        while let Ok(deadline) = self.sweep().await
            && let Some(next) = deadline.into_iter().chain(self.cry().await).min()
            && next <= end
            && !time.is_real()
        {
            self.live_until(next).await;
        }
        self.live_until(end).await;
        self.beat().await.ok();
        self.tidy_up().await;
        self.back_up_if_due().await;
    }

    pub(crate) fn clocks_held(&self) -> bool {
        self.0.clocks_held.load(Ordering::SeqCst)
    }

    /// Pauses every running game and countdown, or lets them go on. `write` is committed together with the change.
    pub(crate) async fn hold_clocks(&self, held: bool, mut write: Write) -> Outcome<()> {
        write.hold_clocks(held, self.now());
        self.0.store.commit(write).await?;
        self.keep_up().await?;
        self.sweep().await.map(drop)
    }

    /// It waits for no city, so a long dawn in one makes no other's deadline late.
    pub(crate) async fn keep_time(self) {
        let places = Arc::new(Semaphore::new(WOKEN_AT_ONCE));
        let (mut wakings, mut awake) = (JoinSet::new(), HashSet::new());
        loop {
            let (now, due) = self.due_cities().await.unwrap_or_else(|_| (self.now(), Vec::new()));
            for (id, listed) in due.into_iter().filter(|(id, _)| awake.insert(id.clone())) {
                let (hall, places) = (self.clone(), places.clone());
                wakings.spawn(async move {
                    let _place = places.acquire().await;
                    hall.wake(&id, listed).await;
                    id
                });
            }
            let pulse = Instant::now() + duration(PULSE);
            // A city that has woken may have set an earlier deadline than the one that was next.
            loop {
                let next = self.0.store.next_due(now).await.unwrap_or(None);
                let until = next.map_or(pulse, |next| pulse.min(Instant::now() + duration(next - self.now())));
                let woken = tokio::select! {
                    biased;
                    Some(woken) = wakings.join_next() => woken,
                    () = sleep_until(until) => break,
                };
                for id in iter::once(woken).chain(iter::from_fn(|| wakings.try_join_next())).flatten() {
                    awake.remove(&id);
                }
                if Instant::now() >= until {
                    break;
                }
            }
        }
    }

    pub(crate) async fn keep_tidy(self) {
        loop {
            sleep(duration(MINUTE)).await;
            self.tidy_up().await;
        }
    }

    /// Fires what is due, and returns the next deadline.
    async fn sweep(&self) -> Outcome<Option<Millis>> {
        let (now, due) = self.due_cities().await?;
        let wake = |(id, listed): (CityId, Millis)| async move { self.wake(&id, listed).await };
        stream::iter(due).for_each_concurrent(WOKEN_AT_ONCE, wake).await;
        Ok(self.0.store.next_due(now).await?)
    }

    /// The present time, and the cities that are due by then, each with the deadline that its row gives.
    async fn due_cities(&self) -> Outcome<(Millis, Vec<(CityId, Millis)>)> {
        if self.pulse().last_due.is_some() {
            self.keep_the_beat().await?;
        }
        let now = self.now();
        let mut due = self.0.store.due_cities(now).await?;
        if !due.is_empty() {
            // It may be maintenance that made them due.
            self.keep_up().await?;
        }
        // So that nodes which sweep at the same moment share the work more than they race for it.
        due.shuffle(&mut rand::rng());
        Ok((now, due))
    }

    /// A city that fails stays due, and holds up no other.
    async fn wake(&self, id: &CityId, listed: Millis) {
        self.see_to(id, move |desk| desk.wake(listed)).await.ok();
    }

    async fn tidy_up(&self) {
        self.tell_presence().await.ok();
        self.review_seats().await;
        for id in self.0.clerks.dismiss_the_idle().await {
            // In a task of its own, since a damaged city may panic.
            let hall = self.clone();
            tokio::spawn(async move { Desk::catch_up_snapshot(&hall, &id).await.ok() }).await.ok();
        }
        self.see_leavers_out().await.ok();
        self.0.store.forget_stale_tidings(self.now()).await.ok();
        self.0.throttles.forget_the_quiet();
        self.0.bells.forget_the_unheard();
        self.close_orphaned_pages().await.ok();
        self.0.store.clear_old_mail(self.now(), self.sends_mail()).await.ok();
        for session in self.0.store.end_expired_sessions(self.now()).await.unwrap_or_default() {
            self.0.bells.ring(&session);
        }
        self.release_the_forgotten().await;
    }
}
