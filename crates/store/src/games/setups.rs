//! Saved set-ups.

use alibi_protocol::SavedSetup;
use sqlx::{query, query_as};

use crate::db::{StoreError, Write, json};
use crate::handle::Store;
use crate::person::PersonId;
use crate::text::stored_key;

impl Store {
    pub async fn setups(&self, person: &PersonId) -> Result<Vec<SavedSetup>, StoreError> {
        let rows = query_as("SELECT name, settings FROM setups WHERE person = $1 ORDER BY folded").bind(&person.0);
        let rows: Vec<(String, String)> = rows.fetch_all(&self.readers).await?;
        let read =
            |(name, settings): (String, String)| Ok(SavedSetup { name, settings: serde_json::from_str(&settings)? });
        rows.into_iter().map(read).collect()
    }
}

impl Write {
    pub fn save_setup(&mut self, person: &PersonId, setup: &SavedSetup) {
        let upsert = query(
            "INSERT INTO setups (person, folded, name, settings) VALUES ($1, $2, $3, $4)
             ON CONFLICT (person, folded) DO UPDATE SET name = $3, settings = $4",
        );
        let upsert = upsert.bind(&person.0).bind(stored_key(&setup.name));
        self.0.push(upsert.bind(&setup.name).bind(json(&setup.settings)));
    }

    pub fn forget_setup(&mut self, person: &PersonId, name: &str) {
        let delete = query("DELETE FROM setups WHERE person = $1 AND folded = $2");
        self.0.push(delete.bind(&person.0).bind(stored_key(name)));
    }
}
