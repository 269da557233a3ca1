//! Deleting an account, without breaking a city in which it has played.

use std::sync::atomic::Ordering;

use alibi_protocol::{Millis, Rank};

use crate::accounts::PersonId;
use crate::store::{Purge, Write};
use crate::time::MINUTE;
use crate::{Caller, Hall, Outcome};

/// A request that was under way may write after the deletion, so for this long the deletion is repeated.
const STRAGGLERS: Millis = 2 * MINUTE;
/// Every commit waits for a rewrite of the file, and any guest can ask for one by deleting their account.
const BETWEEN_PURGES: Millis = 60 * MINUTE;

impl Hall {
    /// A guest has no password to give.
    pub async fn delete_account(&self, caller: &Caller, password: &str) -> Outcome<()> {
        let person = caller.signed_in()?;
        self.check_not_super_admin(&person.id).await?;
        if person.rank != Rank::Guest {
            self.check_password(caller, "confirm", password).await?;
        }
        self.erase(&person.id, Write::default()).await
    }

    /// Commits `write` with the deletion. It checks nobody's rights, but refuses the Super Admin.
    pub(crate) async fn erase(&self, person: &PersonId, mut write: Write) -> Outcome<()> {
        self.check_not_super_admin(person).await?;
        let name = self.0.store.person(person, self.now()).await?.map(|person| person.name).unwrap_or_default();
        write.append(self.0.store.erase_from_reports(person, &name).await?);
        write.erase(person, self.now());
        self.end_sessions(person, None, write).await?;
        // The account is gone whatever happens here, and what fails is tried again later.
        self.see_out(person).await.ok();
        self.0.purge_due.store(true, Ordering::SeqCst);
        self.0.store.purge(Purge::Log).await;
        Ok(())
    }

    /// Finishes the deletions that a crash or a busy city cut short.
    pub(crate) async fn see_leavers_out(&self) -> Outcome<()> {
        let store = &self.0.store;
        for person in store.deleted_since(self.now() - STRAGGLERS).await? {
            let mut write = Write::default();
            write.erase(&person, self.now());
            store.commit(write).await?;
            self.0.purge_due.store(true, Ordering::SeqCst);
        }
        for person in store.leavers().await? {
            let reports = store.erase_from_reports(&person, "").await?;
            if !reports.is_empty() {
                store.commit(reports).await?;
            }
            self.see_out(&person).await.ok();
        }
        if self.now() >= self.0.next_purge.load(Ordering::SeqCst) && self.0.purge_due.swap(false, Ordering::SeqCst) {
            match store.purge(Purge::Whole).await {
                true => self.0.next_purge.store(self.now() + BETWEEN_PURGES, Ordering::SeqCst),
                false => self.0.purge_due.store(true, Ordering::SeqCst),
            }
        }
        Ok(())
    }

    async fn see_out(&self, person: &PersonId) -> Outcome<()> {
        let mut left = Ok(());
        for city in self.0.store.cities_to_leave(person).await? {
            let person = person.clone();
            // A damaged city must not keep them in the others.
            left = left.and(self.ask(&city, move |desk| desk.see_out(&person)).await);
        }
        left?;
        let mut write = Write::default();
        write.seen_out(person);
        Ok(self.0.store.commit(write).await?)
    }
}
