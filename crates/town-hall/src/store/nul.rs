//! PostgreSQL refuses text with a NUL in it, which anybody can send. So on its way to either database it becomes U+FFFD.

use std::ops::Deref;
use std::task::Poll;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use sqlx::any::{AnyArguments, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo, AnyTypeInfoKind, AnyValue};
use sqlx::error::BoxDynError;
use sqlx::{Any, AnyPool, Arguments, Either, Execute, Executor, SqlStr, Value};

pub(super) struct WithoutNul<Query>(pub Query);

impl<'q, Query: Execute<'q, Any>> Execute<'q, Any> for WithoutNul<Query> {
    fn take_arguments(&mut self) -> Result<Option<AnyArguments>, BoxDynError> {
        let Some(mut arguments) = self.0.take_arguments()? else { return Ok(None) };
        for place in 0..arguments.len() {
            let value = AnyValue { kind: arguments.values.0[place].clone() };
            if value.type_info().kind() == AnyTypeInfoKind::Text
                && let Ok(text) = value.try_decode::<&str>()
                && text.contains('\0')
            {
                arguments.add(text.replace('\0', "\u{fffd}"))?;
                arguments.values.0.swap_remove(place);
            }
        }
        Ok(Some(arguments))
    }

    fn sql(self) -> SqlStr {
        self.0.sql()
    }

    fn statement(&self) -> Option<&AnyStatement> {
        self.0.statement()
    }

    fn persistent(&self) -> bool {
        self.0.persistent()
    }
}

/// Nothing else ends a read from a host that has vanished.
const LONGEST_READ: Duration = Duration::from_secs(20);

fn silence() -> sqlx::Error {
    sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())
}

/// A pool that runs every query [`WithoutNul`], and gives up on one that gets no answer.
#[derive(Clone, Debug)]
pub(super) struct Readers(pub AnyPool);

impl Deref for Readers {
    type Target = AnyPool;

    fn deref(&self) -> &AnyPool {
        &self.0
    }
}

impl<'p> Executor<'p> for &Readers {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let mut rows = self.0.fetch_many(WithoutNul(query));
        let mut alarm = Box::pin(tokio::time::sleep(LONGEST_READ));
        Box::pin(stream::poll_fn(move |context| match rows.poll_next_unpin(context) {
            Poll::Pending => alarm.poll_unpin(context).map(|()| Some(Err(silence()))),
            ready => ready,
        }))
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        E: 'q + Execute<'q, Any>,
    {
        let row = tokio::time::timeout(LONGEST_READ, self.0.fetch_optional(WithoutNul(query)));
        Box::pin(row.map(|row| row.unwrap_or_else(|_| Err(silence()))))
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'p: 'e,
    {
        self.0.prepare_with(sql, types)
    }
}
