//! Adding to the audit log.

use sqlx::query;

use super::Write;
use crate::Deed;

impl Write {
    pub fn audit(&mut self, deed: Deed) {
        let insert = query(
            "INSERT INTO audit (happened, actor, actor_name, deed, person, person_name, city, city_name, detail)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        );
        let insert = insert.bind(deed.happened).bind(deed.actor).bind(deed.actor_name).bind(deed.key);
        let insert = insert.bind(deed.person).bind(deed.person_name).bind(deed.city).bind(deed.city_name);
        self.0.push(insert.bind(deed.detail));
    }
}
