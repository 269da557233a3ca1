//! Lines of chat.

use alibi_protocol::{Channel, CityId, Line, Seat};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_as};

use crate::db::{Bulk, StoreError, Values, Write, json, sql_count};
use crate::handle::Store;
use crate::limits::LINES_SHOWN;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChatRoom {
    Shared(Channel),
    /// What one seat wrote, for its own eyes only, under the word with this digest. Every word has one, even the
    /// true word. See [`ChatRoom::notebook`].
    Notebook(Seat, String),
}

/// Matches the stored form of every shared room, and of no notebook.
pub(crate) const SHARED_ROOMS: &str = r#"{"shared"%"#;

impl ChatRoom {
    /// A word has a notebook for each channel. The team's is stored under the bare digest.
    pub fn notebook(seat: Seat, digest: &str, channel: Channel) -> Self {
        match channel {
            Channel::Team => Self::Notebook(seat, digest.to_owned()),
            _ => Self::Notebook(seat, format!("{digest} {}", json(&channel).trim_matches('"'))),
        }
    }
}

impl Store {
    /// Returns a room's newest lines up to number `last`, with their numbers, oldest first. A damaged line is left out,
    /// since no rule depends on it.
    pub async fn newest_lines(&self, id: &CityId, room: &ChatRoom, last: i64) -> Result<Vec<(i64, Line)>, StoreError> {
        let rows =
            query_as("SELECT n, line FROM chat WHERE city = $1 AND room = $2 AND n <= $3 ORDER BY n DESC LIMIT $4");
        let rows = rows.bind(&id.0).bind(json(room)).bind(last).bind(sql_count(LINES_SHOWN));
        let rows: Vec<(i64, String)> = rows.fetch_all(&self.readers).await?;
        Ok(rows.iter().rev().filter_map(|(n, line)| Some((*n, serde_json::from_str(line).ok()?))).collect())
    }

    /// The lines of all rooms after `known`, up to and with `last`.
    pub async fn lines_since(
        &self,
        id: &CityId,
        known: i64,
        last: i64,
    ) -> Result<Vec<(i64, ChatRoom, Line)>, StoreError> {
        let rows = query_as("SELECT n, room, line FROM chat WHERE city = $1 AND n > $2 AND n <= $3 ORDER BY n");
        let rows: Vec<(i64, String, String)> = rows.bind(&id.0).bind(known).bind(last).fetch_all(&self.readers).await?;
        let read = |(n, room, line): (i64, String, String)| {
            Some((n, serde_json::from_str(&room).ok()?, serde_json::from_str(&line).ok()?))
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }
}

impl Write {
    pub fn drop_notebooks(&mut self, id: &CityId, seat: Seat) {
        let any_word = json(&ChatRoom::Notebook(seat, "%".to_owned()));
        self.0.push(query("DELETE FROM chat WHERE city = $1 AND room LIKE $2").bind(&id.0).bind(any_word));
    }

    pub fn line(&mut self, id: &CityId, n: i64, room: &ChatRoom, line: &Line) {
        self.0.row(Bulk::Chat, Values::of(&id.0).and(n).and(json(room)).and(json(line)));
    }
}
