//! Whose seat a request is about, on a phone that several play on.

use alibi_store::Person;

use super::city::LoadedCity;
use crate::error::{Outcome, refuse};
use crate::games::seat_keys;

const SHUT: &str = "problem.sharing.shut";

impl LoadedCity {
    /// The player whose seat `key` opens, or with no key the phone's owner. A key that has run out never falls back on
    /// the owner, or a friend's late tap could count as theirs.
    pub fn acting(&self, owner: &Person, key: Option<&str>) -> Outcome<Person> {
        match key.map(|key| seat_keys::player(self, &self.env.links, &owner.id, key)) {
            Some(None) => refuse(SHUT),
            Some(Some(friend)) if *friend != owner.id => {
                Ok(Person { id: friend.clone(), name: self.member_name(friend), ..owner.clone() })
            }
            _ => Ok(owner.clone()),
        }
    }

    /// Must be called before a request uses a seat or learns anything of it. `person` comes from [`Self::acting`].
    pub fn check_open(&self, person: &Person, has_key: bool) -> Outcome<()> {
        if !has_key && self.is_shut(&person.id) { refuse(SHUT) } else { Ok(()) }
    }

    /// Both of the above.
    pub fn player(&self, owner: &Person, key: Option<&str>) -> Outcome<Person> {
        self.check_open(owner, key.is_some()).and_then(|()| self.acting(owner, key))
    }
}
