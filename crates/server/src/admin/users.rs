//! Listing and deleting accounts and guests on the admin pages.

use std::sync::Arc;

use alibi_protocol::{Permission, Problem, Rank};
use alibi_store::{AuditEntry, ListQuery, Paged, Person, PersonId, Store, UserRow, Write};

use crate::accounts::{Accounts, Sessions};
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::{check_not_super_admin, text};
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

impl AdminUsers {
    /// Filters: `id`, `role`, and `state` (`suspended`, `confirmed`, `unconfirmed`).
    pub async fn users(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<UserRow>> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.users(&admin.id, list_query, self.time.now()).await?)
    }

    pub async fn user(&self, caller: &Caller, id: &str) -> Outcome<UserRow> {
        let found = self.users(caller, &ListQuery::default().with("id", id)).await?.rows.pop();
        found.filter(|user| user.id == id).map_or_else(|| Err(Problem::not_found("problem.no_such_person")), Ok)
    }

    /// The admin must confirm by typing the person's name.
    pub async fn delete_user(&self, caller: &Caller, id: &str, name: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let (user, person) = (self.user(caller, id).await?, PersonId(id.to_owned()));
        self.accounts.check_not_super_admin(&person).await?;
        text::confirms(name, &user.name, "problem.admin.not_the_name")?;
        let mut write = Write::default();
        write.audit(AuditEntry::new(admin, self.time.now(), "ui.deed.user_deleted").on_person(&person, &user.name));
        self.deletion.erase(&person, write).await
    }

    /// Returns the caller, who must be allowed to make changes, and `person`, who must not be the Super Admin.
    pub(super) async fn admin_and_subject<'a>(
        &self,
        caller: &'a Caller,
        person: &str,
    ) -> Outcome<(&'a Person, Person)> {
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
