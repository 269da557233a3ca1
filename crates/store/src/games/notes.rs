//! Private notes.

use alibi_protocol::CityId;
use sqlx::{query, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::PersonId;

impl Store {
    pub async fn notes(&self, person: &PersonId, id: &CityId) -> Result<String, StoreError> {
        let text = query_scalar("SELECT text FROM notes WHERE person = $1 AND city = $2").bind(&person.0).bind(&id.0);
        Ok(text.fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    /// For a friend on a shared phone.
    pub async fn friend_notes(&self, friend: &PersonId, id: &CityId) -> Result<String, StoreError> {
        let text = query_scalar("SELECT text FROM friend_notes WHERE friend = $1 AND city = $2");
        Ok(text.bind(&friend.0).bind(&id.0).fetch_optional(&self.readers).await?.unwrap_or_default())
    }
}

impl Write {
    pub fn keep_friend_notes(&mut self, friend: &PersonId, id: &CityId, text: &str) {
        let upsert = query(
            "INSERT INTO friend_notes (friend, city, text) SELECT $1, id, $3 FROM cities WHERE id = $2
             ON CONFLICT (city, friend) DO UPDATE SET text = excluded.text",
        );
        self.0.push(upsert.bind(&friend.0).bind(&id.0).bind(text));
    }

    /// It does nothing once the seat has gone to somebody else.
    pub fn keep_notes(&mut self, person: &PersonId, id: &CityId, text: &str) {
        let upsert = query(
            "INSERT INTO notes (person, city, text) SELECT person, city, $3 FROM residents WHERE person = $1 AND city = $2
             ON CONFLICT (person, city) DO UPDATE SET text = excluded.text",
        );
        self.0.push(upsert.bind(&person.0).bind(&id.0).bind(text));
    }

    pub fn drop_notes(&mut self, id: &CityId, person: &PersonId) {
        self.0.push(query("DELETE FROM notes WHERE person = $1 AND city = $2").bind(&person.0).bind(&id.0));
    }
}
