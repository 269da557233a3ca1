//! Beginning and ending sessions, and turning a cookie into a [`Caller`].

use std::net::IpAddr;
use std::sync::Arc;

use alibi_protocol::{HOUR, Rank};
use alibi_store::{AuditEntry, PersonId, SessionOwner, Store, StoreError, Write, tokens};

use super::session_cache::SessionCache;
use super::session_end::SessionEndSignals;
use crate::caller::{Caller, Impersonation, Session};
use crate::error::{Outcome, refuse};
use crate::limits::SESSION_DAYS;
use crate::site::SiteState;
use crate::time::Time;

/// Finds out who is asking.
pub struct Sessions {
    store: Arc<Store>,
    time: Time,
    site: Arc<SiteState>,
    cache: SessionCache,
    pub(crate) end_signals: SessionEndSignals,
}

impl Sessions {
    pub(crate) fn new(store: Arc<Store>, time: Time, site: Arc<SiteState>) -> Self {
        Self { store, time, site, cache: SessionCache::default(), end_signals: SessionEndSignals::default() }
    }

    /// A token that is unknown or has expired is the same as none.
    pub async fn caller(&self, token: Option<&str>, address: IpAddr) -> Outcome<Caller> {
        let mut caller = Caller {
            network: address.into(),
            session: None,
            impersonation: None,
            pass: None,
            tv: None,
            seat_key: None,
        };
        let refreshed = self.site.refresh_accounts().await;
        // A page for a stranger needs no database.
        let Some(digest) = token.map(tokens::digest) else { return Ok(caller) };
        refreshed?;
        if let Some(person) = self.cache.get(&self.site, &digest, self.time.now()) {
            return Ok(Caller { session: Some(Session { digest, person }), ..caller });
        }
        let version = self.site.accounts_version();
        let Some(SessionOwner { person, impersonation, until }) =
            self.store.person_of(&digest, self.time.now()).await?
        else {
            return Ok(caller);
        };
        if impersonation.is_none() {
            self.cache.insert(&self.site, version, &digest, &person, until);
        }
        let other = match impersonation {
            Some(other) => self.store.person(&other, self.time.now()).await?,
            None => None,
        };
        match other {
            Some(other) => caller.impersonation = Some(Impersonation { session: digest, admin: person, person: other }),
            None => caller.session = Some(Session { digest, person }),
        }
        Ok(caller)
    }

    /// Refuses a suspended person. Call it only once they have proved who they are, since the answer reveals the
    /// suspension.
    pub(crate) async fn check_unsuspended(&self, person: &PersonId) -> Outcome<()> {
        match self.store.role_and_suspension(person).await? {
            Some((_, Some(_))) => refuse("problem.suspended"),
            _ => Ok(()),
        }
    }

    /// Commits `write` with a new session, which replaces the caller's.
    pub(super) async fn begin_session(
        &self,
        caller: &Caller,
        person: &PersonId,
        mut write: Write,
    ) -> Result<String, StoreError> {
        let token = tokens::token();
        let digest = tokens::digest(&token);
        write.begin_session(&digest, person, self.time.now() + SESSION_DAYS * 24 * HOUR);
        if let Some(old) = &caller.session {
            if old.person.id == *person && old.person.rank == Rank::Guest {
                // Otherwise a guest who sends two requests at once could get two sessions for what is now an account.
                write.require_session(&old.digest);
            }
            if old.person.id == *person {
                write.inherit_session(&old.digest, &digest);
            }
            write.move_push_subscription(&old.digest, &digest, person);
            write.end_session(&old.digest);
        }
        self.store.commit(write).await?;
        match &caller.session {
            Some(old) if old.person.id == *person => self.end_signals.transfer(&old.digest, &digest),
            Some(old) => self.end_signals.signal_end(&old.digest),
            None => {}
        }
        Ok(token)
    }

    /// Ends the caller's session, and every [`CityFeed`](crate::CityFeed) that it has open.
    pub async fn sign_out(&self, caller: &Caller) -> Outcome<()> {
        self.stop_impersonating(caller).await?;
        let own = caller.session.as_ref().map(|session| &session.digest);
        if let Some(session) = own.or(caller.impersonation.as_ref().map(|impersonation| &impersonation.session)) {
            let mut write = Write::default();
            write.end_session(session);
            self.store.commit(write).await?;
            self.end_signals.signal_end(session);
        }
        Ok(())
    }

    /// Returns the id of whoever was being impersonated.
    pub async fn stop_impersonating(&self, caller: &Caller) -> Outcome<Option<String>> {
        let Some(Impersonation { session, admin, person }) = &caller.impersonation else { return Ok(None) };
        let mut write = Write::default();
        write.set_impersonation(session, None);
        write.audit(AuditEntry::about(admin, person, self.time.now(), "ui.deed.impersonation_ended"));
        self.store.commit(write).await?;
        self.end_signals.signal_end_of_impersonation(session);
        Ok(Some(person.id.0.clone()))
    }

    /// Commits `write`, and with it ends every session of `person` but the one with the digest `keep`.
    pub(crate) async fn end_sessions(&self, person: &PersonId, keep: Option<&str>, mut write: Write) -> Outcome<()> {
        let keep = keep.unwrap_or_default();
        let sessions = self.store.session_digests(person).await?;
        write.end_sessions_but(person, keep);
        self.store.commit(write).await?;
        sessions.iter().filter(|&session| session != keep).for_each(|session| self.end_signals.signal_end(session));
        Ok(())
    }

    /// Closes the pages of sessions that another process has ended.
    pub(crate) async fn close_orphaned_pages(&self) -> Result<(), StoreError> {
        let (store, end_signals) = (&self.store, &self.end_signals);
        let mut invalid = store.invalid_sessions(&end_signals.sessions()).await?;
        while let Some(session) = invalid.pop() {
            if let Some(successor) = store.successor_of(&session).await? {
                end_signals.transfer(&session, &successor);
                invalid.extend(store.invalid_sessions(&[successor]).await?);
            }
            end_signals.signal_end(&session);
        }
        store
            .not_impersonating(&end_signals.impersonating())
            .await?
            .iter()
            .for_each(|session| end_signals.signal_end_of_impersonation(session));
        Ok(())
    }
}
