//! What a city stores of its paired TVs, its shared phones and its storyteller.

use std::collections::BTreeMap;

use alibi_protocol::{Face, Seat};
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SharingState {
    /// The digests of their tokens.
    pub tvs: Vec<String>,
    /// The owner of each friend's phone. A friend has an id like a person's, but no session and no row among the people.
    pub friends: BTreeMap<PersonId, NamedPerson>,
    /// What opens each seat of a shared phone.
    pub words: BTreeMap<Seat, PhoneWord>,
    pub storyteller: Option<NamedPerson>,
}

impl SharingState {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedPerson {
    pub id: PersonId,
    pub name: String,
}

/// Salted digests. It is not the word of the covers, which would be proved true by opening a seat.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PhoneWord {
    pub digest: String,
    /// The word that replaces it if somebody confirms that.
    pub asked: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SharingEvent {
    TvPaired(String),
    TvsUnpaired,
    FriendSeated {
        name: String,
        face: Option<Face>,
        friend: PersonId,
        owner: NamedPerson,
    },
    Word(Seat, PhoneWord),
    /// The host becomes the storyteller, or is so no longer.
    Storyteller(bool),
}
