//! Waking the cities whose time has come, and clearing away what has run out.

use std::sync::atomic::Ordering;
use std::time::Duration;

use alibi_view::Millis;
use tokio::task::JoinSet;

use crate::store::Write;
use crate::time::{MINUTE, SECOND, duration, millis};
use crate::{Hall, Outcome};

/// The longest that the sweeper sleeps, and so the most that a crash adds to a phase.
const PULSE: Millis = SECOND;

impl Hall {
    /// Moves a manual clock, stopping at each deadline on the way. It returns once all of them have fired.
    pub async fn advance(&self, by: Duration) {
        let time = &self.0.config.time;
        let end = time.now().saturating_add(millis(by));
        // A sweep that fails is logged where it fails, and the next call tries it again.
        while let Ok(deadline) = self.sweep().await
            && let Some(next) = deadline.into_iter().chain(self.cry().await).min()
            && next <= end
            && !time.is_real()
        {
            time.move_to(next);
        }
        time.move_to(end);
        self.0.store.beat().await;
        self.tidy_up().await;
    }

    pub(crate) fn clocks_held(&self) -> bool {
        self.0.clocks_held.load(Ordering::SeqCst)
    }

    /// Pauses every running game and countdown, or lets them go on. `write` is committed together with the change.
    pub(crate) async fn hold_clocks(&self, held: bool, mut write: Write) -> Outcome<()> {
        let was = self.0.clocks_held.swap(held, Ordering::SeqCst);
        write.hold_clocks(held, self.now());
        self.0.store.commit(write).await.inspect_err(|_| self.0.clocks_held.store(was, Ordering::SeqCst))?;
        self.sweep().await.map(drop)
    }

    pub(crate) async fn keep_time(self) {
        let mut tidied = self.now();
        loop {
            let next = self.sweep().await.unwrap_or(None);
            // With no deadline anywhere an outage costs nothing, and the disk is left in peace.
            if next.is_some() {
                self.0.store.beat().await;
            }
            if self.now().abs_diff(tidied) >= MINUTE.unsigned_abs() {
                tidied = self.now();
                self.tidy_up().await;
            }
            tokio::time::sleep(duration(next.map_or(PULSE, |next| PULSE.min(next - self.now())))).await;
        }
    }

    /// Fires what is due, and returns the next deadline. A city that fails stays due, and holds up no other.
    async fn sweep(&self) -> Outcome<Option<Millis>> {
        let now = self.now();
        let mut woken = JoinSet::new();
        for id in self.0.store.due_cities(now).await? {
            let hall = self.clone();
            // A clerk fires what is due before any request, so an empty one is enough.
            woken.spawn(async move { hall.ask(&id, |_| Ok(())).await });
        }
        woken.join_all().await;
        Ok(self.0.store.next_due(now).await?)
    }

    async fn tidy_up(&self) {
        self.0.clerks.dismiss_the_idle().await;
        self.see_leavers_out().await.ok();
        self.0.store.forget_stale_tidings(self.now()).await.ok();
        self.0.throttles.forget_the_quiet();
        // Another node may have changed it.
        self.read_bulletin().await.ok();
        self.0.bells.forget_the_unheard();
        self.close_orphaned_pages().await;
        self.0.store.clear_old_mail(self.now(), self.sends_mail()).await.ok();
        for session in self.0.store.end_expired_sessions(self.now()).await.unwrap_or_default() {
            self.0.bells.ring(&session);
        }
        self.release_the_forgotten().await;
    }
}
