//! Starting to impersonate somebody. `Sessions::stop_impersonating` ends it.

use alibi_protocol::ProblemKind;
use alibi_store::{AuditEntry, Write};

use super::users::AdminUsers;
use crate::caller::Caller;
use crate::error::Outcome;

impl AdminUsers {
    /// Makes the caller's session see the site as `person`, until they stop impersonating or sign out.
    pub async fn impersonate(&self, caller: &Caller, person: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        let Some(session) = &caller.session else { return Err(ProblemKind::SignInFirst.into()) };
        let mut write = Write::default();
        write.set_impersonation(&session.digest, Some(&person.id));
        write.audit(AuditEntry::about(admin, &person, self.time.now(), "ui.deed.impersonated"));
        Ok(self.store.commit(write).await?)
    }
}
