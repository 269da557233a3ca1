//! Calendar feeds: their revisions, and withdrawing a person's links to them.

use alibi_protocol::{CityId, Millis};
use sqlx::{query, query_as};

use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::PersonId;
use crate::tokens;

impl Store {
    /// The number and the time of the revision that has this content. New content gets the next number.
    pub async fn calendar_revision(
        &self,
        city: &CityId,
        digest: &str,
        now: Millis,
    ) -> Result<(i64, Millis), StoreError> {
        let read =
            || query_as("SELECT digest, revision, modified FROM calendar_revisions WHERE city = $1").bind(&city.0);
        let known: Option<(String, i64, Millis)> = read().fetch_optional(&self.readers).await?;
        if let Some((_, revision, modified)) = known.filter(|(known, ..)| known == digest) {
            return Ok((revision, modified));
        }
        let upsert = query(
            "INSERT INTO calendar_revisions (city, digest, revision, modified) VALUES ($1, $2, 1, $3)
             ON CONFLICT (city) DO UPDATE SET digest = $2, revision = calendar_revisions.revision + 1, modified = $3",
        );
        self.commit(Write::of([upsert.bind(&city.0).bind(digest).bind(now)])).await?;
        let (_, revision, modified) = read().fetch_one(&self.readers).await?;
        Ok((revision, modified))
    }
}

impl Write {
    pub fn withdraw_calendar_links(&mut self, person: &PersonId) {
        self.0.push(query("UPDATE people SET calendar_key = $2 WHERE id = $1").bind(&person.0).bind(tokens::id()));
    }
}
