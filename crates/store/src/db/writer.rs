//! The one task that writes. Whatever queued up during a commit shares the next one.

use std::slice;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, SqlStr, query, query_with};
use tokio::sync::{mpsc, oneshot};

use super::backend::Backend;
use super::batch;
use super::error::StoreError;
use super::nul::WithoutNul;
use super::open_error::cause;
use super::outage::{Outage, is_outage, timed_out};
use super::schema::Schema;
use super::watchdog::Watchdog;
use super::write::{Values, Write};

const WRITES_PER_COMMIT: usize = 256;
/// A database that has gone silent must not hold up every city for good.
const LONGEST_COMMIT: Duration = Duration::from_secs(30);
/// Nodes take turns under one lock, as SQLite's writers do. So a `conflict_if!` holds until the commit, no two nodes
/// deadlock, and the log of changed cities (`stirs`) is in the order of commits. A node that freezes while it has the
/// lock is cut off. An upgrade takes the lock too, and after it this release writes nothing more.
static BEGIN_POSTGRES: LazyLock<String> = LazyLock::new(|| {
    format!(
        "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'; DO $$ BEGIN
             PERFORM pg_advisory_xact_lock(8);
             IF (SELECT MAX(version) FROM _sqlx_migrations) > {} THEN RAISE 'a newer release has upgraded it'; END IF;
         END $$",
        Schema::current().latest()
    )
});
/// Anybody who can connect may listen to notifications, so the ids of the changed cities go into a table instead.
const NOTIFY_NODES: &str = "WITH stir AS (
        INSERT INTO stirs (n, writer, cities) SELECT COALESCE((SELECT MAX(n) FROM stirs), 0) + 1, $1, $2 WHERE $2 <> ''
    ) SELECT 1 FROM pg_notify('alibi', $1::text)";

type CommitResult = Result<(), StoreError>;

enum WriterJob {
    Commit(Write, oneshot::Sender<CommitResult>),
    Close(oneshot::Sender<()>),
}

pub(crate) struct Writer {
    queue: mpsc::Sender<WriterJob>,
    counters: Arc<CommitCounters>,
}

struct CommitCounters {
    /// A random number by which a node recognises its own commits.
    writer_id: AtomicI64,
    /// The number of commits that held more than routine writes, and so may have changed an account.
    non_routine: AtomicU64,
}

impl Writer {
    pub fn start(pool: AnyPool, kind: Backend, watchdog: Arc<Watchdog>) -> Self {
        let (queue, waiting) = mpsc::channel(WRITES_PER_COMMIT);
        let counters =
            Arc::new(CommitCounters { writer_id: AtomicI64::new(rand::random()), non_routine: AtomicU64::new(0) });
        let outage = Outage::of("write to");
        tokio::spawn(
            WriteConnection { pool, kind, connection: None, counters: counters.clone(), outage, watchdog }.run(waiting),
        );
        Self { queue, counters }
    }

    pub async fn commit(&self, write: Write) -> CommitResult {
        let (reply, result) = oneshot::channel();
        self.queue.send(WriterJob::Commit(write, reply)).await.map_err(|_| StoreError::Unsaved)?;
        result.await.unwrap_or(Err(StoreError::Unsaved))
    }

    pub fn id(&self) -> i64 {
        self.counters.writer_id.load(Ordering::SeqCst)
    }

    pub fn non_routine_commits(&self) -> u64 {
        self.counters.non_routine.load(Ordering::SeqCst)
    }

    pub async fn close(&self) {
        let (closed, done) = oneshot::channel();
        self.queue.send(WriterJob::Close(closed)).await.ok();
        done.await.ok();
    }
}

struct WriteConnection {
    pool: AnyPool,
    kind: Backend,
    /// It is kept out of the pool, which would ping it after each use.
    connection: Option<AnyConnection>,
    outage: Outage,
    watchdog: Arc<Watchdog>,
    counters: Arc<CommitCounters>,
}

