//! Adding to the audit log, which nobody can edit.

use alibi_protocol::{CityId, Millis};
use sqlx::query;

use crate::db::Write;
use crate::person::{Person, PersonId};

/// Seals the newest entry, which hides it from other admins while a game runs. What an admin does to a player after
/// opening that game's secrets could give them away. Whether an entry is sealed tells a player nothing.
const SEAL: &str = "INSERT INTO audit_seals (entry, city)
    SELECT (SELECT MAX(n) FROM audit), id FROM cities
    WHERE stage = 'running' AND id IN (
        SELECT city FROM residents WHERE person = $2
        UNION SELECT city FROM reports WHERE hidden = 1 AND $2 <> '' AND (speaker = $2 OR reporter = $2)
        UNION SELECT CAST($3 AS TEXT))
    AND EXISTS (SELECT 1 FROM audit WHERE city = cities.id AND actor = $1 AND deed = 'ui.deed.secrets_opened')";
/// These blank a deleted account's name and address in the log. The account `$1` must still have both, and must be
/// marked as deleted.
const ERASE: [&str; 4] = [
    "UPDATE audit SET actor_name = '' WHERE actor = $1",
    "UPDATE audit SET person_name = '', detail = '' WHERE person = $1",
    // A quick game is named after its host.
    "UPDATE audit SET city_name = ''
     WHERE (actor = $1 OR person = $1
            OR city IN (SELECT id FROM cities WHERE host = $1 UNION SELECT city FROM residents WHERE person = $1))
     AND replace(city_name, (SELECT name FROM people WHERE id = $1), '') <> city_name",
    "UPDATE audit SET detail = '' WHERE deed IN ('ui.deed.test_mail', 'ui.deed.letter_opened') AND EXISTS (
         SELECT 1 FROM people WHERE id = $1
         AND substr(detail || ' ', 1, length(address) + 1) = address || ' ')",
];

/// An entry of the audit log. It goes into the same write as the change that it tells of.
#[derive(Clone, Debug, Default)]
pub struct AuditEntry {
    pub happened: Millis,
    pub actor: String,
    pub actor_name: String,
    /// The key of its label in the language packs.
    pub key: &'static str,
    pub person: String,
    pub person_name: String,
    pub city: String,
    pub city_name: String,
    pub detail: String,
    /// Whether it is sealed while the game in `city` runs.
    pub secret: bool,
}

impl AuditEntry {
    pub fn new(actor: &Person, happened: Millis, key: &'static str) -> Self {
        Self { happened, actor: actor.id.0.clone(), actor_name: actor.name.clone(), key, ..Self::default() }
    }

    /// What `admin` did to `person`.
    pub fn about(admin: &Person, person: &Person, happened: Millis, key: &'static str) -> Self {
        Self::new(admin, happened, key).on_person(&person.id, &person.name)
    }

    pub fn on_person(self, id: &PersonId, name: &str) -> Self {
        Self { person: id.0.clone(), person_name: name.to_owned(), ..self }
    }

    pub fn on_city(self, id: &CityId, name: &str) -> Self {
        Self { city: id.0.clone(), city_name: name.to_owned(), ..self }
    }

    /// Every Admin reads it, so it must hold no token and no secret of a game.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Write {
    pub fn audit(&mut self, entry: AuditEntry) {
        let insert = query(
            "INSERT INTO audit (happened, actor, actor_name, deed, person, person_name, city, city_name, detail)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        );
        let insert = insert.bind(entry.happened).bind(&entry.actor).bind(entry.actor_name).bind(entry.key);
        let insert = insert.bind(&entry.person).bind(entry.person_name).bind(&entry.city).bind(entry.city_name);
        self.0.push(insert.bind(entry.detail));
        if entry.secret || !entry.person.is_empty() {
            let city = if entry.secret { entry.city } else { String::new() };
            self.0.push(query(SEAL).bind(entry.actor).bind(entry.person).bind(city));
        }
    }

    /// Blanks a deleted account's name and address. The entries stay, under the account's id.
    pub(crate) fn erase_from_audit(&mut self, person: &PersonId) {
        self.0.extend(ERASE.map(|sql| query(sql).bind(&person.0)));
    }
}
