//! Listing and deleting accounts and guests on the admin pages.

use alibi_protocol::Permission;
use alibi_protocol::Problem;
use alibi_store::{AuditEntry, CreditRow, GrantRow, ListQuery, Paged, PersonId, UserRow, Write};

use super::app_roles::AdminUsers;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::input::text;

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

    /// Filters: `role`, and `state` (`in_force`, `expired`).
    pub async fn grants(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<GrantRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.grants(list_query, self.time.now()).await?)
    }

    /// Filter: `state` (`unspent`, `spent`).
    pub async fn credits(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<CreditRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.credits(list_query).await?)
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
}
