//! Which cities are held for maintenance.

use alibi_protocol::{CityId, Millis};
use sqlx::query;

use crate::db::Write;

impl Write {
    pub fn set_held(&mut self, id: &CityId, held: bool) {
        self.0.push(query("UPDATE cities SET held = $1 WHERE id = $2").bind(i64::from(held)).bind(&id.0));
    }

    /// Makes every city due that has to pause or resume, so that a crash leaves none behind.
    pub fn hold_clocks(&mut self, held: bool, now: Millis) {
        let update = match held {
            true => concat!("UPDATE cities SET due = $1 - ", owed!(), " WHERE due IS NOT NULL AND held = 0"),
            false => concat!("UPDATE cities SET due = $1 - ", owed!(), " WHERE held = 1 AND set_aside IS NULL"),
        };
        self.0.push(query(update).bind(now));
    }
}
