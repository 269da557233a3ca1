//! What an admin did, for the log that nobody can edit.

use alibi_protocol::{CityId, Millis};

use crate::accounts::{Person, PersonId};

/// An entry of the audit log. It goes into the same write as the change that it tells of.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deed {
    pub happened: Millis,
    pub actor: String,
    pub actor_name: String,
    /// Of its label in the language packs.
    pub key: &'static str,
    pub person: String,
    pub person_name: String,
    pub city: String,
    pub city_name: String,
    pub detail: String,
    /// It is sealed while the game in `city` runs.
    pub secret: bool,
}

impl Deed {
    pub fn new(actor: &Person, happened: Millis, key: &'static str) -> Self {
        Self { happened, actor: actor.id.0.clone(), actor_name: actor.name.clone(), key, ..Self::default() }
    }

    pub fn on_person(self, id: &PersonId, name: &str) -> Self {
        Self { person: id.0.clone(), person_name: name.to_owned(), ..self }
    }

    pub fn on_city(self, id: &CityId, name: &str) -> Self {
        Self { city: id.0.clone(), city_name: name.to_owned(), ..self }
    }

    /// Every Admin reads it, so it must hold no token and no secret of a game.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}
