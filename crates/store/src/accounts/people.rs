//! Accounts, guests and their sessions.

use std::collections::BTreeSet;

use alibi_protocol::{Face, Millis, Rank};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::name_keys::NameKeys;
use crate::person::{Person, PersonId};
use crate::tokens;

const SESSIONS_PER_QUERY: usize = 500;
/// The columns of a [`PersonRow`], as of the time `$2`.
macro_rules! person_columns {
    () => {
        "people.id, people.name,
         CASE WHEN people.name_spelling IS NULL THEN 'guest'
              WHEN people.id IN (SELECT person FROM super_admin) THEN 'super_admin' ELSE people.role END,
         COALESCE((SELECT role FROM grants WHERE person = people.id AND until > $2
                   ORDER BY CASE role WHEN 'admin' THEN 0 WHEN 'game_creator' THEN 1 ELSE 2 END LIMIT 1), 'guest'),
         (SELECT COUNT(*) FROM credits WHERE person = people.id AND city IS NULL), people.face"
    };
}

pub struct Credentials {
    pub person: PersonId,
    pub password_hash: String,
}

pub struct SessionOwner {
    pub person: Person,
    /// Whom they are impersonating.
    pub impersonation: Option<PersonId>,
    /// When the session or one of their grants runs out.
    pub until: Millis,
}

/// Id, name, own role, highest granted role, credits and face.
type PersonRow = (String, String, String, String, i64, Option<String>);

impl Store {
    pub async fn person(&self, id: &PersonId, now: Millis) -> Result<Option<Person>, StoreError> {
        let row =
            query_as(concat!("SELECT ", person_columns!(), " FROM people WHERE people.id = $1 AND deleted IS NULL"));
        Ok(row.bind(&id.0).bind(now).fetch_optional(&self.readers).await?.map(read_person))
    }

    /// The owner of a session, unless they are suspended.
    pub async fn person_of(&self, session: &str, now: Millis) -> Result<Option<SessionOwner>, StoreError> {
        let row = query_as(concat!(
            "SELECT ",
            person_columns!(),
            ", sessions.guise, sessions.expires, (SELECT MIN(until) FROM grants WHERE person = people.id AND until > $2)
             FROM sessions JOIN people ON people.id = sessions.person
             WHERE sessions.digest = $1 AND sessions.expires > $2 AND people.suspended IS NULL
             AND people.deleted IS NULL"
        ));
        let row: Option<(_, _, _, _, _, _, Option<String>, Millis, Option<Millis>)> =
            row.bind(session).bind(now).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, name, own, granted, credits, face, impersonation, expires, grant_ends)| SessionOwner {
            person: read_person((id, name, own, granted, credits, face)),
            impersonation: impersonation.map(PersonId),
            until: grant_ends.unwrap_or(expires).min(expires),
        }))
    }

    /// The session that took this one's place in the same person's browser.
    pub async fn successor_of(&self, session: &str) -> Result<Option<String>, StoreError> {
        let successor = query_scalar("SELECT digest FROM sessions WHERE forerunner = $1").bind(session);
        Ok(successor.fetch_optional(&self.readers).await?)
    }

    /// Those of `sessions` that impersonate nobody.
    pub async fn not_impersonating(&self, sessions: &[String]) -> Result<BTreeSet<String>, StoreError> {
        self.among_sessions("SELECT digest FROM sessions WHERE guise IS NULL AND", sessions).await
    }

    pub async fn session_digests(&self, person: &PersonId) -> Result<Vec<String>, StoreError> {
        Ok(query_scalar("SELECT digest FROM sessions WHERE person = $1")
            .bind(&person.0)
            .fetch_all(&self.readers)
            .await?)
    }

    /// Those of `sessions` that have ended, or whose owners are suspended.
    pub async fn invalid_sessions(&self, sessions: &[String]) -> Result<Vec<String>, StoreError> {
        let select = "SELECT digest FROM sessions JOIN people ON people.id = person WHERE suspended IS NULL AND";
        let valid = self.among_sessions(select, sessions).await?;
        Ok(sessions.iter().filter(|session| !valid.contains(*session)).cloned().collect())
    }

    /// The ids of the people whom these sessions belong to.
    pub async fn owners_of(&self, sessions: &[String]) -> Result<BTreeSet<String>, StoreError> {
        self.among_sessions("SELECT person FROM sessions WHERE", sessions).await
    }

    /// Ends `select` with the condition that the session is one of `sessions`.
    async fn among_sessions(&self, select: &'static str, sessions: &[String]) -> Result<BTreeSet<String>, StoreError> {
        let mut found = BTreeSet::<String>::new();
        for some in sessions.chunks(SESSIONS_PER_QUERY) {
            let places: Vec<_> = (1..=some.len()).map(|place| format!("${place}")).collect();
            let sql = AssertSqlSafe(format!("{select} digest IN ({})", places.join(", ")));
            let rows = some.iter().fold(query_scalar::<_, String>(sql), |rows, session| rows.bind(session));
            found.extend(rows.fetch_all(&self.readers).await?);
        }
        Ok(found)
    }

    /// Returns `None` for a guest.
    pub async fn password_hash(&self, person: &PersonId) -> Result<Option<String>, StoreError> {
        let hash = query_scalar("SELECT password FROM people WHERE id = $1 AND password IS NOT NULL");
        Ok(hash.bind(&person.0).fetch_optional(&self.readers).await?)
    }

    pub async fn credentials(&self, name: &NameKeys) -> Result<Option<Credentials>, StoreError> {
        let row: Option<(String, String)> = query_as("SELECT id, password FROM people WHERE name_spelling = $1")
            .bind(&name.spelling)
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(|(id, password_hash)| Credentials { person: PersonId(id), password_hash }))
    }

    /// The name of an account that `name` could be taken for.
    pub async fn similar_name(&self, name: &NameKeys) -> Result<Option<String>, StoreError> {
        let similar_name = query_scalar("SELECT name FROM people WHERE name_spelling = $1 OR name_looks = $2");
        Ok(similar_name.bind(&name.spelling).bind(&name.looks).fetch_optional(&self.readers).await?)
    }

    pub async fn calendar_key(&self, person: &PersonId) -> Result<Option<String>, StoreError> {
        let key = query_scalar("SELECT calendar_key FROM people WHERE id = $1 AND calendar_key IS NOT NULL");
        Ok(key.bind(&person.0).fetch_optional(&self.readers).await?)
    }

    pub async fn calendar_owner(&self, key: &str) -> Result<Option<PersonId>, StoreError> {
        let owner = query_scalar("SELECT id FROM people WHERE calendar_key = $1 AND suspended IS NULL");
        Ok(owner.bind(key).fetch_optional(&self.readers).await?.map(PersonId))
    }

    pub async fn has_accounts(&self) -> Result<bool, StoreError> {
        Ok(query("SELECT person FROM super_admin").fetch_optional(&self.readers).await?.is_some())
    }

    /// Says whether the site has any account or guest.
    pub async fn has_people(&self) -> Result<bool, StoreError> {
        Ok(query("SELECT id FROM people LIMIT 1").fetch_optional(&self.readers).await?.is_some())
    }

    /// Deletes the sessions that have expired, and returns their digests.
    pub async fn end_expired_sessions(&self, now: Millis) -> Result<Vec<String>, StoreError> {
        let expired = query_scalar("SELECT digest FROM sessions WHERE expires <= $1");
        let expired: Vec<String> = expired.bind(now).fetch_all(&self.readers).await?;
        if !expired.is_empty() {
            self.commit(Write::of([query("DELETE FROM sessions WHERE expires <= $1").bind(now)])).await?;
        }
        Ok(expired)
    }
}

