//! App roles, suspension and impersonation.

use alibi_protocol::Problem;
use std::sync::Arc;

use alibi_protocol::{Millis, Permission, ProblemKind, Rank};
use alibi_store::{AuditEntry, Credit, Grant, Person, Store, Write};

use crate::accounts::{Accounts, Sessions};
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::{check_assignable, check_not_super_admin, note_text};
use crate::profile::AccountDeletion;
use crate::time::Time;

/// The list of users, and their rights.
pub struct AdminUsers {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) sessions: Arc<Sessions>,
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) deletion: Arc<AccountDeletion>,
}

/// One person's rights, and where they come from.
#[derive(Clone, Debug)]
pub struct UserRights {
    /// The rank that applies now, with any grant.
    pub rank: Rank,
    /// The rank that they have without a grant.
    pub role: Rank,
    /// When they were suspended.
    pub suspended: Option<Millis>,
    /// The grants that have not expired.
    pub grants: Vec<Grant>,
    /// The credits that are not yet spent.
    pub credits: Vec<Credit>,
}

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

    pub async fn rights_of(&self, caller: &Caller, person: &str) -> Outcome<UserRights> {
        caller.allowed(Permission::ReadAdmin)?;
        let (store, Person { id, rank, .. }) = (&self.store, self.accounts.find_person(person).await?);
        let Some((role, suspended)) = store.role_and_suspension(&id).await? else {
            return Err(Problem::not_found("problem.no_such_person"));
        };
        // The list of users hides a suspension whose audit entry is sealed, so this must hide it too.
        let suspended = if self.user(caller, person).await?.suspended { suspended } else { None };
        let role = if matches!(rank, Rank::Guest | Rank::SuperAdmin) { rank } else { role };
        let (grants, credits) = (store.grants_of(&id, self.time.now()).await?, store.credits_of(&id).await?);
        Ok(UserRights { rank, role, suspended, grants, credits })
    }

    pub async fn set_role(&self, caller: &Caller, person: &str, role: Rank) -> Outcome<()> {
        let (admin, person) = self.admin_and_account(caller, person).await?;
        check_assignable(role)?;
        let mut write = Write::default();
        write.set_role(&person.id, role);
        write.audit(AuditEntry::about(admin, &person, self.time.now(), "ui.deed.role_set").detail(role.as_str()));
        Ok(self.store.commit(write).await?)
    }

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

    /// Returns the caller, who must be allowed to make changes, and `person`, who must not be the Super Admin.
    async fn admin_and_subject<'a>(&self, caller: &'a Caller, person: &str) -> Outcome<(&'a Person, Person)> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let person = self.accounts.find_person(person).await?;
        check_not_super_admin(&person)?;
        Ok((admin, person))
    }

    /// Works like [`Self::admin_and_subject`], and also refuses a guest.
    pub(super) async fn admin_and_account<'a>(
        &self,
        caller: &'a Caller,
        person: &str,
    ) -> Outcome<(&'a Person, Person)> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        if person.rank == Rank::Guest { refuse("problem.guests_have_no_role") } else { Ok((admin, person)) }
    }
}
