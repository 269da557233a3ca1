//! Uploaded language packs.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use sqlx::{query, query_as};

use crate::db::{StoreError, Write};
use crate::handle::Store;

impl Store {
    /// By file name. A damaged one reads as empty.
    pub async fn packs(&self) -> Result<BTreeMap<String, Vec<u8>>, StoreError> {
        let rows: Vec<(String, String)> = query_as("SELECT file, content FROM packs").fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(file, content)| (file, BASE64_STANDARD.decode(content).unwrap_or_default()))
            .collect())
    }
}

impl Write {
    /// With `None` it removes the file.
    pub fn set_pack(&mut self, file: &str, content: Option<&[u8]>) {
        self.0.push(query("DELETE FROM packs WHERE file = $1").bind(file));
        if let Some(content) = content {
            let insert = query("INSERT INTO packs (file, content) VALUES ($1, $2)");
            self.0.push(insert.bind(file).bind(BASE64_STANDARD.encode(content)));
        }
        self.0.push(query("UPDATE editions SET packs = packs + 1"));
    }
}
