//! Changing an account's name or password.

use alibi_protocol::{Message, Problem, Rank};
use alibi_store::{NameKeys, StoreError, Write};

use super::passwords::Hasher;
use super::service::Accounts;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::input::names;

impl Accounts {
    /// Returns the name as it will be shown. Seats keep the name under which they were taken.
    pub async fn rename(&self, caller: &Caller, typed: &str) -> Outcome<String> {
        let person = caller.signed_in()?;
        self.limits.profile.admit(&person.id)?;
        let name = names::check(typed)?;
        let keys = NameKeys::of(&name);
        let mut write = Write::default();
        match person.rank {
            Rank::Guest => write.name_guest(&person.id, &name, self.time.now()),
            _ => write.rename_account(&person.id, &name, &keys),
        }
        match self.store.commit(write).await {
            Err(StoreError::Conflict) => {
                let message = Message::new("problem.name_in_use").with("name", name);
                Err(Problem::at("name", message))
            }
            saved => Ok(saved.map(|()| name)?),
        }
    }

    /// Every other session of the account ends, and its sockets close.
    pub async fn change_password(&self, caller: &Caller, current: &str, new: &str) -> Outcome<()> {
        let (person, session) = (caller.registered()?, caller.own_session()?);
        Hasher::check(new).map_err(|problem| Problem::at("new", problem.message))?;
        self.passwords.check_password(caller, "current", current).await?;
        let mut write = Write::default();
        write.change_password(&person.id, &self.passwords.hasher.hash(new).await?);
        self.sessions.end_sessions(&person.id, Some(&session.digest), write).await
    }
}
