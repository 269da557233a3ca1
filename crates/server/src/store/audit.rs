//! Adding to the audit log.

use sqlx::query;

use super::Write;
use crate::Deed;
use crate::accounts::PersonId;

/// What an admin does to a player after opening that game's secrets could give them away. Whether an entry is sealed
/// follows from nothing that a player could learn from.
const SEAL: &str = "INSERT INTO audit_seals (entry, city)
    SELECT (SELECT MAX(n) FROM audit), id FROM cities
    WHERE stage = 'running' AND id IN (
        SELECT city FROM residents WHERE person = $2
        UNION SELECT city FROM reports WHERE hidden = 1 AND $2 <> '' AND (speaker = $2 OR reporter = $2)
        UNION SELECT CAST($3 AS TEXT))
    AND EXISTS (SELECT 1 FROM audit WHERE city = cities.id AND actor = $1 AND deed = 'ui.deed.secrets_opened')";

/// These need the name and the address of the account `$1`, which must be marked as deleted.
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

impl Write {
    pub fn audit(&mut self, deed: Deed) {
        let insert = query(
            "INSERT INTO audit (happened, actor, actor_name, deed, person, person_name, city, city_name, detail)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        );
        let insert = insert.bind(deed.happened).bind(&deed.actor).bind(deed.actor_name).bind(deed.key);
        let insert = insert.bind(&deed.person).bind(deed.person_name).bind(&deed.city).bind(deed.city_name);
        self.0.push(insert.bind(deed.detail));
        if deed.secret || !deed.person.is_empty() {
            let city = if deed.secret { deed.city } else { String::new() };
            self.0.push(query(SEAL).bind(deed.actor).bind(deed.person).bind(city));
        }
    }

    /// The entries stay, under the account's id.
    pub(super) fn erase_from_audit(&mut self, person: &PersonId) {
        self.0.extend(ERASE.map(|sql| query(sql).bind(&person.0)));
    }
}
