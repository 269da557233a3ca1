//! Rate limits inside a city. A request that is retried after a conflict is counted only once.

use std::panic::Location;

use crate::error::Outcome;

/// The place in the code at which a limit was checked, and the result.
type Check = (&'static Location<'static>, Outcome<()>);

/// The results of one request's rate limit checks.
#[derive(Default)]
pub(crate) struct RateLimitMemo {
    this_run: Vec<Check>,
    earlier_runs: Vec<Check>,
}

impl RateLimitMemo {
    pub(super) fn begin_run(&mut self) {
        self.earlier_runs.append(&mut self.this_run);
    }

    /// Calls `ask`, unless an earlier run has a result for this `place`.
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
