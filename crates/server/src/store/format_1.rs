//! Snapshots of format 1, from before roles were data and every seat had a word.

use serde_json::Value;

use crate::city::City;

pub(super) const VERSION: i64 = 1;

/// Only the game has changed its form. A lobby has none.
pub(super) fn read_city(stored: &str) -> serde_json::Result<City> {
    let mut city: Value = serde_json::from_str(stored)?;
    if let Some(game) = city.get_mut("game").filter(|game| !game.is_null()) {
        *game = alibi_covers::from_format_1(game.take())?;
    }
    serde_json::from_value(city)
}
