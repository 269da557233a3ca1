//! Who was in a city a moment ago, so that locking a phone or reloading a page does not count as leaving.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

use alibi_protocol::{CityId, Millis, SECOND};
use alibi_store::PersonId;

use crate::limits::GRACE_SECONDS;
use crate::sync::lock;

const GRACE: Millis = GRACE_SECONDS * SECOND;

/// Kept outside the cities, which may be unloaded before the grace period ends.
#[derive(Default)]
pub(crate) struct LastSeen {
    /// When this was first used. Everybody counts as seen then, since this process knows nothing earlier.
    since: OnceLock<Millis>,
    times: Mutex<BTreeMap<(CityId, String), Millis>>,
}

impl LastSeen {
    pub fn note(&self, city: &CityId, person: &str, now: Millis) {
        self.since.get_or_init(|| now);
        lock(&self.times).insert((city.clone(), person.to_owned()), now);
    }

    pub fn is_recent(&self, city: &CityId, person: &PersonId, now: Millis) -> bool {
        let seen = lock(&self.times).get(&(city.clone(), person.0.clone())).copied();
        now - seen.unwrap_or_else(|| *self.since.get_or_init(|| now)) < GRACE
    }

    /// Returns who was seen within the grace period, and forgets everybody else.
    pub fn recent(&self, now: Millis) -> Vec<(CityId, String)> {
        let mut times = lock(&self.times);
        times.retain(|_, seen| now - *seen < GRACE);
        times.keys().cloned().collect()
    }
}
