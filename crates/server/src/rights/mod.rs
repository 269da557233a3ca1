//! Who may do what on the site, and how the Super Admin changes that.

mod grants;
mod impersonation;
mod passes;
mod patterns;
mod rescue;
mod sign_up;

use alibi_protocol::{Message, Millis, Permission, Problem, Rank};

pub use grants::{Credit, Grant};
pub(crate) use impersonation::Guise;
pub use passes::Pass;
pub use rescue::reset_super_admin;
pub(crate) use sign_up::Admission;
pub use sign_up::{SignUp, SignUpMode, SignUpRule};

use crate::accounts::{Person, PersonId};
use crate::limits::ADMIN_NOTE_CHARS;
use crate::store::Write;
use crate::{Caller, Deed, Hall, Outcome, refuse, typed};

/// One person's rights, and where they come from.
#[derive(Clone, Debug)]
pub struct Rights {
    /// What counts now.
    pub rank: Rank,
    /// What they have without a grant.
    pub role: Rank,
    /// Since when.
    pub suspended: Option<Millis>,
    /// In force.
    pub grants: Vec<Grant>,
    /// Not yet spent.
    pub credits: Vec<Credit>,
}

impl Caller {
    pub fn may(&self, permission: Permission) -> bool {
        self.allowed(permission).is_ok()
    }

    pub(crate) fn allowed(&self, permission: Permission) -> Outcome<&Person> {
        let person = self.signed_in()?;
        if person.rank.may(permission) { Ok(person) } else { refuse("problem.not_allowed") }
    }
}

impl Hall {
    pub async fn rights_of(&self, caller: &Caller, person: &str) -> Outcome<Rights> {
        caller.allowed(Permission::ReadAdmin)?;
        let (store, Person { id, rank, .. }) = (&self.0.store, self.find_person(person).await?);
        let Some((role, suspended)) = store.role_and_suspension(&id).await? else {
            return refuse("problem.no_such_person");
        };
        // The list knows whether it is sealed.
        let suspended = if self.user(caller, person).await?.suspended { suspended } else { None };
        let role = if matches!(rank, Rank::Guest | Rank::SuperAdmin) { rank } else { role };
        let (grants, credits) = (store.grants_of(&id, self.now()).await?, store.credits_of(&id).await?);
        Ok(Rights { rank, role, suspended, grants, credits })
    }

    pub async fn set_role(&self, caller: &Caller, person: &str, role: Rank) -> Outcome<()> {
        let (admin, person) = self.admin_and_account(caller, person).await?;
        check_assignable(role)?;
        let mut write = Write::default();
        write.set_role(&person.id, role);
        write.audit(self.deed_on(admin, &person, "ui.deed.role_set").detail(role.as_str()));
        Ok(self.0.store.commit(write).await?)
    }

    /// Signs them out everywhere and closes their pages. Their seats stay theirs.
    pub async fn suspend(&self, caller: &Caller, person: &str, reason: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        let mut write = Write::default();
        write.set_suspended(&person.id, Some(self.now()));
        write.audit(self.deed_on(admin, &person, "ui.deed.suspended").detail(remark("reason", reason)?));
        if person.rank != Rank::Guest {
            return self.end_sessions(&person.id, None, write).await;
        }
        // A guest's cookie is their only key, so it is kept for when they are reinstated.
        self.0.store.commit(write).await?;
        self.0.store.session_digests(&person.id).await?.iter().for_each(|session| self.0.bells.ring(session));
        Ok(())
    }

    pub async fn reinstate(&self, caller: &Caller, person: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        let mut write = Write::default();
        write.set_suspended(&person.id, None);
        write.audit(self.deed_on(admin, &person, "ui.deed.reinstated"));
        Ok(self.0.store.commit(write).await?)
    }

    /// Ask this only of somebody who has proved who they are.
    pub(crate) async fn check_unsuspended(&self, person: &PersonId) -> Outcome<()> {
        match self.0.store.role_and_suspension(person).await? {
            Some((_, Some(_))) => refuse("problem.suspended"),
            _ => Ok(()),
        }
    }

    pub(crate) async fn check_not_super_admin(&self, person: &PersonId) -> Outcome<()> {
        check_mortal(&self.find_person(&person.0).await?)
    }

    async fn find_person(&self, id: &str) -> Outcome<Person> {
        let person = self.0.store.person(&PersonId(id.to_owned()), self.now()).await?;
        person.map_or_else(|| refuse("problem.no_such_person"), Ok)
    }

    /// The caller, if they may write on the admin pages, and anybody but the Super Admin.
    async fn admin_and_subject<'a>(&self, caller: &'a Caller, person: &str) -> Outcome<(&'a Person, Person)> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let person = self.find_person(person).await?;
        check_mortal(&person)?;
        Ok((admin, person))
    }

    async fn admin_and_account<'a>(&self, caller: &'a Caller, person: &str) -> Outcome<(&'a Person, Person)> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        if person.rank == Rank::Guest { refuse("problem.guests_have_no_role") } else { Ok((admin, person)) }
    }

    fn deed_on(&self, admin: &Person, person: &Person, key: &'static str) -> Deed {
        Deed::new(admin, self.now(), key).on_person(&person.id, &person.name)
    }
}

fn check_mortal(person: &Person) -> Outcome<()> {
    if person.rank == Rank::SuperAdmin { refuse("problem.super_admin_stays") } else { Ok(()) }
}

fn check_assignable(role: Rank) -> Outcome<()> {
    match Rank::ASSIGNABLE.contains(&role) {
        true => Ok(()),
        false => Err(Problem::at("role", Message::new("problem.role_not_assignable"))),
    }
}

/// A few words of the admin's own, which may be left out.
fn remark(field: &str, text: &str) -> Outcome<String> {
    typed::at_most(text, ADMIN_NOTE_CHARS, "problem.remark_too_long").map_err(|why| Problem::at(field, why))
}

fn check_within(field: &str, number: i64, least: i64, most: i64) -> Outcome<()> {
    match (least..=most).contains(&number) {
        true => Ok(()),
        false => Err(Problem::at(field, Message::new("problem.not_within").with("least", least).with("most", most))),
    }
}

/// The parts that are not empty, for the audit log.
fn details(parts: &[&str]) -> String {
    parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(" · ")
}
