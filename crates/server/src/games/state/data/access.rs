//! Who may see a private city, and who is waiting to be let in.

use std::collections::BTreeSet;

use alibi_protocol::{JoinPolicy, Knock};
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AccessState {
    pub door: JoinPolicy,
    /// Set exactly when the join policy is `Password`.
    pub password_hash: Option<String>,
    /// Who may be inside without a seat. Empty while the join policy is `Open`.
    pub admitted: BTreeSet<PersonId>,
    /// The requests to be let in, oldest first.
    pub knocks: Vec<(PersonId, Knock)>,
}

impl AccessState {
    pub fn apply(&mut self, event: &AccessEvent) {
        match event {
            AccessEvent::PolicyChanged { door, password_hash, admitted } => {
                let (password_hash, admitted) = (password_hash.clone(), admitted.clone());
                *self = Self { door: *door, password_hash, admitted, knocks: Vec::new() };
            }
            AccessEvent::Knocked(person, knock) => self.knocks.push((person.clone(), knock.clone())),
            AccessEvent::Admitted(person) => self.admit(person),
            AccessEvent::Withdrew(person) | AccessEvent::TurnedAway(person) => self.revoke(person),
        }
    }

    pub fn admit(&mut self, person: &PersonId) {
        self.revoke(person);
        self.admitted.extend((self.door != JoinPolicy::Open).then(|| person.clone()));
    }

    /// Drops this person's admission and their knock.
    pub fn revoke(&mut self, person: &PersonId) {
        self.knocks.retain(|(other, _)| other != person);
        self.admitted.remove(person);
    }

    pub fn is_waiting(&self, person: &PersonId) -> bool {
        self.knocks.iter().any(|(other, _)| other == person)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AccessEvent {
    /// The join policy or the password has changed. Only `admitted` stay inside.
    #[serde(rename = "hung")]
    PolicyChanged {
        door: JoinPolicy,
        password_hash: Option<String>,
        admitted: BTreeSet<PersonId>,
    },
    Knocked(PersonId, Knock),
    Withdrew(PersonId),
    Admitted(PersonId),
    TurnedAway(PersonId),
}
