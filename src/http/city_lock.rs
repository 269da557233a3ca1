//! Renders one page or file of a city at a time, off the async threads, so that a large city holds up no other.

use std::{
    future::poll_fn,
    hash::{BuildHasher, RandomState},
    mem,
    pin::pin,
    sync::LazyLock,
    task::Poll,
};

use any_spawner::{CustomExecutor, PinnedFuture, PinnedLocalFuture};
use axum::{extract::Request, middleware::Next, response::Response};
use tokio::{sync::Mutex, task::block_in_place};

/// Cities are spread over these, so there are never more threads at such work than this.
const LOCKS: usize = 128;

static CITY_LOCKS: [Mutex<()>; LOCKS] = [const { Mutex::const_new(()) }; LOCKS];
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

tokio::task_local! {
    /// The lock of the work that is running.
    static CURRENT: &'static Mutex<()>;
}

/// Leptos builds much of a page in tasks of its own. This runs them under the lock of the request that spawned them.
pub struct Executor;

impl CustomExecutor for Executor {
    fn spawn(&self, task: PinnedFuture<()>) {
        match CURRENT.try_with(|lock| *lock) {
            Ok(lock) => tokio::spawn(run_locked(lock, task)),
            Err(_) => tokio::spawn(task),
        };
    }

    fn spawn_local(&self, task: PinnedLocalFuture<()>) {
        tokio::task::spawn_local(task);
    }

    fn poll_local(&self) {}
}

pub async fn by_city(request: Request, next: Next) -> Response {
    let rest = ["/c/", "/r/", "/admin/cities/"].iter().find_map(|start| request.uri().path().strip_prefix(start));
    match rest.and_then(|rest| rest.split('/').next()).map(str::to_owned) {
        Some(city) => with_city_lock(&city, next.run(request)).await,
        None => next.run(request).await,
    }
}

/// The city or link of a call that reads a finished game.
pub fn finished_game(path: &str, body: &[u8]) -> Option<String> {
    if !path.starts_with("/api/replay") && path != "/api/ending_details" {
        return None;
    }
    let arguments: serde_json::Value = serde_json::from_slice(body).ok()?;
    ["/id", "/ticket/city", "/ticket/link"].iter().find_map(|at| arguments.pointer(at)?.as_str()).map(str::to_owned)
}

/// Polls `work` under `block_in_place` and the lock for `key`. The lock is released whenever `work` waits.
pub async fn with_city_lock<T>(key: &str, work: impl Future<Output = T>) -> T {
    run_locked(&CITY_LOCKS[HASHER.hash_one(key) as usize % LOCKS], work).await
}

async fn run_locked<T>(lock: &'static Mutex<()>, work: impl Future<Output = T>) -> T {
    let mut work = pin!(CURRENT.scope(lock, work));
    loop {
        let guard = lock.lock().await;
        if let Poll::Ready(done) = poll_fn(|task| Poll::Ready(block_in_place(|| work.as_mut().poll(task)))).await {
            return done;
        }
        drop(guard);
        // Until the work wakes this task.
        let mut woken = false;
        poll_fn(|_| if mem::replace(&mut woken, true) { Poll::Ready(()) } else { Poll::Pending }).await;
    }
}
