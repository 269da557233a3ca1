//! Cities that are set aside because they cannot be loaded.

use alibi_protocol::{CityId, Millis};
use sqlx::{query, query_as};

use crate::db::{StoreError, Write};
use crate::handle::Store;

impl Store {
    /// The name of a city that is set aside, and whether it is a lobby.
    pub async fn damaged_city_row(&self, id: &CityId) -> Result<Option<(String, bool)>, StoreError> {
        let row = query_as("SELECT name, stage FROM cities WHERE id = $1 AND set_aside IS NOT NULL").bind(&id.0);
        let row: Option<(String, String)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(name, stage)| (name, stage == "lobby")))
    }
}

impl Write {
    /// Marks a city as damaged. Nothing wakes it any more, its reminders wait, and it leaves the list of open cities.
    pub fn set_aside(&mut self, id: &CityId, now: Millis) {
        let update = query(
            "UPDATE cities SET set_aside = $2 - (SELECT downtime FROM heartbeat), due = NULL, expires = NULL, is_open = 0
             WHERE id = $1 AND set_aside IS NULL",
        );
        self.0.push(update.bind(&id.0).bind(now));
        self.0.mark_changed(id);
    }

    /// Undoes [`Self::set_aside`]. The city gets back the time that it lost, and is due at once, so that its row is
    /// corrected.
    pub fn clear_set_aside(&mut self, id: &CityId, now: Millis) {
        let update = query(
            "UPDATE cities SET downtime = downtime - ($2 - (SELECT downtime FROM heartbeat) - set_aside), due = 0,
                 set_aside = NULL WHERE id = $1 AND set_aside IS NOT NULL",
        );
        self.0.push(update.bind(&id.0).bind(now));
    }
}
