//! The codes that TVs show, and the city that each was paired with.

use alibi_protocol::{CityId, Millis, TvStatus};
use sqlx::{query, query_as, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::PersonId;

impl Store {
    pub async fn tv(&self, digest: &str, now: Millis) -> Result<Option<TvStatus>, StoreError> {
        let row = query_as("SELECT code, city FROM tvs WHERE digest = $1 AND expires > $2").bind(digest).bind(now);
        let row: Option<(Option<String>, Option<String>)> = row.fetch_optional(&self.readers).await?;
        Ok(row.and_then(|(code, city)| {
            city.map(|city| TvStatus::Paired(CityId(city))).or(code.map(|code| TvStatus::Waiting { code }))
        }))
    }

    /// The digest of the TV that shows this code.
    pub async fn tv_with_code(&self, code: &str, now: Millis) -> Result<Option<String>, StoreError> {
        let digest = query_scalar("SELECT digest FROM tvs WHERE code = $1 AND expires > $2").bind(code).bind(now);
        Ok(digest.fetch_optional(&self.readers).await?)
    }

    /// The id and the name of each unfinished city of this host, newest first.
    pub async fn hosted_cities(&self, host: &PersonId) -> Result<Vec<(CityId, String)>, StoreError> {
        let rows = query_as("SELECT id, name FROM cities WHERE host = $1 AND is_over = 0 ORDER BY created DESC, id");
        let rows: Vec<(String, String)> = rows.bind(&host.0).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, name)| (CityId(id), name)).collect())
    }
}

impl Write {
    /// Also clears away the rows that have expired.
    pub fn give_tv_code(&mut self, digest: &str, code: &str, now: Millis, expires: Millis) {
        self.0.push(query("DELETE FROM tvs WHERE digest = $1 OR expires <= $2").bind(digest).bind(now));
        let insert = query("INSERT INTO tvs (digest, code, expires) VALUES ($1, $2, $3)");
        self.0.push(insert.bind(digest).bind(code).bind(expires));
    }

    pub fn pair_tv(&mut self, digest: &str, id: &CityId, expires: Millis) {
        let update = query("UPDATE tvs SET code = NULL, city = $2, expires = $3 WHERE digest = $1");
        self.0.push(update.bind(digest).bind(&id.0).bind(expires));
    }
}
