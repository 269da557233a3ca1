//! Which cities keep clock time, and which are held for maintenance.

use alibi_view::{CityId, Millis};
use sqlx::query;

use super::Write;

impl Write {
    /// An outage moves the deadlines of all the others.
    pub fn set_scheduled(&mut self, id: &CityId, scheduled: bool) {
        self.0.push(query("UPDATE cities SET scheduled = $1 WHERE id = $2").bind(i64::from(scheduled)).bind(&id.0));
    }

    pub fn set_held(&mut self, id: &CityId, held: bool) {
        self.0.push(query("UPDATE cities SET held = $1 WHERE id = $2").bind(i64::from(held)).bind(&id.0));
    }

    /// Makes every city due that has to stop or to go on, so that a crash leaves none behind.
    pub fn hold_clocks(&mut self, held: bool, now: Millis) {
        self.0.push(match held {
            true => query("UPDATE cities SET due = $1 WHERE due IS NOT NULL AND held = 0").bind(now),
            false => query("UPDATE cities SET due = $1 WHERE held = 1").bind(now),
        });
    }
}
