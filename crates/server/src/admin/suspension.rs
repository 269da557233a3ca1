//! Suspending and reinstating an account or a guest.

use alibi_protocol::Rank;
use alibi_store::{AuditEntry, Write};

use super::users::AdminUsers;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::input::note_text;

impl AdminUsers {
    /// Signs them out everywhere and closes their pages. Their seats stay theirs.
    pub async fn suspend(&self, caller: &Caller, person: &str, reason: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        let mut write = Write::default();
        write.set_suspended(&person.id, Some(self.time.now()));
        write.audit(
            AuditEntry::about(admin, &person, self.time.now(), "ui.deed.suspended")
                .detail(note_text("reason", reason)?),
        );
        if person.rank != Rank::Guest {
            return self.sessions.end_sessions(&person.id, None, write).await;
        }
        // A guest has no other way to sign in, so their session is kept for when they are reinstated.
        self.store.commit(write).await?;
        self.store
            .session_digests(&person.id)
            .await?
            .iter()
            .for_each(|session| self.sessions.end_signals.signal_end(session));
        Ok(())
    }

    pub async fn reinstate(&self, caller: &Caller, person: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        let mut write = Write::default();
        write.set_suspended(&person.id, None);
        write.audit(AuditEntry::about(admin, &person, self.time.now(), "ui.deed.reinstated"));
        Ok(self.store.commit(write).await?)
    }
}