enum CommitError {
    /// Nothing was committed, and one write may be to blame.
    Refused(sqlx::Error),
    Unreachable(sqlx::Error),
    /// The answer to COMMIT was lost.
    Unconfirmed(sqlx::Error),
}

impl WriteConnection {
    async fn run(mut self, mut waiting: mpsc::Receiver<WriterJob>) {
        let (mut jobs, mut closers) = (Vec::new(), Vec::new());
        while closers.is_empty() && waiting.recv_many(&mut jobs, WRITES_PER_COMMIT).await > 0 {
            // Yielding lets cities that woke together queue their writes, without any timed wait.
            while jobs.len() < WRITES_PER_COMMIT {
                tokio::task::yield_now().await;
                if waiting.is_empty() {
                    break;
                }
                let room = WRITES_PER_COMMIT - jobs.len();
                waiting.recv_many(&mut jobs, room).await;
            }
            let (mut writes, mut replies) = (Vec::new(), Vec::new());
            for job in jobs.drain(..) {
                match job {
                    WriterJob::Commit(write, reply) => {
                        writes.push(write);
                        replies.push(reply);
                    }
                    WriterJob::Close(closed) => closers.push(closed),
                }
            }
            if !writes.is_empty() {
                let results = self.commit_group(&writes).await;
                replies.into_iter().zip(results).for_each(|(reply, result)| _ = reply.send(result));
            }
        }
        if let Some(connection) = self.connection.take() {
            connection.close().await.ok();
        }
        self.pool.close().await;
    }

    async fn commit_group(&mut self, writes: &[Write]) -> Vec<CommitResult> {
        let tried = tokio::time::timeout(LONGEST_COMMIT, self.commit_or_isolate(writes)).await;
        let tried = tried.unwrap_or(Err(CommitError::Unconfirmed(timed_out())));
        if !writes.iter().all(Write::is_routine) {
            self.counters.non_routine.fetch_add(1, Ordering::SeqCst);
        }
        if tried.as_ref().is_ok_and(|results| results.iter().any(Result::is_ok)) {
            self.outage.end();
        }
        tried.unwrap_or_else(|error| {
            // The connection may still hold part of a transaction, so it is dropped.
            self.connection = None;
            let (error, failure) = match error {
                CommitError::Refused(error) | CommitError::Unreachable(error) => {
                    let failure = StoreError::unsaved(&error);
                    (error, failure)
                }
                CommitError::Unconfirmed(error) => {
                    // If the commit succeeded after all, this node must read it like another node's, so it takes a new
                    // id.
                    self.counters.writer_id.store(rand::random(), Ordering::SeqCst);
                    (error, StoreError::Unconfirmed)
                }
            };
            self.note_outage(&error, failure);
            vec![Err(failure); writes.len()]
        })
    }

    async fn commit_or_isolate(&mut self, writes: &[Write]) -> Result<Vec<CommitResult>, CommitError> {
        let error = match self.commit_together(writes).await {
            Ok(()) => return Ok(vec![Ok(()); writes.len()]),
            Err(CommitError::Refused(error)) => error,
            Err(error) => return Err(error),
        };
        if self.run_sql("ROLLBACK").await.is_err() {
            self.connection = None;
        }
        match writes {
            [only] => Ok(vec![Err(self.classify(only, &error))]),
            _ => self.commit_separately(writes).await,
        }
    }

    async fn commit_together(&mut self, writes: &[Write]) -> Result<(), CommitError> {
        if self.kind == Backend::Sqlite
            && let Some(script) = batch::script(writes)
        {
            self.ensure_connected().await.map_err(CommitError::Unreachable)?;
            return self.execute(vec![script]).await.map_err(CommitError::Refused);
        }
        self.begin().await?;
        self.execute(batch::statements(writes, self.kind)).await.map_err(CommitError::Refused)?;
        self.finish(writes).await
    }

