//! Deleting an account, without breaking a city in which it has played.

use alibi_view::Rank;

use crate::accounts::PersonId;
use crate::store::Write;
use crate::{Caller, Hall, Outcome};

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
        write.erase(person, self.now());
        self.end_sessions(person, None, write).await?;
        // The account is gone whatever happens here, and what fails is tried again later.
        self.see_out(person).await.ok();
        Ok(())
    }

    /// Finishes the deletions that a crash or a busy city cut short.
    pub(crate) async fn see_leavers_out(&self) -> Outcome<()> {
        for person in self.0.store.leavers().await? {
            self.see_out(&person).await.ok();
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
