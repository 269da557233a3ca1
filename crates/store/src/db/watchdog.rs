//! Noticing within a second or two that PostgreSQL is down. A pool would try for far longer, for each statement.
//!
//! A slow statement is no outage. So when nothing has been answered for a moment, a new connection asks the server.

use std::future::pending;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::{Notify, watch};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::backend::Backend;
use super::connect::CONNECT_TIMEOUT;
use super::open_error::cause;
use super::outage::timed_out;
use super::sync::lock;

const SUSPECT_AFTER: Duration = Duration::from_millis(250);
const SILENT_AFTER: Duration = Duration::from_millis(1250);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Health {
    Up,
    /// Connections are refused for this reason. Probing again costs little, so each statement does, and none fails once
    /// the outage is over.
    Refusing(String),
    /// The server does not answer. Probing takes long, so statements fail at once while the probe goes on.
    Silent,
}

#[derive(Debug)]
struct ProbeState {
    /// The last result, with the time at which its probe began.
    result: watch::Sender<(Health, Instant)>,
    wanted: Notify,
    answered: Mutex<Instant>,
}

/// Probes PostgreSQL when statements get no answer. It does nothing for SQLite.
#[derive(Debug)]
pub(crate) struct Watchdog(Option<(Arc<ProbeState>, JoinHandle<()>)>);

impl Watchdog {
    pub fn start(url: &str, kind: Backend) -> Self {
        Self((kind == Backend::Postgres).then(|| {
            let (result, answered) = (watch::Sender::new((Health::Up, Instant::now())), Mutex::new(Instant::now()));
            let shared = Arc::new(ProbeState { result, wanted: Notify::new(), answered });
            (shared.clone(), tokio::spawn(keep_probing(shared, url.to_owned())))
        }))
    }

    pub fn note_answer(&self) {
        if let Some((shared, _)) = &self.0 {
            *lock(&shared.answered) = Instant::now();
        }
    }

    /// Returns only if the database is down. A statement races it.
    pub async fn alarm(&self) -> sqlx::Error {
        let Some((shared, _)) = &self.0 else { return pending().await };
        let mut results = shared.result.subscribe();
        loop {
            let known = results.borrow().0.clone();
            match known {
                Health::Silent => return timed_out(),
                Health::Refusing(_) => {}
                Health::Up => {
                    sleep(SUSPECT_AFTER).await;
                    if lock(&shared.answered).elapsed() < SUSPECT_AFTER {
                        continue;
                    }
                }
            }
            let asked = Instant::now();
            shared.wanted.notify_one();
            let fresh = results.wait_for(|(health, began)| *began >= asked || *health == Health::Silent);
            let fresh = fresh.await.map(|result| result.0.clone());
            if let Ok(Health::Refusing(cause)) = fresh {
                return sqlx::Error::Io(std::io::Error::other(cause));
            }
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some((_, task)) = &self.0 {
            task.abort();
        }
    }
}

async fn keep_probing(shared: Arc<ProbeState>, url: String) {
    loop {
        if shared.result.borrow().0 != Health::Silent {
            shared.wanted.notified().await;
        }
        let began = Instant::now();
        // The connections that are open may work while new ones do not.
        let publish = |health: Health| {
            let health = if *lock(&shared.answered) > began { Health::Up } else { health };
            shared.result.send_replace((health, began));
        };
        let mut probe = pin!(timeout(CONNECT_TIMEOUT, probe(&url)));
        let health = match timeout(SILENT_AFTER, &mut probe).await {
            Ok(health) => health,
            Err(_) => {
                publish(Health::Silent);
                probe.await
            }
        };
        publish(health.unwrap_or(Health::Silent));
    }
}

async fn probe(url: &str) -> Health {
    let asked = async {
        let mut connection = AnyConnection::connect(url).await?;
        // A pooler takes connections even while the server behind it is down.
        connection.execute("SELECT 1").await?;
        connection.close().await
    };
    match asked.await {
        Ok(()) => Health::Up,
        // The server is up, but has too many connections.
        Err(sqlx::Error::Database(error)) if error.code().is_some_and(|code| code == "53300") => Health::Up,
        Err(error) => Health::Refusing(cause(&error)),
    }
}
