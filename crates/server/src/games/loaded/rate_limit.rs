//! Rate limits inside a city. A request that runs again after a lost race is counted only once.

use std::panic::Location;

use crate::error::Outcome;

/// Where in the code a limit was asked, and what it said.
type Check = (&'static Location<'static>, Outcome<()>);

/// What the limits have said to one request.
#[derive(Default)]
pub(crate) struct RateLimitMemo {
    this_run: Vec<Check>,
    earlier_runs: Vec<Check>,
}

impl RateLimitMemo {
    pub(super) fn begin_run(&mut self) {
        self.earlier_runs.append(&mut self.this_run);
    }

    /// Calls `ask` unless an earlier run has asked at this `place`.
    pub(super) fn check(
        &mut self,
        place: &'static Location<'static>,
        ask: impl FnOnce() -> Outcome<()>,
    ) -> Outcome<()> {
        let result = match self.earlier_runs.iter().position(|(asked_at, _)| *asked_at == place) {
            Some(at) => self.earlier_runs.remove(at).1,
            None => ask(),
        };
        self.this_run.push((place, result.clone()));
        result
    }
}
