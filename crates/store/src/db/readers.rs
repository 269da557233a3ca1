//! The connections that read.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt, stream};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, AnyPool, Either, Execute, Executor, SqlStr};

use super::connect::connect;
use super::nul::WithoutNul;
use super::open_error::{OpenError, cause};
use super::outage::{Outage, is_outage, timed_out};
use super::watchdog::Watchdog;

const CONNECTIONS: u32 = 4;
/// Nothing else ends a read on a connection that has gone dead while the database is up.
const LONGEST_READ: Duration = Duration::from_secs(20);

/// A pool that runs every query [`WithoutNul`], gives up on one that gets no answer, and logs outages.
#[derive(Debug)]
pub(crate) struct Readers {
    pool: AnyPool,
    outage: Arc<Outage>,
    watchdog: Arc<Watchdog>,
}

impl Readers {
    pub async fn open(url: &str, watchdog: Arc<Watchdog>) -> Result<Self, OpenError> {
        Ok(Self { pool: connect(url, CONNECTIONS).await?, outage: Arc::new(Outage::of("read")), watchdog })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

async fn alarm(watchdog: Arc<Watchdog>) -> sqlx::Error {
    tokio::time::timeout(LONGEST_READ, watchdog.alarm()).await.unwrap_or_else(|_| timed_out())
}

fn note(outage: &Outage, watchdog: &Watchdog, error: Option<&sqlx::Error>) {
    match error {
        None => {
            watchdog.note_answer();
            outage.end();
        }
        Some(error) if is_outage(error) => outage.note_failure(&cause(error)),
        Some(_) => {}
    }
}

impl<'p> Executor<'p> for &Readers {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let (mut rows, outage) = (self.pool.fetch_many(WithoutNul(query)), self.outage.clone());
        let (watchdog, mut alarm) = (self.watchdog.clone(), Box::pin(alarm(self.watchdog.clone()).fuse()));
        let rows = stream::poll_fn(move |context| match rows.poll_next_unpin(context) {
            Poll::Pending => alarm.poll_unpin(context).map(|error| Some(Err(error))),
            ready => ready,
        });
        Box::pin(rows.inspect(move |row| note(&outage, &watchdog, row.as_ref().err())))
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let (outage, watchdog) = (self.outage.clone(), self.watchdog.clone());
        let row = self.pool.fetch_optional(WithoutNul(query));
        Box::pin(async move {
            let row = tokio::select! {
                biased;
                row = row => row,
                error = alarm(watchdog.clone()) => Err(error),
            };
            note(&outage, &watchdog, row.as_ref().err());
            row
        })
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'p: 'e,
    {
        self.pool.prepare_with(sql, types)
    }
}
