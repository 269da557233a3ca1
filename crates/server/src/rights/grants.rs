//! Roles until a date, and credits for one city each.

use alibi_protocol::{Message, Millis, Permission, Problem, Rank};

use super::{check_assignable, check_within, details, remark};
use crate::accounts::Person;
use crate::limits::{CREDITS_AT_ONCE, GRANT_YEARS};
use crate::store::{Failure, Write};
use crate::time::HOUR;
use crate::{Caller, Hall, Outcome, refuse};

#[derive(Clone, Debug)]
pub struct Grant {
    pub id: String,
    pub role: Rank,
    pub until: Millis,
    pub note: String,
}

#[derive(Clone, Debug)]
pub struct Credit {
    pub id: String,
    pub created: Millis,
    pub note: String,
}

impl Person {
    /// Whether a city of their own takes one of their credits. It is refused if they have none.
    pub(crate) fn pays_for_a_city(&self) -> Outcome<bool> {
        match self.rank {
            rank if rank.may(Permission::CreateCities) => Ok(false),
            _ if self.credits > 0 => Ok(true),
            Rank::Guest => refuse("problem.guest_cannot_found"),
            Rank::Applicant => refuse("problem.applicant"),
            _ => refuse("problem.cannot_found"),
        }
    }
}

impl Hall {
    /// While it lasts they have the higher of `role` and their own.
    pub async fn grant(&self, caller: &Caller, person: &str, role: Rank, until: Millis, note: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_account(caller, person).await?;
        check_assignable(role)?;
        let now = self.now();
        if self.0.store.role_and_suspension(&person.id).await?.is_some_and(|(own, _)| own >= role) {
            return Err(Problem::at("role", Message::new("problem.grant_raises").with("name", person.name)));
        }
        if until <= now || until - now > GRANT_YEARS * 366 * 24 * HOUR {
            return Err(Problem::at("until", Message::new("problem.grant_until").with("most", GRANT_YEARS)));
        }
        let note = remark("note", note)?;
        let end = jiff::Timestamp::from_millisecond(until).map(|end| format!("→ {end:.0}")).unwrap_or_default();
        let mut write = Write::default();
        write.add_grant(&person.id, role, until, &note, now);
        write.audit(self.deed_on(admin, &person, "ui.deed.granted").detail(details(&[role.as_str(), &end, &note])));
        Ok(self.0.store.commit(write).await?)
    }

    pub async fn revoke_grant(&self, caller: &Caller, grant: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let Some((holder, role)) = self.0.store.grant_holder(grant).await? else {
            return refuse("problem.already_gone");
        };
        let holder = self.find_person(&holder.0).await?;
        let mut write = Write::default();
        write.remove_grant(grant);
        write.audit(self.deed_on(admin, &holder, "ui.deed.grant_revoked").detail(role.as_str()));
        Ok(self.0.store.commit(write).await?)
    }

    pub async fn give_credits(&self, caller: &Caller, person: &str, count: u32, note: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_account(caller, person).await?;
        check_within("count", count.into(), 1, CREDITS_AT_ONCE)?;
        let note = remark("note", note)?;
        let mut write = Write::default();
        (0..count).for_each(|_| write.add_credit(&person.id, &note, self.now()));
        write.audit(self.deed_on(admin, &person, "ui.deed.credited").detail(details(&[&count.to_string(), &note])));
        Ok(self.0.store.commit(write).await?)
    }

    pub async fn revoke_credit(&self, caller: &Caller, credit: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let Some(holder) = self.0.store.credit_holder(credit).await? else { return refuse("problem.already_gone") };
        let holder = self.find_person(&holder.0).await?;
        let mut write = Write::default();
        write.remove_credit(credit);
        write.audit(self.deed_on(admin, &holder, "ui.deed.credit_revoked"));
        match self.0.store.commit(write).await {
            Err(Failure::Conflict) => refuse("problem.already_gone"),
            done => Ok(done?),
        }
    }
}
