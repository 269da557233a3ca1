//! Accounts and guests, as an admin sees them.

use alibi_protocol::{Millis, Permission, Rank};

use super::Named;
use crate::accounts::PersonId;
use crate::store::Write;
use crate::{Browse, Caller, Credit, Deed, Grant, Hall, Outcome, Paged, refuse, typed};

#[derive(Clone, Debug)]
pub struct UserRow {
    pub id: String,
    pub name: String,
    /// With any grant.
    pub rank: Rank,
    /// Confirmed.
    pub address: Option<String>,
    pub pending_address: Option<String>,
    pub suspended: bool,
    pub created: Millis,
}

#[derive(Clone, Debug)]
pub struct GrantRow {
    pub holder: Named,
    pub grant: Grant,
}

#[derive(Clone, Debug)]
pub struct CreditRow {
    pub holder: Named,
    pub credit: Credit,
    /// Its name is empty once that city is deleted.
    pub spent_on: Option<Named>,
}

impl Hall {
    /// Filters: `id`, `role`, and `state` (`suspended`, `confirmed`, `unconfirmed`).
    pub async fn users(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<UserRow>> {
        let admin = caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.users(&admin.id, browse, self.now()).await?)
    }

    pub async fn user(&self, caller: &Caller, id: &str) -> Outcome<UserRow> {
        let found = self.users(caller, &Browse::default().with("id", id)).await?.rows.pop();
        found.filter(|user| user.id == id).map_or_else(|| refuse("problem.no_such_person"), Ok)
    }

    /// Filters: `role`, and `state` (`in_force`, `expired`).
    pub async fn grants(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<GrantRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.grants(browse, self.now()).await?)
    }

    /// Filter: `state` (`unspent`, `spent`).
    pub async fn credits(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<CreditRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.0.store.credits(browse).await?)
    }

    /// It is confirmed by typing their name.
    pub async fn delete_user(&self, caller: &Caller, id: &str, name: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let (user, person) = (self.user(caller, id).await?, PersonId(id.to_owned()));
        self.check_not_super_admin(&person).await?;
        typed::confirms(name, &user.name, "problem.admin.not_the_name")?;
        let mut write = Write::default();
        write.audit(Deed::new(admin, self.now(), "ui.deed.user_deleted").on_person(&person, &user.name));
        self.erase(&person, write).await
    }
}
