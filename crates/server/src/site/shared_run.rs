//! Letting callers that wait at the same time share one run of a database call.

use std::time::Instant;

use alibi_store::StoreError;
use tokio::sync::Mutex;

type RunResult = Result<(), StoreError>;

/// Holds when the last run began, and its result.
#[derive(Default)]
pub(super) struct SharedRun(Mutex<Option<(Instant, RunResult)>>);

impl SharedRun {
    /// Runs `run`, unless another caller's run began while this one was waiting. Then it returns that run's result.
    pub async fn share(&self, run: impl Future<Output = RunResult>) -> RunResult {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        if let Some((_, done)) = last.filter(|&(began, _)| began > asked) {
            return done;
        }
        let began = Instant::now();
        last.insert((began, run.await)).1
    }

    /// No run begins until the guard is dropped.
    pub async fn pause(&self) -> impl Send + '_ {
        self.0.lock().await
    }
}
