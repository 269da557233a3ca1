//! Invitations to a city: what its host sends, and how people answer.

mod answers;
mod list;
mod notices;
mod sending;

use alibi_protocol::{CityId, Millis, Progress};

pub use list::{Listed, read_list};

use crate::accounts::PersonId;
use crate::mail::Address;
use crate::store::Failure;
use crate::{Hall, Outcome};

/// Signs the link in a mail. Only somebody who reads that address's mail can have it.
const MAILED: &str = "mailed invitation";
/// Signs the link that the host may pass on, which says nothing of an address.
const HANDED: &str = "handed invitation";
/// Each lost race is a change that somebody else has made.
const RACES: usize = 8;

#[derive(Clone)]
pub(crate) struct Invited {
    pub id: String,
    pub city: CityId,
    /// The address or the account's name, as the host knows them.
    pub invitee: String,
    /// `None` when it was made out to an account.
    pub address: Option<Address>,
    /// The only account that may take it.
    pub person: Option<PersonId>,
    pub called: String,
    /// Waiting, accepted, declined or cancelled.
    pub state: Progress,
    /// The id of its letter. No such letter exists if there was nowhere to send it.
    pub letter: String,
    pub sent: Millis,
}

impl Hall {
    fn invitation_path(&self, purpose: &str, id: &str) -> String {
        format!("/invitation/{}", self.signed_token(purpose, id))
    }
}

/// When another request got in first, decides again from what that one has left.
async fn retrying<T, F: Future<Output = Outcome<T>>>(attempt: impl Fn() -> F) -> Outcome<T> {
    for _ in 1..RACES {
        match attempt().await {
            Err(problem) if problem == Failure::Conflict.into() => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
