//! The dashboard's figures, and the bulletin.

use alibi_protocol::{Bulletin, Millis};
use sqlx::{query, query_as, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;

#[derive(Clone, Debug)]
pub struct Counts {
    pub accounts: i64,
    pub lobbies: i64,
    pub running: i64,
    pub overdue: i64,
    pub damaged: i64,
}

impl Store {
    pub async fn counts(&self, overdue_before: Millis) -> Result<Counts, StoreError> {
        let row = query_as(concat!(
            "SELECT (SELECT COUNT(*) FROM people WHERE name_spelling IS NOT NULL),
                    (SELECT COUNT(*) FROM cities WHERE stage = 'lobby'),
                    (SELECT COUNT(*) FROM cities WHERE stage = 'running'),
                    (SELECT COUNT(*) FROM cities WHERE set_aside IS NOT NULL),
                    (SELECT COUNT(*) FROM cities WHERE due IS NOT NULL AND due + ",
            owed!(),
            " < $1)",
        ));
        let (accounts, lobbies, running, damaged, overdue) = row.bind(overdue_before).fetch_one(&self.readers).await?;
        Ok(Counts { accounts, lobbies, running, damaged, overdue })
    }

    pub async fn starts_since(&self, since: Millis) -> Result<Vec<Millis>, StoreError> {
        Ok(query_scalar("SELECT started FROM cities WHERE started >= $1").bind(since).fetch_all(&self.readers).await?)
    }

    pub async fn bulletin(&self) -> Result<Bulletin, StoreError> {
        let row = query_as("SELECT edition, announcement, maintenance FROM bulletin");
        let (edition, announcement, maintenance): (i64, String, i64) = row.fetch_one(&self.readers).await?;
        Ok(Bulletin { edition, announcement, maintenance: maintenance != 0 })
    }
}

impl Write {
    pub fn set_announcement(&mut self, text: &str) {
        self.0.push(query("UPDATE bulletin SET edition = edition + 1, announcement = $1").bind(text));
    }

    pub fn set_maintenance(&mut self, on: bool) {
        self.0.push(query("UPDATE bulletin SET edition = edition + 1, maintenance = $1").bind(i64::from(on)));
    }
}