    /// Gives each write its own savepoint, so that one city's failure does not affect the others.
    async fn commit_separately(&mut self, writes: &[Write]) -> Result<Vec<CommitResult>, CommitError> {
        self.begin().await?;
        let mut results = Vec::with_capacity(writes.len());
        for write in writes {
            self.run_sql("SAVEPOINT one").await.map_err(CommitError::Refused)?;
            let done = self.execute(batch::statements(slice::from_ref(write), self.kind)).await;
            let end = if done.is_ok() { "RELEASE one" } else { "ROLLBACK TO one; RELEASE one" };
            results.push(done.map_err(|error| self.classify(write, &error)));
            self.run_sql(end).await.map_err(CommitError::Refused)?;
        }
        self.finish(writes).await.map(|()| results)
    }

    async fn begin(&mut self) -> Result<(), CommitError> {
        let watchdog = self.watchdog.clone();
        tokio::select! {
            biased;
            begun = self.lock_and_begin() => begun,
            error = watchdog.alarm() => Err(CommitError::Unreachable(error)),
        }
    }

    async fn lock_and_begin(&mut self) -> Result<(), CommitError> {
        let begin = if self.kind == Backend::Sqlite { "BEGIN IMMEDIATE" } else { BEGIN_POSTGRES.as_str() };
        // PostgreSQL may have restarted since the last commit.
        if self.kind == Backend::Postgres && self.connection.is_some() {
            if self.run_sql(begin).await.is_ok() {
                return Ok(());
            }
            self.connection = None;
        }
        self.ensure_connected().await.map_err(CommitError::Unreachable)?;
        self.run_sql(begin).await.map_err(CommitError::Unreachable)
    }

    async fn finish(&mut self, writes: &[Write]) -> Result<(), CommitError> {
        if self.kind == Backend::Sqlite {
            return self.run_sql("COMMIT").await.map_err(CommitError::Unreachable);
        }
        let cities: Vec<_> = writes.iter().flat_map(|write| &write.0.changed).map(|city| city.0.as_str()).collect();
        let notify = query(NOTIFY_NODES).bind(self.counters.writer_id.load(Ordering::SeqCst)).bind(cities.join(" "));
        self.open_connection()
            .map_err(CommitError::Unreachable)?
            .execute(notify)
            .await
            .map_err(CommitError::Unreachable)?;
        self.run_sql("COMMIT").await.map_err(CommitError::Unconfirmed)
    }

    async fn ensure_connected(&mut self) -> sqlx::Result<()> {
        if self.connection.is_none() {
            self.connection = Some(self.pool.acquire().await?.detach());
        }
        Ok(())
    }

    fn open_connection(&mut self) -> sqlx::Result<&mut AnyConnection> {
        self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)
    }

    async fn run_sql(&mut self, sql: &'static str) -> sqlx::Result<()> {
        self.open_connection()?.execute(sql).await.map(drop)
    }

    async fn execute(&mut self, statements: Vec<(SqlStr, Values)>) -> sqlx::Result<()> {
        for (sql, values) in statements {
            self.open_connection()?.execute(WithoutNul(query_with::<Any, _>(sql, values.0))).await?;
        }
        Ok(())
    }

    fn classify(&self, write: &Write, error: &sqlx::Error) -> StoreError {
        let failure = StoreError::unsaved(error);
        match error.as_database_error() {
            Some(error) if error.is_unique_violation() => return StoreError::Conflict,
            // Another node may have deleted the city.
            Some(error) if error.is_foreign_key_violation() && !write.0.changed.is_empty() => {
                return StoreError::Conflict;
            }
            _ if failure == StoreError::DiskFull || is_outage(error) => self.note_outage(error, failure),
            _ => tracing::error!(%error, "the database refused a write"),
        }
        failure
    }

    fn note_outage(&self, error: &sqlx::Error, failure: StoreError) {
        self.outage.note_failure(&format!("{failure:?}: {}", cause(error)));
    }
}
