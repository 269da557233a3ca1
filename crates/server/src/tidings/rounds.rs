//! The rounds in which tidings fall due and go out. Any number of servers may make them: each step claims its row.

use alibi_protocol::{Mailing, Millis, Occasion, Preferences};
use tokio::task::JoinSet;

use super::wording::Wording;
use crate::accounts::PersonId;
use crate::mail::Letter;
use crate::store::{DueTiding, Failure, Write};
use crate::time::{SECOND, duration};
use crate::{Hall, Outcome};

const PULSE: Millis = SECOND;

impl Hall {
    /// Side by side, so that a slow push service holds up no deadline.
    pub(crate) async fn keep_time_and_cry(self) {
        tokio::join!(self.clone().keep_time(), self.clone().keep_tidy(), self.keep_crying());
    }

    async fn keep_crying(self) {
        loop {
            self.cry().await;
            tokio::time::sleep(duration(PULSE)).await;
        }
    }

    /// Sends what is due, and returns when more will be. What fails has been logged, and stays due.
    pub(crate) async fn cry(&self) -> Option<Millis> {
        let now = self.now();
        while self.0.store.next_tiding(None).await.ok()?? <= now && self.make_round(now).await == Ok(true) {}
        self.0.store.next_tiding(Some(now)).await.ok()?
    }

    /// Returns whether it got anything done.
    async fn make_round(&self, now: Millis) -> Outcome<bool> {
        self.keep_the_beat().await?;
        // After an outage a city has yet to move its deadline or end its phase, and with them its reminders.
        for city in self.0.store.cities_behind_their_tidings(now).await? {
            self.see_to(&city, |_| Ok(())).await.ok();
        }
        let mut spreading = JoinSet::new();
        for due in self.0.store.due_tidings(now).await? {
            spreading.spawn(self.clone().spread(due));
        }
        let spread = spreading.join_all().await;

        let mut delivering = JoinSet::new();
        for delivery in self.0.store.due_deliveries(now).await? {
            delivering.spawn(self.clone().deliver(delivery));
        }
        Ok(spread.iter().chain(&delivering.join_all().await).any(Result::is_ok))
    }

    async fn spread(self, due: DueTiding) -> Outcome<()> {
        let mut write = Write::default();
        write.claim_tiding(&due);
        if due.stale > self.now() {
            write.address_tiding(&due, &self.audience(&due).await?);
            if let (Some(city), Some(before)) = (&due.tiding.city, due.tiding.invited_before) {
                let wording = Wording::new(&self.0.config.library, &due.tiding, &Preferences::default(), self.now());
                let letter = Letter::new(Mailing::Invitations, &wording.table.name, due.tiding.title.clone());
                let letter = letter.line(wording.text).stale_after(due.stale);
                write.append(self.mail_start_notices(city, before, &letter).await?);
            }
        }
        match self.0.store.commit(write).await {
            // Another server was quicker, or the city has withdrawn it.
            Ok(()) | Err(Failure::Conflict) => Ok(()),
            Err(failure) => Err(failure.into()),
        }
    }

    async fn audience(&self, due: &DueTiding) -> Outcome<Vec<PersonId>> {
        match (&due.person, &due.tiding.city) {
            (None, Some(city)) if due.tiding.occasion == Occasion::Forming => {
                Ok(self.0.store.followers_outside(city).await?)
            }
            (None, Some(city)) => self.see_to(city, |desk| Ok(desk.audience())).await,
            (person, _) => Ok(person.iter().cloned().collect()),
        }
    }
}
