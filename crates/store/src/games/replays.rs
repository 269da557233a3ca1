//! The links to replays, and a game's chat by day and night.

use alibi_protocol::{CityId, Line, ReplayLine, Turn};
use sqlx::{query, query_as, query_scalar};

use super::chat::{ChatRoom, SHARED_ROOMS};
use crate::db::{Bulk, StoreError, Values, Write, sql_count};
use crate::handle::Store;
use crate::limits::REPLAY_LINES_AT_ONCE;

impl Store {
    pub async fn replay_token(&self, id: &CityId) -> Result<Option<String>, StoreError> {
        let token = query_scalar("SELECT token FROM replay_links WHERE city = $1").bind(&id.0);
        Ok(token.fetch_optional(&self.readers).await?)
    }

    pub async fn shared_city(&self, token: &str) -> Result<Option<CityId>, StoreError> {
        let id = query_scalar("SELECT city FROM replay_links WHERE token = $1").bind(token);
        Ok(id.fetch_optional(&self.readers).await?.map(CityId))
    }

    /// The next lines after number `after` that were said in the shared rooms, each with its number: in one turn, or
    /// between the start and the end. No notebook is ever read.
    pub async fn replay_lines(
        &self,
        id: &CityId,
        only: Option<Turn>,
        after: i64,
    ) -> Result<Vec<(i64, ReplayLine)>, StoreError> {
        let (first, last) = only.map_or((0, u16::MAX), |turn| (turn.0, turn.0));
        let turns = query_as(
            "SELECT turn, last_line FROM chat_turns WHERE city = $1 AND turn >= $2 AND turn <= $3 ORDER BY turn",
        );
        let turns = turns.bind(&id.0).bind(i64::from(first) - 1).bind(i64::from(last));
        let turns: Vec<(i64, i64)> = turns.fetch_all(&self.readers).await?;
        let (Some(&(_, start)), Some(&(_, end))) = (turns.first(), turns.last()) else { return Ok(Vec::new()) };
        let rows = query_as(
            "SELECT n, room, line FROM chat WHERE city = $1 AND n > $2 AND n <= $3 AND line LIKE $4
                 AND room LIKE $5 ORDER BY n LIMIT $6",
        );
        let rows = rows.bind(&id.0).bind(start.max(after)).bind(end).bind(r#"{"said"%"#);
        let rows = rows.bind(SHARED_ROOMS).bind(sql_count(REPLAY_LINES_AT_ONCE));
        let rows: Vec<(i64, String, String)> = rows.fetch_all(&self.readers).await?;
        let mut lines = Vec::new();
        for (n, room, line) in rows {
            let turn = turns.get(turns.partition_point(|&(_, last)| last < n));
            let turn = turn.and_then(|&(turn, _)| turn.try_into().ok()).map(Turn);
            if let (Some(turn), ChatRoom::Shared(channel), Line::Said { name, text }) =
                (turn, serde_json::from_str(&room)?, serde_json::from_str(&line)?)
            {
                lines.push((n, ReplayLine { turn, channel, name, text }));
            }
        }
        Ok(lines)
    }
}

impl Write {
    /// Records the last line of a turn's chat. A `turn` of `None` is the lobby.
    pub fn close_chat_turn(&mut self, id: &CityId, turn: Option<Turn>, last_line: i64) {
        self.0.row(Bulk::ChatTurn, Values::of(&id.0).and(turn.map_or(-1, |turn| i64::from(turn.0))).and(last_line));
    }

    /// A replay that is shared already keeps its link.
    pub fn share_replay(&mut self, id: &CityId, token: &str) {
        let insert = query("INSERT INTO replay_links (city, token) VALUES ($1, $2) ON CONFLICT (city) DO NOTHING");
        self.0.push(insert.bind(&id.0).bind(token));
    }

    pub fn unshare_replay(&mut self, id: &CityId) {
        self.0.push(query("DELETE FROM replay_links WHERE city = $1").bind(&id.0));
    }
}