impl Write {
    /// Adds a guest or renames one. An account is left as it is.
    pub fn name_guest(&mut self, person: &PersonId, name: &str, now: Millis) {
        let upsert = query(
            "INSERT INTO people (id, name, created, calendar_key) VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE people.password IS NULL AND people.deleted IS NULL",
        );
        self.0.push(upsert.bind(&person.0).bind(name).bind(now).bind(tokens::id()));
    }

    /// Turns a guest into an account, and the first account into the Super Admin. It conflicts if they are a guest no
    /// longer.
    pub fn make_account(&mut self, person: &PersonId, name: &NameKeys, password_hash: &str) {
        let update = query(
            "UPDATE people SET name_spelling = $2, name_looks = $3, password = $4 WHERE id = $1 AND password IS NULL",
        );
        self.0.push(update.bind(&person.0).bind(&name.spelling).bind(&name.looks).bind(password_hash));
        // Each hash has a salt of its own, so it tells this registration from any other.
        self.require_password(person, password_hash);
        let first_account = query("INSERT INTO super_admin (singleton, person) VALUES (1, $1) ON CONFLICT DO NOTHING");
        self.0.push(first_account.bind(&person.0));
    }

    /// It conflicts if their password has changed.
    pub fn require_password(&mut self, person: &PersonId, password_hash: &str) {
        let changed = conflict_if!("NOT EXISTS (SELECT 1 FROM people WHERE id = $1 AND password = $2)");
        self.0.push(changed.bind(&person.0).bind(password_hash));
    }

    pub fn begin_session(&mut self, session: &str, person: &PersonId, expires: Millis) {
        let insert = query("INSERT INTO sessions (digest, person, expires) VALUES ($1, $2, $3)");
        self.0.push(insert.bind(session).bind(&person.0).bind(expires));
    }

    /// Records that `new` replaces `old`, so that other nodes keep the old session's pages open.
    pub fn inherit_session(&mut self, old: &str, new: &str) {
        self.0.push(query("UPDATE sessions SET forerunner = $1 WHERE digest = $2").bind(old).bind(new));
    }

    /// Ends all of a person's sessions except `kept`. Their calendar links end too, since any of those sessions could
    /// have fetched one.
    pub fn end_sessions_but(&mut self, person: &PersonId, kept: &str) {
        self.withdraw_calendar_links(person);
        self.0.push(query("DELETE FROM sessions WHERE person = $1 AND digest <> $2").bind(&person.0).bind(kept));
    }

    /// It conflicts if the session has ended, so that a session has at most one successor.
    pub fn require_session(&mut self, session: &str) {
        self.0.push(conflict_if!("NOT EXISTS (SELECT 1 FROM sessions WHERE digest = $1)").bind(session));
    }

    pub fn end_session(&mut self, session: &str) {
        self.0.push(query("DELETE FROM sessions WHERE digest = $1").bind(session));
    }
}

fn read_person((id, name, own, granted, credits, face): PersonRow) -> Person {
    let rank = Rank::parse(&own).max(Rank::parse(&granted)).unwrap_or(Rank::Guest);
    let face = face.as_deref().and_then(Face::parse);
    Person { id: PersonId(id), name, rank, credits: credits.try_into().unwrap_or(u32::MAX), face }
}
