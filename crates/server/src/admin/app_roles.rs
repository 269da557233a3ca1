//! Reading a person's rights, and setting their app role.

use alibi_protocol::{Millis, Permission, Problem, Rank};
use alibi_store::{AuditEntry, Credit, Grant, Person, Write};

use super::users::AdminUsers;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::input::check_assignable;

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
}
