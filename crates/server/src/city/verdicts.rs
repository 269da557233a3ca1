//! Rate limits at the desk. A request that runs again after a lost race is not counted again.

use std::hash::Hash;
use std::mem;
use std::panic::Location;

use super::Desk;
use crate::limits::throttle::Throttle;
use crate::{Outcome, lock};

/// What a throttle said, and where in the code it was asked.
type Verdict = (&'static Location<'static>, Outcome<()>);

#[derive(Default)]
pub(crate) struct Verdicts {
    given: Vec<Verdict>,
    /// From earlier runs of the same request.
    unspent: Vec<Verdict>,
}

impl Desk {
    /// `verdicts` are one request's own, and are kept from one run of it to the next.
    pub fn with_verdicts<T>(&mut self, verdicts: &mut Verdicts, work: impl FnOnce(&mut Self) -> T) -> T {
        verdicts.unspent.append(&mut verdicts.given);
        *lock(&self.verdicts) = mem::take(verdicts);
        let done = work(self);
        *verdicts = mem::take(&mut *lock(&self.verdicts));
        done
    }

    #[track_caller]
    pub(super) fn pass<K: Clone + Eq + Hash>(&self, throttle: &Throttle<K>, key: &K) -> Outcome<()> {
        let place = Location::caller();
        let mut verdicts = lock(&self.verdicts);
        let verdict = match verdicts.unspent.iter().position(|(asked_at, _)| *asked_at == place) {
            Some(at) => verdicts.unspent.remove(at).1,
            None => throttle.admit(key),
        };
        verdicts.given.push((place, verdict.clone()));
        verdict
    }
}
