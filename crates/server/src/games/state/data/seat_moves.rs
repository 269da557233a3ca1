//! Seats that have moved to another browser, and claims to them.

use std::collections::BTreeMap;

use alibi_protocol::Millis;
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SeatMoves {
    /// The digest of each holder's code, and when it expires.
    pub codes: BTreeMap<PersonId, (String, Millis)>,
    /// The pending claims, oldest first.
    pub claims: Vec<PendingClaim>,
    /// The browsers that a seat has left, oldest first.
    pub left: Vec<LeftBrowser>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LeftBrowser {
    pub person: PersonId,
    /// Who has the seat now.
    pub holder: PersonId,
    /// False once an earlier browser has taken the seat back from this one.
    pub may_take_back: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PendingClaim {
    pub by: PersonId,
    /// `None` when somebody outside a private city named no guest in it. They are not told, or they could probe for
    /// names.
    pub holder: Option<PersonId>,
    pub confirmed_by: Vec<PersonId>,
    /// The claimed name, as it was typed.
    pub name: String,
    /// A random code that is shown to the claimant, by which others tell this claim from another.
    pub letters: String,
    pub made: Millis,
    pub rejected: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoveEvent {
    CodeMade { holder: PersonId, digest: String },
    Moved { from: PersonId, to: PersonId, back: bool },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClaimEvent {
    Made(PendingClaim),
    Confirmed { claimant: PersonId, by: PersonId },
    Rejected(PersonId),
    Dropped(PersonId),
}
