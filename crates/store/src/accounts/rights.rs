//! Roles, suspensions, grants and credits.

use alibi_protocol::{CityId, Millis, Rank};
use sqlx::{query, query_as};

use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::{Person, PersonId};
use crate::tokens;

#[derive(Clone, Debug)]
pub struct Grant {
    pub id: String,
    pub role: Rank,
    pub until: Millis,
    pub note: String,
}

#[derive(Clone, Debug)]
pub struct Credit {
    pub id: String,
    pub created: Millis,
    pub note: String,
}

impl Store {
    /// Their role without any grant, and since when they have been suspended.
    pub async fn role_and_suspension(&self, person: &PersonId) -> Result<Option<(Rank, Option<Millis>)>, StoreError> {
        let row = query_as("SELECT role, suspended FROM people WHERE id = $1").bind(&person.0);
        let row: Option<(String, Option<Millis>)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(role, suspended)| (stored_role(&role), suspended)))
    }

    pub async fn super_admin(&self, now: Millis) -> Result<Option<Person>, StoreError> {
        match query_as("SELECT person FROM super_admin").fetch_optional(&self.readers).await? {
            Some((id,)) => self.person(&PersonId(id), now).await,
            None => Ok(None),
        }
    }

    /// Lists the person's grants that have not expired.
    pub async fn grants_of(&self, person: &PersonId, now: Millis) -> Result<Vec<Grant>, StoreError> {
        let rows = query_as("SELECT id, role, until, note FROM grants WHERE person = $1 AND until > $2 ORDER BY until");
        let rows: Vec<(String, String, Millis, String)> =
            rows.bind(&person.0).bind(now).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(id, role, until, note)| Grant { id, role: stored_role(&role), until, note })
            .collect())
    }

    /// Lists the person's unspent credits.
    pub async fn credits_of(&self, person: &PersonId) -> Result<Vec<Credit>, StoreError> {
        let rows =
            query_as("SELECT id, created, note FROM credits WHERE person = $1 AND city IS NULL ORDER BY created");
        let rows: Vec<(String, Millis, String)> = rows.bind(&person.0).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, created, note)| Credit { id, created, note }).collect())
    }

    pub async fn grant_holder(&self, grant: &str) -> Result<Option<(PersonId, Rank)>, StoreError> {
        let row = query_as("SELECT person, role FROM grants WHERE id = $1").bind(grant);
        let row: Option<(String, String)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(person, role)| (PersonId(person), stored_role(&role))))
    }

    /// Returns `None` once the credit is spent.
    pub async fn credit_holder(&self, credit: &str) -> Result<Option<PersonId>, StoreError> {
        let row = query_as("SELECT person FROM credits WHERE id = $1 AND city IS NULL").bind(credit);
        Ok(row.fetch_optional(&self.readers).await?.map(|(person,)| PersonId(person)))
    }
}

impl Write {
    /// Sets a person's role. No sign-up rule changes it afterwards.
    pub fn set_role(&mut self, person: &PersonId, role: Rank) {
        self.0.push(
            query("UPDATE people SET role = $2, awaits_rule = 0 WHERE id = $1").bind(&person.0).bind(role.as_str()),
        );
    }

    pub fn reset_super_admin(&mut self, password_hash: &str) {
        let update = query("UPDATE people SET password = $1 WHERE id IN (SELECT person FROM super_admin)");
        self.0.push(update.bind(password_hash));
    }

    pub fn set_suspended(&mut self, person: &PersonId, since: Option<Millis>) {
        self.0.push(match since {
            Some(since) => query("UPDATE people SET suspended = $2 WHERE id = $1").bind(&person.0).bind(since),
            None => query("UPDATE people SET suspended = NULL WHERE id = $1").bind(&person.0),
        });
    }

    pub fn add_grant(&mut self, person: &PersonId, role: Rank, until: Millis, note: &str, now: Millis) {
        let insert =
            query("INSERT INTO grants (id, person, role, until, note, created) VALUES ($1, $2, $3, $4, $5, $6)");
        self.0.push(insert.bind(tokens::id()).bind(&person.0).bind(role.as_str()).bind(until).bind(note).bind(now));
    }

    pub fn remove_grant(&mut self, grant: &str) {
        self.0.push(query("DELETE FROM grants WHERE id = $1").bind(grant));
    }

    pub fn add_credit(&mut self, person: &PersonId, note: &str, now: Millis) {
        let insert = query("INSERT INTO credits (id, person, note, created) VALUES ($1, $2, $3, $4)");
        self.0.push(insert.bind(tokens::id()).bind(&person.0).bind(note).bind(now));
    }

    /// It conflicts if the credit has been spent.
    pub fn remove_credit(&mut self, credit: &str) {
        self.0.push(query("DELETE FROM credits WHERE id = $1 AND city IS NULL").bind(credit));
        self.0.push(conflict_if!("EXISTS (SELECT 1 FROM credits WHERE id = $1)").bind(credit));
    }

    /// It conflicts if they have none left.
    pub fn spend_credit(&mut self, person: &PersonId, city: &CityId) {
        let spend = query(
            "UPDATE credits SET city = $2 WHERE city IS NULL
             AND id = (SELECT id FROM credits WHERE person = $1 AND city IS NULL ORDER BY created, id LIMIT 1)",
        );
        self.0.push(spend.bind(&person.0).bind(&city.0));
        self.0.push(conflict_if!("NOT EXISTS (SELECT 1 FROM credits WHERE city = $1)").bind(&city.0));
    }

    /// Gives back the credit of a city that ends before its game has begun.
    pub fn return_credit(&mut self, city: &CityId) {
        self.0.push(query("UPDATE credits SET city = NULL WHERE city = $1").bind(&city.0));
    }

    /// Removes a deleted account's grants and credits, and ends any impersonation of it.
    pub(crate) fn forget_rights(&mut self, person: &PersonId) {
        self.0.push(query("DELETE FROM grants WHERE person = $1").bind(&person.0));
        self.0.push(query("DELETE FROM credits WHERE person = $1").bind(&person.0));
        self.0.push(query("UPDATE sessions SET guise = NULL WHERE guise = $1").bind(&person.0));
    }

    pub fn set_impersonation(&mut self, session: &str, person: Option<&PersonId>) {
        self.0.push(match person {
            Some(person) => query("UPDATE sessions SET guise = $2 WHERE digest = $1").bind(session).bind(&person.0),
            None => query("UPDATE sessions SET guise = NULL WHERE digest = $1").bind(session),
        });
    }
}

/// Parses a stored role. One that this release does not know gives the fewest rights.
pub(crate) fn stored_role(word: &str) -> Rank {
    Rank::parse(word).filter(|rank| Rank::ASSIGNABLE.contains(rank)).unwrap_or(Rank::Applicant)
}
