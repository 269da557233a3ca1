//! Who is asking: accounts, guests and sessions.

mod bells;
mod callers;
mod hashing;
mod passwords;
mod registration;

use std::net::IpAddr;

use alibi_protocol::{Account, Message, Permission, Problem, Rank, Visit};
use serde::{Deserialize, Serialize};

pub(crate) use bells::Bells;
pub(crate) use callers::Callers;
pub(crate) use passwords::Passwords;
pub(crate) use registration::Enrolment;

use crate::limits::SESSION_DAYS;
use crate::limits::throttle::Network;
use crate::mail::Address;
use crate::rights::Guise;
use crate::store::{Bearer, Credentials, Failure, Write};
use crate::time::HOUR;
use crate::typed::names::{self, Keys};
use crate::{Hall, Outcome, refuse, secrets};

/// Never sent to a browser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PersonId(pub String);

#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub id: PersonId,
    pub name: String,
    /// The highest of their own role and their grants.
    pub rank: Rank,
    pub credits: u32,
}

/// Whoever sent a request, signed in or not.
#[derive(Clone, Debug)]
pub struct Caller {
    pub(crate) network: Network,
    /// An impersonator has none, and so is refused whatever is not written for them.
    pub(crate) session: Option<Session>,
    pub(crate) guise: Option<Guise>,
    /// The digest of the link by which they came to register.
    pub(crate) pass: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    /// Of the token, which only the browser keeps.
    pub digest: String,
    pub person: Person,
}

impl Caller {
    pub(crate) fn person(&self) -> Option<&Person> {
        self.session.as_ref().map(|session| &session.person)
    }

    pub(crate) fn signed_in(&self) -> Outcome<&Person> {
        self.check_undisguised()?;
        self.person().map_or_else(|| refuse("problem.sign_in_first"), Ok)
    }

    fn check_undisguised(&self) -> Outcome<()> {
        if self.guise.is_some() { refuse("problem.impersonating") } else { Ok(()) }
    }

    /// Who a newcomer is to be: the guest that they already are, or somebody new.
    fn newcomer(&self) -> Outcome<PersonId> {
        self.check_undisguised()?;
        match self.person() {
            None => Ok(PersonId(secrets::id())),
            Some(guest) if guest.rank == Rank::Guest => Ok(guest.id.clone()),
            Some(user) => Err(Message::new("problem.already_signed_in").with("name", user.name.as_str()).into()),
        }
    }
}

impl Hall {
    /// A token that is unknown or has expired is the same as none.
    pub async fn caller(&self, token: Option<&str>, address: IpAddr) -> Outcome<Caller> {
        let mut caller = Caller { network: address.into(), session: None, guise: None, pass: None };
        let kept_up = self.keep_up_with_accounts().await;
        // A page for a stranger needs no database.
        let Some(digest) = token.map(secrets::digest) else { return Ok(caller) };
        kept_up?;
        if let Some(person) = self.0.callers.recall(&digest, self.now()) {
            return Ok(Caller { session: Some(Session { digest, person }), ..caller });
        }
        let edition = self.0.callers.edition();
        let Some(Bearer { person, guise, until }) = self.0.store.person_of(&digest, self.now()).await? else {
            return Ok(caller);
        };
        if guise.is_none() {
            self.0.callers.remember(edition, &digest, &person, until);
        }
        let other = match guise {
            Some(other) => self.0.store.person(&other, self.now()).await?,
            None => None,
        };
        match other {
            Some(other) => caller.guise = Some(Guise { session: digest, admin: person, person: other }),
            None => caller.session = Some(Session { digest, person }),
        }
        Ok(caller)
    }

    pub fn visit(&self, caller: &Caller) -> Visit {
        let account = caller.shown().map(|person| Account {
            name: person.name.clone(),
            rank: person.rank,
            credits: person.credits,
            impersonator: caller.guise.as_ref().map(|guise| guise.admin.name.clone()),
            language: None,
            zone: None,
        });
        Visit { account, guests_allowed: self.0.config.guests_allowed, bulletin: self.bulletin() }
    }

    /// Returns the new session's token.
    pub async fn sign_in(&self, caller: &Caller, name: &str, password: &str) -> Outcome<String> {
        self.0.throttles.arrivals.admit(&caller.network)?;
        if name.contains('@') {
            return self.sign_in_by_address(caller, name, password).await;
        }
        let name = names::check(name)?;
        let keys = Keys::of(&name);
        // Registering shows which names are taken, so there is nothing to gain by being vague here.
        let Some(Credentials { person, password_hash }) = self.0.store.credentials(&keys).await? else {
            return Err(Problem::at("name", Message::new("problem.no_such_account").with("name", name)));
        };
        self.0.throttles.passwords.admit(&(caller.network, keys.spelling))?;
        // A change of password while this one is being checked must not leave a session behind.
        let mut write = Write::default();
        write.require_password(&person, &password_hash);
        if Passwords::check(password).is_err() || !self.0.passwords.verify(password, password_hash).await? {
            return Err(Problem::at("password", Message::new("problem.wrong_password")));
        }
        self.check_unsuspended(&person).await?;
        Ok(self.begin_session(caller, &person, write).await?)
    }

