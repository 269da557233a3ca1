//! The one task that writes. Whatever queued up during a commit shares the next one.

use sqlx::{AnyConnection, AnyPool, Connection, Executor, query};
use tokio::sync::{mpsc, oneshot};

use super::nul::WithoutNul;
use super::{Failure, Write};
use crate::Time;

const WRITES_PER_COMMIT: usize = 256;

type Verdict = Result<(), Failure>;

pub(super) struct Writer {
    queue: mpsc::Sender<(Write, oneshot::Sender<Verdict>)>,
    pen: AnyPool,
}

impl Writer {
    pub fn start(pen: AnyPool, time: Time) -> Self {
        let (queue, mut waiting) = mpsc::channel(WRITES_PER_COMMIT);
        let writer = Self { queue, pen: pen.clone() };
        tokio::spawn(async move {
            let mut group = Vec::new();
            while waiting.recv_many(&mut group, WRITES_PER_COMMIT).await > 0 {
                let (writes, replies): (Vec<_>, Vec<_>) = group.drain(..).unzip();
                let verdicts = commit_group(&pen, writes, &time).await.unwrap_or_else(|error| {
                    tracing::error!(%error, "cannot commit to the database");
                    vec![Err(Failure::Unsaved); replies.len()]
                });
                for (reply, verdict) in replies.into_iter().zip(verdicts) {
                    reply.send(verdict).ok();
                }
            }
        });
        writer
    }

    pub async fn commit(&self, write: Write) -> Verdict {
        let (reply, verdict) = oneshot::channel();
        self.queue.send((write, reply)).await.map_err(|_| Failure::Unsaved)?;
        verdict.await.unwrap_or(Err(Failure::Unsaved))
    }

    pub async fn close(&self) {
        self.pen.close().await;
    }
}

async fn commit_group(pen: &AnyPool, writes: Vec<Write>, time: &Time) -> sqlx::Result<Vec<Verdict>> {
    let mut connection = pen.acquire().await?;
    let verdicts = transact(&mut connection, writes, time).await;
    if verdicts.is_err() {
        // There is no knowing how much of a transaction it still holds.
        connection.close_on_drop();
    }
    verdicts
}

async fn transact(connection: &mut AnyConnection, writes: Vec<Write>, time: &Time) -> sqlx::Result<Vec<Verdict>> {
    let mut transaction = connection.begin().await?;
    query("UPDATE heartbeat SET beat = $1").bind(time.now()).execute(&mut *transaction).await?;
    let mut verdicts = Vec::with_capacity(writes.len());
    for write in writes {
        // A savepoint each, so that one city's failure is not another's.
        let mut savepoint = transaction.begin().await?;
        let verdict = execute(&mut savepoint, write).await;
        match verdict {
            Ok(()) => savepoint.commit().await?,
            Err(_) => savepoint.rollback().await?,
        }
        verdicts.push(verdict);
    }
    transaction.commit().await?;
    Ok(verdicts)
}

async fn execute(connection: &mut AnyConnection, write: Write) -> Verdict {
    for statement in write.0 {
        match connection.execute(WithoutNul(statement)).await {
            Ok(_) => {}
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Err(Failure::Conflict),
            Err(error) => {
                tracing::error!(%error, "cannot write to the database");
                return Err(Failure::Unsaved);
            }
        }
    }
    Ok(())
}
