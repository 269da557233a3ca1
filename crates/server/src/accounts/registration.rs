//! Making an account.

use alibi_protocol::{Message, Problem, Progress, Rank};

use super::Passwords;
use crate::mail::{Address, Holder};
use crate::rights::Admission;
use crate::store::{Failure, Write};
use crate::typed::names::{self, Keys};
use crate::{Caller, Hall, Outcome};

/// All of a new account but its name and its password.
pub(crate) struct Enrolment<'a> {
    pub admission: Admission,
    pub address: Option<Address>,
    /// They came by a link that was mailed to it, so it needs no confirming.
    pub proven: bool,
    /// The language pack of the mail that confirms it.
    pub pack: &'a str,
    /// The invitation to a city that becomes theirs.
    pub invitation: Option<String>,
}

impl Hall {
    /// Returns the new session's token. A guest who registers keeps their seats.
    pub async fn register(&self, caller: &Caller, name: &str, password: &str) -> Outcome<String> {
        self.register_with(caller, name, password, "", alibi_i18n::DEFAULT).await
    }

    /// `address` may be blank, and counts for nothing until it is confirmed.
    pub async fn register_with(
        &self,
        caller: &Caller,
        name: &str,
        password: &str,
        address: &str,
        pack: &str,
    ) -> Outcome<String> {
        caller.newcomer()?;
        let address = Address::optional(address)?;
        let admit = || self.admission(caller, address.as_ref().map(Address::as_str));
        let enrolment =
            Enrolment { admission: admit().await?, address: address.clone(), proven: false, pack, invitation: None };
        let token = self.enrol(caller, name, password, enrolment).await;
        if token == Err(Failure::Conflict.into()) {
            // Another registration may have used up the pass.
            admit().await?;
        }
        token
    }

    pub(crate) async fn enrol(
        &self,
        caller: &Caller,
        name: &str,
        password: &str,
        enrolment: Enrolment<'_>,
    ) -> Outcome<String> {
        let person = caller.newcomer()?;
        self.0.throttles.arrivals.admit(&caller.network)?;
        let name = names::check(name)?;
        let keys = Keys::of(&name);
        self.check_unclaimed(&name, &keys).await?;
        Passwords::check(password)?;
        let password_hash = self.0.passwords.hash(password).await?;

        let mut write = Write::default();
        write.name_guest(&person, &name, self.now());
        write.make_account(&person, &keys, &password_hash);
        write.admit(&person, &enrolment.admission);
        if let Some(invitation) = &enrolment.invitation {
            write.settle_invitation(invitation, Progress::Waiting, Some(&person));
        }
        match &enrolment.address {
            Some(address) if enrolment.proven => write.append(self.confirmed(&person, address).await?),
            Some(address) => {
                self.admit_asking(caller)?;
                let holder = Holder { person: person.clone(), name: name.clone(), password_hash };
                write.append(self.claim(holder, address, enrolment.pack).await?);
            }
            None => {}
        }
        let token = self.begin_session(caller, &person, write).await;
        if token == Err(Failure::Conflict) {
            // Another registration got in while the password was being hashed: of this guest, or of this name.
            if let Some(account) = self.0.store.person(&person, self.now()).await?.filter(|it| it.rank != Rank::Guest) {
                return Err(Message::new("problem.already_signed_in").with("name", account.name).into());
            }
            self.check_unclaimed(&name, &keys).await?;
        }
        Ok(token?)
    }

    async fn check_unclaimed(&self, name: &str, keys: &Keys) -> Outcome<()> {
        let message = match self.0.store.namesake(keys).await? {
            None => return Ok(()),
            Some(other) if other.to_lowercase() == name.to_lowercase() => {
                Message::new("problem.name_taken").with("name", other)
            }
            Some(other) => Message::new("problem.name_looks_taken").with("name", other),
        };
        Err(Problem::at("name", message))
    }
}
