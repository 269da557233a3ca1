//! What the nodes of one PostgreSQL tell each other: which cities have changed, and who has a page open.

use std::collections::BTreeSet;
use std::time::Duration;

use alibi_protocol::CityId;
use sqlx::postgres::PgListener;
use sqlx::{query, query_as, query_scalar};

use crate::db::{Bulk, StoreError, Values, Write};
use crate::handle::Store;
use crate::limits::NODE_LOST;

/// A node that falls further behind than this reads all its cities again.
const CHANGES_KEPT: i64 = 10_000;
const LISTEN_AGAIN: Duration = Duration::from_secs(1);

pub struct ChangedCities {
    pub last: i64,
    /// `None` if some may have been missed.
    pub cities: Option<BTreeSet<CityId>>,
}

impl Store {
    pub async fn last_change(&self) -> Result<i64, StoreError> {
        Ok(query_scalar("SELECT COALESCE(MAX(n), 0) FROM stirs").fetch_one(&self.readers).await?)
    }

    /// Lists the cities that other nodes have changed since change number `seen`.
    pub async fn changed_cities(&self, seen: i64) -> Result<ChangedCities, StoreError> {
        let rows = query_as("SELECT n, writer, cities FROM stirs WHERE n >= $1 ORDER BY n").bind(seen);
        let rows: Vec<(i64, i64, String)> = rows.fetch_all(&self.readers).await?;
        if rows.first().map_or(seen > 0, |&(first, ..)| first != seen.max(1)) {
            return Ok(ChangedCities { last: self.last_change().await?, cities: None });
        }
        let news = rows.iter().filter(|&&(n, writer, _)| n > seen && writer != self.writer.id());
        let cities = news.flat_map(|(.., cities)| cities.split(' ')).map(|id| CityId(id.to_owned()));
        Ok(ChangedCities { last: rows.last().map_or(seen, |&(n, ..)| n), cities: Some(cities.collect()) })
    }

    /// Calls `wake` when another node has committed, and whenever a notification may have been lost. It never returns.
    pub async fn listen(&self, wake: impl Fn()) {
        loop {
            if let Ok(mut listener) = PgListener::connect(&self.url).await
                && listener.listen("alibi").await.is_ok()
            {
                wake();
                while let Ok(Some(notice)) = listener.try_recv().await {
                    if notice.payload().parse() != Ok(self.writer.id()) {
                        wake();
                    }
                }
            }
            tokio::time::sleep(LISTEN_AGAIN).await;
        }
    }

    /// Records that this node is alive, and clears up after dead ones. Returns whether this node had been taken for
    /// dead.
    pub async fn report_in(&self) -> Result<bool, StoreError> {
        let known = query("SELECT id FROM nodes WHERE id = $1").bind(&self.node).fetch_optional(&self.readers).await?;
        let sign = match known {
            Some(_) => concat!("UPDATE nodes SET seen = ", postgres_now!(), " WHERE id = $1"),
            None => concat!("INSERT INTO nodes (id, seen) VALUES ($1, ", postgres_now!(), ")"),
        };
        let report = [
            query(sign).bind(&self.node),
            query(concat!("DELETE FROM nodes WHERE seen < ", postgres_now!(), " - $1")).bind(NODE_LOST),
            query("DELETE FROM stirs WHERE n < (SELECT MAX(n) FROM stirs) - $1").bind(CHANGES_KEPT),
        ];
        self.commit(Write::of(report)).await.map(|()| known.is_none())
    }

    pub async fn deregister_node(&self) -> Result<(), StoreError> {
        self.commit(Write::of([query("DELETE FROM nodes WHERE id = $1").bind(&self.node)])).await
    }

    /// Records the pages that have opened and closed on this node. Each is a city and a person's id, which is empty if
    /// they are not signed in.
    pub async fn note_pages(
        &self,
        opened: &[&(CityId, String)],
        closed: &[&(CityId, String)],
    ) -> Result<(), StoreError> {
        let mut write = Write::default();
        for (bulk, pages) in [(Bulk::PageOpened, opened), (Bulk::PageClosed, closed)] {
            for (city, person) in pages {
                write.0.row(bulk, Values::of(&city.0).and(&self.node).and(person));
            }
        }
        if write.is_empty() { Ok(()) } else { self.commit(write).await }
    }

    pub async fn people_on_other_nodes(&self) -> Result<Vec<String>, StoreError> {
        let people = query_scalar("SELECT DISTINCT person FROM pages WHERE node <> $1 AND person <> ''");
        Ok(people.bind(&self.node).fetch_all(&self.readers).await?)
    }
}
