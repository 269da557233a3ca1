//! Grants, which give a role until a date, and credits, each of which pays for one city.

use alibi_protocol::{HOUR, Message, Millis, Permission, Problem, Rank};
use alibi_store::{AuditEntry, CreditRow, GrantRow, ListQuery, Paged, StoreError, Write};

use super::users::AdminUsers;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::{check_assignable, check_within, details, note_text};
use crate::limits::{CREDITS_AT_ONCE, GRANT_YEARS};

impl AdminUsers {
    /// Filters: `role`, and `state` (`in_force`, `expired`).
    pub async fn grants(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<GrantRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.grants(list_query, self.time.now()).await?)
    }

    /// While the grant lasts, the person has the higher of `role` and their own role.
    pub async fn grant(&self, caller: &Caller, person: &str, role: Rank, until: Millis, note: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_account(caller, person).await?;
        check_assignable(role)?;
        let now = self.time.now();
        if self.store.role_and_suspension(&person.id).await?.is_some_and(|(own, _)| own >= role) {
            return Err(Problem::at("role", Message::new("problem.grant_raises").with("name", person.name)));
        }
        if until <= now || until - now > GRANT_YEARS * 366 * 24 * HOUR {
            return Err(Problem::at("until", Message::new("problem.grant_until").with("most", GRANT_YEARS)));
        }
        let note = note_text("note", note)?;
        let end = jiff::Timestamp::from_millisecond(until).map(|end| format!("→ {end:.0}")).unwrap_or_default();
        let mut write = Write::default();
        write.add_grant(&person.id, role, until, &note, now);
        write.audit(AuditEntry::about(admin, &person, self.time.now(), "ui.deed.granted").detail(details(&[
            role.as_str(),
            &end,
            &note,
        ])));
        Ok(self.store.commit(write).await?)
    }

    pub async fn revoke_grant(&self, caller: &Caller, grant: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let Some((holder, role)) = self.store.grant_holder(grant).await? else {
            return refuse("problem.already_gone");
        };
        let holder = self.accounts.find_person(&holder.0).await?;
        let mut write = Write::default();
        write.remove_grant(grant);
        write.audit(AuditEntry::about(admin, &holder, self.time.now(), "ui.deed.grant_revoked").detail(role.as_str()));
        Ok(self.store.commit(write).await?)
    }

    /// Filter: `state` (`unspent`, `spent`).
    pub async fn credits(&self, caller: &Caller, list_query: &ListQuery) -> Outcome<Paged<CreditRow>> {
        caller.allowed(Permission::ReadAdmin)?;
        Ok(self.store.credits(list_query).await?)
    }

    pub async fn give_credits(&self, caller: &Caller, person: &str, count: u32, note: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_account(caller, person).await?;
        check_within("count", count.into(), 1, CREDITS_AT_ONCE)?;
        let note = note_text("note", note)?;
        let mut write = Write::default();
        (0..count).for_each(|_| write.add_credit(&person.id, &note, self.time.now()));
        write.audit(
            AuditEntry::about(admin, &person, self.time.now(), "ui.deed.credited")
                .detail(details(&[&count.to_string(), &note])),
        );
        Ok(self.store.commit(write).await?)
    }

    pub async fn revoke_credit(&self, caller: &Caller, credit: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let Some(holder) = self.store.credit_holder(credit).await? else { return refuse("problem.already_gone") };
        let holder = self.accounts.find_person(&holder.0).await?;
        let mut write = Write::default();
        write.remove_credit(credit);
        write.audit(AuditEntry::about(admin, &holder, self.time.now(), "ui.deed.credit_revoked"));
        match self.store.commit(write).await {
            Err(StoreError::Conflict) => refuse("problem.already_gone"),
            done => Ok(done?),
        }
    }
}
