//! Cities: their journals, snapshots, deadlines and cards.

use alibi_view::{CityCard, CityId, Millis, Standing};
use sqlx::{query, query_as, query_scalar};

use super::{Failure, Store, Write, json, sql_count};
use crate::accounts::PersonId;
use crate::city::{City, Event};
use crate::typed;

/// The form of snapshots and journal rows. Raise it when an old one can no longer be read as it is.
const VERSION: i64 = 1;

pub(crate) struct Stored {
    pub code: String,
    pub changed: Millis,
    pub owed: Millis,
    pub snapshot: City,
    pub snapshot_seq: i64,
    /// What happened after the snapshot, and when.
    pub journal: Vec<(Millis, Event)>,
}

/// What can be known of a city without loading it.
pub(crate) struct Listing {
    pub card: CityCard,
    pub host: PersonId,
    pub is_open: bool,
    pub is_over: bool,
    pub started: Option<Millis>,
    pub ended: Option<Millis>,
    pub due: Option<Millis>,
    pub expires: Option<Millis>,
}

impl Store {
    pub async fn city(&self, id: &CityId) -> Result<Option<Stored>, Failure> {
        let row: Option<(String, i64, i64, i64, i64, String)> = query_as(
            "SELECT code, changed, owed, seq, version, state FROM cities JOIN snapshots ON city = id WHERE id = $1",
        )
        .bind(&id.0)
        .fetch_optional(&self.readers)
        .await?;
        let Some((code, changed, owed, snapshot_seq, version, state)) = row else { return Ok(None) };
        if version != VERSION {
            tracing::error!(version, "a city was saved by another version of Alibi");
            return Err(Failure::Unread);
        }
        let rows = query_as("SELECT happened, event FROM journal WHERE city = $1 AND seq > $2 ORDER BY seq");
        let rows: Vec<(Millis, String)> = rows.bind(&id.0).bind(snapshot_seq).fetch_all(&self.readers).await?;
        let journal = rows.iter().map(|(at, event)| Ok((*at, serde_json::from_str(event)?)));
        let journal = journal.collect::<Result<_, Failure>>()?;
        Ok(Some(Stored { code, changed, owed, snapshot: serde_json::from_str(&state)?, snapshot_seq, journal }))
    }

    /// The city that has this code, or else this id.
    pub async fn find_city(&self, code: &str, id: &str) -> Result<Option<CityId>, Failure> {
        let found = query_scalar("SELECT id FROM cities WHERE code = $1 OR id = $2").bind(code).bind(id);
        Ok(found.fetch_optional(&self.readers).await?.map(CityId))
    }

    pub async fn due_cities(&self, now: Millis) -> Result<Vec<CityId>, Failure> {
        let ids = query_scalar("SELECT id FROM cities WHERE due <= $1").bind(now).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(CityId).collect())
    }

    pub async fn next_due(&self, after: Millis) -> Result<Option<Millis>, Failure> {
        let next = query_scalar("SELECT due FROM cities WHERE due > $1 ORDER BY due LIMIT 1");
        Ok(next.bind(after).fetch_optional(&self.readers).await?)
    }

    pub async fn expired_cities(&self, now: Millis, most: usize) -> Result<Vec<CityId>, Failure> {
        let ids = query_scalar("SELECT id FROM cities WHERE expires <= $1 LIMIT $2").bind(now).bind(sql_count(most));
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(CityId).collect())
    }
}

impl Write {
    /// Adds the city's row or brings it up to date. A loaded city has journalled all that it was owed.
    pub fn list_city(&mut self, code: &str, listing: &Listing, now: Millis) {
        let upsert = query(
            "INSERT INTO cities (id, code, created, changed, is_open, is_over, card, due, owed,
                 name, host, host_name, stage, door, started, ended, search, expires)
             VALUES ($1, $2, $3, $3, $4, $5, $6, $7, 0, $8, $9, $10, $11, $12, $13, $14, $15, $16)
             ON CONFLICT (id) DO UPDATE SET changed = $3, is_open = $4, is_over = $5, card = $6, due = $7, owed = 0,
                 name = $8, host = $9, host_name = $10, stage = $11, door = $12, started = $13, ended = $14,
                 search = $15, expires = $16",
        );
        let card = &listing.card;
        let stage = match card.standing {
            _ if listing.is_over => "over",
            Standing::Lobby => "lobby",
            _ => "running",
        };
        let search = typed::folded(&format!("{} {} {}", card.name, card.host, card.description));
        let upsert = upsert.bind(&card.id.0).bind(code).bind(now);
        let upsert = upsert.bind(i64::from(listing.is_open)).bind(i64::from(listing.is_over));
        let upsert = upsert.bind(json(card)).bind(listing.due).bind(&card.name).bind(&listing.host.0).bind(&card.host);
        let upsert = upsert.bind(stage).bind(card.door.as_str()).bind(listing.started).bind(listing.ended);
        self.0.push(upsert.bind(search).bind(listing.expires));
    }

    pub fn release_code(&mut self, id: &CityId) {
        self.0.push(query("UPDATE cities SET code = id WHERE id = $1").bind(&id.0));
    }

    /// The tables that are not named here follow by their keys.
    pub fn delete_city(&mut self, id: &CityId) {
        let deletions = [
            "DELETE FROM chat WHERE city = $1",
            "DELETE FROM journal WHERE city = $1",
            "DELETE FROM snapshots WHERE city = $1",
            "DELETE FROM residents WHERE city = $1",
            "DELETE FROM cities WHERE id = $1",
        ];
        self.0.extend(deletions.map(|sql| query(sql).bind(&id.0)));
    }

    pub fn journal(&mut self, id: &CityId, seq: i64, at: Millis, event: &Event) {
        let insert = query("INSERT INTO journal (city, seq, happened, event) VALUES ($1, $2, $3, $4)");
        self.0.push(insert.bind(&id.0).bind(seq).bind(at).bind(json(event)));
    }

    pub fn snapshot(&mut self, city: &City, seq: i64) {
        let upsert = query(
            "INSERT INTO snapshots (city, seq, version, state) VALUES ($1, $2, $3, $4)
             ON CONFLICT (city) DO UPDATE SET seq = $2, version = $3, state = $4",
        );
        self.0.push(upsert.bind(&city.id.0).bind(seq).bind(VERSION).bind(json(city)));
    }

    pub fn move_in(&mut self, person: &PersonId, id: &CityId) {
        self.0.push(query("INSERT INTO residents (person, city) VALUES ($1, $2)").bind(&person.0).bind(&id.0));
    }

    pub fn move_out(&mut self, person: &PersonId, id: &CityId) {
        self.0.push(query("DELETE FROM residents WHERE person = $1 AND city = $2").bind(&person.0).bind(&id.0));
    }
}
