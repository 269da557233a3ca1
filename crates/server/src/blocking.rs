//! Work that takes a whole core, kept off the threads that run games.

use std::sync::Arc;

use alibi_protocol::ProblemKind;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::Semaphore;

use crate::error::Outcome;

/// Runs `work` here and now. If it is `long`, this thread's other tasks first move to another thread.
pub(crate) fn without_blocking_others<T>(long: bool, work: impl FnOnce() -> T) -> T {
    if long && Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread {
        tokio::task::block_in_place(work)
    } else {
        work()
    }
}

/// Runs a limited number of blocking tasks at once, with a queue of limited length.
pub(crate) struct BlockingPool {
    working: Arc<Semaphore>,
    waiting: Semaphore,
}

impl BlockingPool {
    pub fn new(at_once: usize, waiting: usize) -> Self {
        Self { working: Arc::new(Semaphore::new(at_once)), waiting: Semaphore::new(waiting) }
    }

    /// Refuses at once when the queue is full.
    pub async fn run<T: Send + 'static>(&self, task: impl FnOnce() -> T + Send + 'static) -> Outcome<T> {
        let Ok(_place) = self.waiting.try_acquire() else { return Err(ProblemKind::ServerBusy.into()) };
        let permit = self.working.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            // The task holds the permit, since it goes on even if the caller hangs up.
            let _permit = permit;
            task()
        });
        done.await.map_err(|error| {
            tracing::error!(%error, "work beside the games failed");
            ProblemKind::ServerFault.into()
        })
    }
}