    /// An unknown address gets the answer of a wrong password, after the same work.
    async fn sign_in_by_address(&self, caller: &Caller, typed: &str, password: &str) -> Outcome<String> {
        let address = Address::read(typed).map_err(|problem| Problem::at("name", problem.message))?;
        self.0.throttles.passwords.admit(&(caller.network, address.as_str().to_owned()))?;
        let wrong = || Problem::at("password", Message::new("problem.wrong_address_or_password"));
        Passwords::check(password).map_err(|_| wrong())?;
        let Some(owner) = self.0.store.owner_of(&address).await? else {
            return self.0.passwords.hash(password).await.and(Err(wrong()));
        };
        let mut write = Write::default();
        write.require_password(&owner.person, &owner.password_hash);
        if !self.0.passwords.verify(password, owner.password_hash).await? {
            return Err(wrong());
        }
        self.check_unsuspended(&owner.person).await?;
        Ok(self.begin_session(caller, &owner.person, write).await?)
    }

    /// Returns the new session's token. A guest who enters again takes the new name, and keeps their seats.
    pub async fn enter_as_guest(&self, caller: &Caller, name: &str) -> Outcome<String> {
        self.check_welcome(Rank::Guest)?;
        let person = caller.newcomer()?;
        self.0.throttles.arrivals.admit(&caller.network)?;
        let mut write = Write::default();
        write.name_guest(&person, &names::check(name)?, self.now());
        Ok(self.begin_session(caller, &person, write).await?)
    }

    /// Also ends every [`Watch`](crate::Watch) of this session.
    pub async fn sign_out(&self, caller: &Caller) -> Outcome<()> {
        self.stop_impersonating(caller).await?;
        let own = caller.session.as_ref().map(|session| &session.digest);
        if let Some(session) = own.or(caller.guise.as_ref().map(|guise| &guise.session)) {
            let mut write = Write::default();
            write.end_session(session);
            self.0.store.commit(write).await?;
            self.0.bells.ring(session);
        }
        Ok(())
    }

    /// Commits `write`, and with it ends every session of `person` but the one with the digest `keep`.
    pub(crate) async fn end_sessions(&self, person: &PersonId, keep: Option<&str>, mut write: Write) -> Outcome<()> {
        let keep = keep.unwrap_or_default();
        let sessions = self.0.store.session_digests(person).await?;
        write.end_sessions_but(person, keep);
        self.0.store.commit(write).await?;
        sessions.iter().filter(|&session| session != keep).for_each(|session| self.0.bells.ring(session));
        Ok(())
    }

    /// Closes the pages of sessions that another process has ended.
    pub(crate) async fn close_orphaned_pages(&self) -> Result<(), Failure> {
        let (store, bells) = (&self.0.store, &self.0.bells);
        let mut void = store.void_sessions(&bells.sessions()).await?;
        while let Some(session) = void.pop() {
            if let Some(heir) = store.heir_of(&session).await? {
                bells.hand_over(&session, &heir);
                void.extend(store.void_sessions(&[heir]).await?);
            }
            bells.ring(&session);
        }
        store.undisguised(&bells.in_guise()).await?.iter().for_each(|session| bells.ring_guise(session));
        Ok(())
    }

    /// For what a borrowed device must not be enough to do. A wrong one is a problem at `field`.
    pub(crate) async fn check_password(&self, caller: &Caller, field: &str, password: &str) -> Outcome<()> {
        let person = caller.signed_in()?;
        self.0.throttles.passwords.admit(&(caller.network, Keys::of(&person.name).spelling))?;
        match self.0.store.password_hash(&person.id).await?.filter(|_| Passwords::check(password).is_ok()) {
            Some(hash) if self.0.passwords.verify(password, hash.clone()).await? => Ok(()),
            _ => Err(Problem::at(field, Message::new("problem.wrong_password"))),
        }
    }

    /// With guests switched off, those from before may finish their games or register, but take no new seat.
    pub(crate) fn check_welcome(&self, rank: Rank) -> Outcome<()> {
        match rank {
            _ if rank.may(Permission::TakePart) || self.0.config.guests_allowed => Ok(()),
            Rank::Applicant => refuse("problem.applicant"),
            _ => refuse("problem.no_guests"),
        }
    }

    /// Commits `write` with a new session, which replaces the caller's.
    pub(crate) async fn begin_session(
        &self,
        caller: &Caller,
        person: &PersonId,
        mut write: Write,
    ) -> Result<String, Failure> {
        let token = secrets::token();
        let digest = secrets::digest(&token);
        write.begin_session(&digest, person, self.now() + SESSION_DAYS * 24 * HOUR);
        if let Some(old) = &caller.session {
            if old.person.id == *person && old.person.rank == Rank::Guest {
                // Or a guest who asks twice at once could end up with two keys to what is now an account.
                write.require_session(&old.digest);
            }
            if old.person.id == *person {
                write.inherit_session(&old.digest, &digest);
            }
            write.carry_pushes_over(&old.digest, &digest, person);
            write.end_session(&old.digest);
        }
        self.0.store.commit(write).await?;
        match &caller.session {
            Some(old) if old.person.id == *person => self.0.bells.hand_over(&old.digest, &digest),
            Some(old) => self.0.bells.ring(&old.digest),
            None => {}
        }
        Ok(token)
    }
}
