//! Accounts, guests and their sessions.

use alibi_view::{Millis, Rank};
use sqlx::{query, query_as, query_scalar};

use super::{Failure, Store, Write};
use crate::accounts::{Person, PersonId};
use crate::names::Keys;

pub(crate) struct Credentials {
    pub person: PersonId,
    pub password_hash: String,
}

impl Store {
    pub async fn person_of(&self, session: &str, now: Millis) -> Result<Option<Person>, Failure> {
        let row: Option<(String, String, Option<String>, Option<String>)> = query_as(
            "SELECT people.id, people.name, people.name_spelling, super_admin.person FROM sessions
             JOIN people ON people.id = sessions.person
             LEFT JOIN super_admin ON super_admin.person = people.id
             WHERE sessions.digest = $1 AND sessions.expires > $2",
        )
        .bind(session)
        .bind(now)
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(id, name, registered, super_admin)| {
            let rank = match (registered, super_admin) {
                (None, _) => Rank::Guest,
                (Some(_), None) => Rank::User,
                (Some(_), Some(_)) => Rank::SuperAdmin,
            };
            Person { id: PersonId(id), name, rank }
        }))
    }

    pub async fn credentials(&self, name: &Keys) -> Result<Option<Credentials>, Failure> {
        let row: Option<(String, String)> = query_as("SELECT id, password FROM people WHERE name_spelling = $1")
            .bind(&name.spelling)
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(|(id, password_hash)| Credentials { person: PersonId(id), password_hash }))
    }

    /// The name of an account that `name` could be taken for.
    pub async fn namesake(&self, name: &Keys) -> Result<Option<String>, Failure> {
        let namesake = query_scalar("SELECT name FROM people WHERE name_spelling = $1 OR name_looks = $2");
        Ok(namesake.bind(&name.spelling).bind(&name.looks).fetch_optional(&self.readers).await?)
    }

    pub async fn has_accounts(&self) -> Result<bool, Failure> {
        Ok(query("SELECT person FROM super_admin").fetch_optional(&self.readers).await?.is_some())
    }

    /// Returns their digests.
    pub async fn end_expired_sessions(&self, now: Millis) -> Result<Vec<String>, Failure> {
        let expired = query_scalar("SELECT digest FROM sessions WHERE expires <= $1");
        let expired: Vec<String> = expired.bind(now).fetch_all(&self.readers).await?;
        if !expired.is_empty() {
            self.commit(Write(vec![query("DELETE FROM sessions WHERE expires <= $1").bind(now)])).await?;
        }
        Ok(expired)
    }
}

impl Write {
    /// Adds a guest or renames one. An account is left as it is.
    pub fn name_guest(&mut self, person: &PersonId, name: &str, now: Millis) {
        let upsert = query(
            "INSERT INTO people (id, name, created) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE people.password IS NULL",
        );
        self.0.push(upsert.bind(&person.0).bind(name).bind(now));
    }

    /// Turns a guest into an account, and the first account into the Super Admin.
    pub fn make_account(&mut self, person: &PersonId, name: &Keys, password_hash: &str) {
        let update = query(
            "UPDATE people SET name_spelling = $2, name_looks = $3, password = $4 WHERE id = $1 AND password IS NULL",
        );
        self.0.push(update.bind(&person.0).bind(&name.spelling).bind(&name.looks).bind(password_hash));
        let crown = query("INSERT INTO super_admin (singleton, person) VALUES (1, $1) ON CONFLICT DO NOTHING");
        self.0.push(crown.bind(&person.0));
    }

    pub fn begin_session(&mut self, session: &str, person: &PersonId, expires: Millis) {
        let insert = query("INSERT INTO sessions (digest, person, expires) VALUES ($1, $2, $3)");
        self.0.push(insert.bind(session).bind(&person.0).bind(expires));
    }

    pub fn end_session(&mut self, session: &str) {
        self.0.push(query("DELETE FROM sessions WHERE digest = $1").bind(session));
    }
}
