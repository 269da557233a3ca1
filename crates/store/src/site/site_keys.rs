//! Secrets that the site makes for itself.

use sqlx::{query, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;

impl Store {
    /// The first secret that was ever offered under `name`, so that every node and every restart has the same.
    pub async fn site_key(&self, name: &str, fresh: String) -> Result<String, StoreError> {
        let kept = || query_scalar::<_, String>("SELECT secret FROM site_keys WHERE name = $1").bind(name);
        // An existing secret is read without a write, so that this works on a full disk.
        if let Some(secret) = kept().fetch_optional(&self.readers).await? {
            return Ok(secret);
        }
        let offer = query("INSERT INTO site_keys (name, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        self.commit(Write::of([offer.bind(name).bind(fresh)])).await?;
        Ok(kept().fetch_one(&self.readers).await?)
    }
}
