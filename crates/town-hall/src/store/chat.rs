//! Lines of chat.

use std::collections::VecDeque;

use alibi_view::{CityId, Line, Seat};
use sqlx::{query, query_as, query_scalar};

use super::{Failure, Store, Write, json, sql_count};
use crate::city::Room;
use crate::limits::LINES_SHOWN;

impl Store {
    /// The number of the city's last line, in whichever room.
    pub async fn last_line(&self, id: &CityId) -> Result<i64, Failure> {
        let last = query_scalar("SELECT n FROM chat WHERE city = $1 ORDER BY n DESC LIMIT 1").bind(&id.0);
        Ok(last.fetch_optional(&self.readers).await?.unwrap_or(0))
    }

    /// With their numbers, oldest first.
    pub async fn newest_lines(&self, id: &CityId, room: &Room) -> Result<VecDeque<(i64, Line)>, Failure> {
        let rows = query_as("SELECT n, line FROM chat WHERE city = $1 AND room = $2 ORDER BY n DESC LIMIT $3");
        let rows = rows.bind(&id.0).bind(json(room)).bind(sql_count(LINES_SHOWN));
        let rows: Vec<(i64, String)> = rows.fetch_all(&self.readers).await?;
        rows.iter().rev().map(|(n, line)| Ok((*n, serde_json::from_str(line)?))).collect()
    }
}

impl Write {
    pub fn drop_notebooks(&mut self, id: &CityId, seat: Seat) {
        let any_word = json(&Room::Notebook(seat, "%".to_owned()));
        self.0.push(query("DELETE FROM chat WHERE city = $1 AND room LIKE $2").bind(&id.0).bind(any_word));
    }

    pub fn line(&mut self, id: &CityId, n: i64, room: &Room, line: &Line) {
        let insert = query("INSERT INTO chat (city, n, room, line) VALUES ($1, $2, $3, $4)");
        self.0.push(insert.bind(&id.0).bind(n).bind(json(room)).bind(json(line)));
    }
}
