//! What a person may see and change of their own account.

mod devices;
mod erasure;
mod export;
mod preferences;

use alibi_protocol::{Message, Problem, Profile, Rank};

pub use devices::Browser;

use crate::accounts::{Passwords, Person, Session};
use crate::store::{Failure, Write};
use crate::typed::names::{self, Keys};
use crate::{Caller, Hall, Outcome, refuse};

impl Caller {
    pub(crate) fn own_session(&self) -> Outcome<&Session> {
        self.signed_in()?;
        self.session.as_ref().map_or_else(|| refuse("problem.sign_in_first"), Ok)
    }

    /// For what an impersonator may look at too.
    fn shown_or_refused(&self) -> Outcome<&Person> {
        self.shown().map_or_else(|| refuse("problem.sign_in_first"), Ok)
    }

    fn registered(&self) -> Outcome<&Person> {
        let person = self.signed_in()?;
        if person.rank == Rank::Guest { refuse("problem.register_first") } else { Ok(person) }
    }
}

impl Hall {
    pub async fn profile(&self, caller: &Caller) -> Outcome<Profile> {
        let person = caller.shown_or_refused()?;
        Ok(Profile {
            preferences: self.0.store.preferences(&person.id).await?,
            mailbox: self.mailbox(caller).await.ok(),
            zones: preferences::zones(),
            // When each was last used would show an impersonator who has come by in the night.
            devices: if caller.guise.is_some() { Vec::new() } else { self.devices(caller, &person.id).await? },
            now: self.now(),
        })
    }

    /// Returns the name as it will be shown. Seats keep the name under which they were taken.
    pub async fn rename(&self, caller: &Caller, typed: &str) -> Outcome<String> {
        let person = caller.signed_in()?;
        self.0.throttles.profile.admit(&person.id)?;
        let name = names::check(typed)?;
        let keys = Keys::of(&name);
        let mut write = Write::default();
        match person.rank {
            Rank::Guest => write.name_guest(&person.id, &name, self.now()),
            _ => write.rename_account(&person.id, &name, &keys),
        }
        match self.0.store.commit(write).await {
            Err(Failure::Conflict) => {
                let message = Message::new("problem.name_in_use").with("name", name);
                Err(Problem::at("name", message))
            }
            saved => Ok(saved.map(|()| name)?),
        }
    }

    /// Every other session of the account ends, and its sockets close.
    pub async fn change_password(&self, caller: &Caller, current: &str, new: &str) -> Outcome<()> {
        let (person, session) = (caller.registered()?, caller.own_session()?);
        Passwords::check(new).map_err(|problem| Problem::at("new", problem.message))?;
        self.check_password(caller, "current", current).await?;
        let mut write = Write::default();
        write.change_password(&person.id, &self.0.passwords.hash(new).await?);
        self.end_sessions(&person.id, Some(&session.digest), write).await
    }
}
