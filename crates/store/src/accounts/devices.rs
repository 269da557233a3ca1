//! A person's sessions as devices, and those of them that take pushes.

use alibi_protocol::{HOUR, Millis, PushSubscription};
use sqlx::{query, query_as, query_scalar};

use crate::db::{StoreError, Write, sql_count};
use crate::handle::Store;
use crate::limits::{DEVICES_LISTED, PUSH_DEVICES, SESSION_DAYS};
use crate::person::PersonId;

pub struct SessionRow {
    pub digest: String,
    pub agent: String,
    pub seen: Millis,
    pub endpoint: Option<String>,
}

impl Store {
    /// Lists a person's sessions, most recently used first. One that never opened a page counts from its sign-in.
    pub async fn devices(&self, person: &PersonId, now: Millis) -> Result<Vec<SessionRow>, StoreError> {
        let rows = query_as(
            "SELECT digest, COALESCE(agent, ''), COALESCE(seen, expires - $3) AS used, endpoint
             FROM sessions LEFT JOIN push_subscriptions ON session = digest AND lapsed = 0
             WHERE sessions.person = $1 AND expires > $2 ORDER BY used DESC, digest LIMIT $4",
        );
        let rows = rows.bind(&person.0).bind(now).bind(SESSION_DAYS * 24 * HOUR).bind(sql_count(DEVICES_LISTED));
        let rows: Vec<(String, String, Millis, Option<String>)> = rows.fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(digest, agent, seen, endpoint)| SessionRow { digest, agent, seen, endpoint })
            .collect())
    }

    pub async fn session_seen(&self, session: &str) -> Result<Option<Millis>, StoreError> {
        let seen = query_scalar("SELECT seen FROM sessions WHERE digest = $1 AND seen IS NOT NULL").bind(session);
        Ok(seen.fetch_optional(&self.readers).await?)
    }

    pub async fn push_endpoint(&self, session: &str) -> Result<Option<String>, StoreError> {
        let endpoint = query_scalar("SELECT endpoint FROM push_subscriptions WHERE session = $1 AND lapsed = 0");
        Ok(endpoint.bind(session).fetch_optional(&self.readers).await?)
    }

    pub async fn has_lapsed_pushes(&self, session: &str) -> Result<bool, StoreError> {
        let lapsed = query("SELECT 1 FROM push_subscriptions WHERE session = $1 AND lapsed = 1").bind(session);
        Ok(lapsed.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn subscription(
        &self,
        person: &PersonId,
        endpoint: &str,
    ) -> Result<Option<PushSubscription>, StoreError> {
        let keys = query_as(
            "SELECT public_key, auth FROM push_subscriptions WHERE person = $1 AND endpoint = $2 AND lapsed = 0",
        );
        let keys: Option<(String, String)> = keys.bind(&person.0).bind(endpoint).fetch_optional(&self.readers).await?;
        Ok(keys.map(|(public_key, auth)| PushSubscription { endpoint: endpoint.to_owned(), public_key, auth }))
    }
}

impl Write {
    pub fn note_session(&mut self, session: &str, agent: &str, now: Millis) {
        let update = query("UPDATE sessions SET seen = $2, agent = $3 WHERE digest = $1");
        self.0.push(update.bind(session).bind(now).bind(agent));
    }

    /// Replaces the session's old subscription, and any that the same browser had for somebody else.
    pub fn subscribe_to_pushes(&mut self, session: &str, person: &PersonId, to: &PushSubscription, now: Millis) {
        let forward_waiting = query(
            "UPDATE deliveries SET endpoint = $3 WHERE person = $2 AND due IS NOT NULL
             AND endpoint IN (SELECT endpoint FROM push_subscriptions WHERE session = $1)
             AND tiding NOT IN (SELECT tiding FROM deliveries WHERE person = $2 AND endpoint = $3)",
        );
        self.0.push(forward_waiting.bind(session).bind(&person.0).bind(&to.endpoint));
        self.unsubscribe_from_pushes(session);
        self.0.push(query("DELETE FROM push_subscriptions WHERE endpoint = $1").bind(&to.endpoint));
        let make_room = query(
            "DELETE FROM push_subscriptions WHERE person = $1 AND endpoint NOT IN (
                 SELECT endpoint FROM push_subscriptions WHERE person = $1 ORDER BY created DESC LIMIT $2)",
        );
        self.0.push(make_room.bind(&person.0).bind(sql_count(PUSH_DEVICES - 1)));
        let insert = query(
            "INSERT INTO push_subscriptions (endpoint, session, person, public_key, auth, created)
             VALUES ($1, $2, $3, $4, $5, $6)",
        );
        let insert = insert.bind(&to.endpoint).bind(session).bind(&person.0);
        self.0.push(insert.bind(&to.public_key).bind(&to.auth).bind(now));
    }

    pub fn unsubscribe_from_pushes(&mut self, session: &str) {
        self.0.push(query("DELETE FROM push_subscriptions WHERE session = $1").bind(session));
    }

    /// A new session in the same browser keeps its pushes, if it is the same person's.
    pub fn move_push_subscription(&mut self, old: &str, new: &str, person: &PersonId) {
        let update = query("UPDATE push_subscriptions SET session = $2 WHERE session = $1 AND person = $3");
        self.0.push(update.bind(old).bind(new).bind(&person.0));
    }

    /// Nothing more is sent there, and the browser subscribes again when it next opens a page.
    pub fn mark_endpoint_lapsed(&mut self, endpoint: &str) {
        self.0.push(query("UPDATE push_subscriptions SET lapsed = 1 WHERE endpoint = $1").bind(endpoint));
    }
}
