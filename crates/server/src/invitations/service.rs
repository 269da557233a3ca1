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

/// The purpose with which the link in a mail is signed. Only somebody who reads that address's mail can have it.
pub(super) const MAILED_LINK: &str = "mailed invitation";
/// The purpose with which the link that the host can copy is signed. That link proves nothing about an address.
pub(super) const SHARED_LINK: &str = "handed invitation";
/// The most tries. Each conflict means that somebody else's change has been committed.
const MOST_ATTEMPTS: usize = 8;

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

/// Runs `attempt` again after a conflict, so that it decides from what the other request has committed.
pub(super) async fn retrying<T, F: Future<Output = Outcome<T>>>(attempt: impl Fn() -> F) -> Outcome<T> {
    for _ in 1..MOST_ATTEMPTS {
        match attempt().await {
            Err(problem) if problem.kind == ProblemKind::Conflict => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
