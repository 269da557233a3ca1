//! What sending and answering invitations share.

use std::sync::Arc;

use alibi_protocol::ProblemKind;
use alibi_store::Store;

use crate::accounts::{Accounts, Addresses, Sessions, SignUp};
use crate::caller::GuestPolicy;
use crate::error::Outcome;
use crate::games::CityRegistry;
use crate::links::Links;
use crate::mail::Mailer;
use crate::rate_limits::RateLimits;
use crate::time::Time;

/// Signs the link in a mail. Only somebody who reads that address's mail can have it.
pub(crate) const MAILED: &str = "mailed invitation";
/// Signs the link that the host may pass on, which says nothing of an address.
pub(crate) const HANDED: &str = "handed invitation";
/// Each lost race is a change that somebody else has made.
const RACES: usize = 8;

/// Sends invitations, and takes the answers.
pub struct InvitationService {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) links: Arc<Links>,
    pub(crate) limits: Arc<RateLimits>,
    pub(crate) guests: GuestPolicy,
    pub(crate) cities: Arc<CityRegistry>,
    pub(crate) mailer: Arc<Mailer>,
    pub(crate) sessions: Arc<Sessions>,
    pub(crate) sign_up: Arc<SignUp>,
    pub(crate) addresses: Arc<Addresses>,
    pub(crate) accounts: Arc<Accounts>,
}

impl InvitationService {
    pub(super) fn invitation_path(&self, purpose: &str, id: &str) -> String {
        format!("/invitation/{}", self.links.signed_token(purpose, id))
    }
}

/// When another request got in first, decides again from what that one has left.
pub(crate) async fn retrying<T, F: Future<Output = Outcome<T>>>(attempt: impl Fn() -> F) -> Outcome<T> {
    for _ in 1..RACES {
        match attempt().await {
            Err(problem) if problem.kind == ProblemKind::Conflict => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
