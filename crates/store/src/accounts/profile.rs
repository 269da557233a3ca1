//! Changing an account's name, face or password, and reading its data for an export.

use alibi_protocol::{CityId, Face, Line, Millis};
use sqlx::{query, query_as, query_scalar};

use crate::db::{StoreError, Write};
use crate::games::SHARED_ROOMS;
use crate::handle::Store;
use crate::name_keys::NameKeys;
use crate::person::PersonId;

impl Store {
    /// Says whether the person is neither a guest nor deleted.
    pub async fn is_account(&self, person: &PersonId) -> Result<bool, StoreError> {
        let row = query("SELECT id FROM people WHERE id = $1 AND name_spelling IS NOT NULL").bind(&person.0);
        Ok(row.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn person_since(&self, person: &PersonId) -> Result<Millis, StoreError> {
        Ok(query_scalar("SELECT created FROM people WHERE id = $1").bind(&person.0).fetch_one(&self.readers).await?)
    }

    /// Lists the finished cities that the person played in or hosted, oldest first.
    pub async fn finished_cities_of(&self, person: &PersonId) -> Result<Vec<CityId>, StoreError> {
        let ids = query_scalar(
            "SELECT id FROM cities WHERE stage = 'over'
             AND (host = $1 OR id IN (SELECT city FROM residents WHERE person = $1
                 UNION SELECT city FROM former_residents WHERE person = $1)) ORDER BY created, id",
        );
        Ok(ids.bind(&person.0).fetch_all(&self.readers).await?.into_iter().map(CityId).collect())
    }

    /// All of a city's chat but its notebooks, with the lines' numbers.
    pub async fn shared_lines(&self, id: &CityId) -> Result<Vec<(i64, Line)>, StoreError> {
        let lines = query_as("SELECT n, line FROM chat WHERE city = $1 AND room LIKE $2 ORDER BY n");
        let lines: Vec<(i64, String)> = lines.bind(&id.0).bind(SHARED_ROOMS).fetch_all(&self.readers).await?;
        lines.iter().map(|(n, line)| Ok((*n, serde_json::from_str(line)?))).collect()
    }
}

impl Write {
    pub fn rename_account(&mut self, person: &PersonId, name: &str, keys: &NameKeys) {
        let update = query(
            "UPDATE people SET name = $2, name_spelling = $3, name_looks = $4 WHERE id = $1 AND password IS NOT NULL",
        );
        self.0.push(update.bind(&person.0).bind(name).bind(&keys.spelling).bind(&keys.looks));
    }

    pub fn choose_face(&mut self, person: &PersonId, face: Face) {
        let update = query("UPDATE people SET face = $2 WHERE id = $1 AND deleted IS NULL");
        self.0.push(update.bind(&person.0).bind(face.to_string()));
    }

    pub fn change_password(&mut self, person: &PersonId, password_hash: &str) {
        let update = query("UPDATE people SET password = $2 WHERE id = $1 AND password IS NOT NULL");
        self.0.push(update.bind(&person.0).bind(password_hash));
    }
}
