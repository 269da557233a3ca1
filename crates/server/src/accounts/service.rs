//! The service for accounts, and the look-ups that its methods share.

use std::sync::Arc;

use alibi_i18n::PackLibrary;
use alibi_protocol::Problem;
use alibi_store::{Person, PersonId, Store};

use super::addresses::Addresses;
use super::passwords::Passwords;
use super::sessions::Sessions;
use super::sign_up::SignUp;
use crate::caller::GuestPolicy;
use crate::error::Outcome;
use crate::input::check_not_super_admin;
use crate::rate_limits::RateLimits;
use crate::site::SiteState;
use crate::time::Time;

/// Registration, signing in, and changes to an account.
pub struct Accounts {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) library: Arc<PackLibrary>,
    pub(crate) limits: Arc<RateLimits>,
    pub(crate) guests: GuestPolicy,
    pub(crate) site: Arc<SiteState>,
    pub(crate) sessions: Arc<Sessions>,
    pub(crate) passwords: Arc<Passwords>,
    pub(crate) sign_up: Arc<SignUp>,
    pub(crate) addresses: Arc<Addresses>,
}

impl Accounts {
    pub(crate) async fn find_person(&self, id: &str) -> Outcome<Person> {
        let person = self.store.person(&PersonId(id.to_owned()), self.time.now()).await?;
        person.map_or_else(|| Err(Problem::not_found("problem.no_such_person")), Ok)
    }

    pub(crate) async fn check_not_super_admin(&self, person: &PersonId) -> Outcome<()> {
        check_not_super_admin(&self.find_person(&person.0).await?)
    }

    /// Says whether a pack of this name translates the interface, and so can be chosen as a language.
    pub(crate) fn has_interface(&self, pack: &str) -> bool {
        self.library.cards().iter().any(|card| card.name == pack && card.interface.is_some())
    }
}
