//! The links to replays, and a game's chat by day and night.

use alibi_view::{Channel, CityId, Line, Remark, Turn};
use sqlx::{query, query_as, query_scalar};

use super::bulk::Bulk;
use super::write::Values;
use super::{Failure, Store, Write, json, sql_count};
use crate::city::Room;
use crate::limits::REPLAY_LINES;

impl Store {
    pub async fn replay_token(&self, id: &CityId) -> Result<Option<String>, Failure> {
        let token = query_scalar("SELECT token FROM replay_links WHERE city = $1").bind(&id.0);
        Ok(token.fetch_optional(&self.readers).await?)
    }

    pub async fn shared_city(&self, token: &str) -> Result<Option<CityId>, Failure> {
        let id = query_scalar("SELECT city FROM replay_links WHERE token = $1").bind(token);
        Ok(id.fetch_optional(&self.readers).await?.map(CityId))
    }

    /// What was said in the shared rooms between the start and the end. No notebook is ever read.
    pub async fn remarks(&self, id: &CityId) -> Result<Vec<Remark>, Failure> {
        let turns = query_as("SELECT turn, last_line FROM chat_turns WHERE city = $1 ORDER BY turn").bind(&id.0);
        let turns: Vec<(i64, i64)> = turns.fetch_all(&self.readers).await?;
        let (Some(&(_, start)), Some(&(_, end))) = (turns.first(), turns.last()) else { return Ok(Vec::new()) };
        let mut remarks = Vec::new();
        for channel in [Channel::City, Channel::Team, Channel::Dead] {
            let rows = query_as(
                "SELECT n, line FROM chat WHERE city = $1 AND room = $2 AND n > $3 AND n <= $4 AND line LIKE $5
                 ORDER BY n LIMIT $6",
            );
            let rows = rows.bind(&id.0).bind(json(&Room::Shared(channel))).bind(start).bind(end);
            let rows: Vec<(i64, String)> =
                rows.bind(r#"{"said"%"#).bind(sql_count(REPLAY_LINES)).fetch_all(&self.readers).await?;
            for (n, line) in rows {
                let turn = turns.get(turns.partition_point(|&(_, last)| last < n));
                let turn = turn.and_then(|&(turn, _)| turn.try_into().ok()).map(Turn);
                if let (Some(turn), Line::Said { name, text }) = (turn, serde_json::from_str(&line)?) {
                    remarks.push((n, Remark { turn, channel, name, text }));
                }
            }
        }
        remarks.sort_by_key(|&(n, _)| n);
        Ok(remarks.into_iter().map(|(_, remark)| remark).collect())
    }
}

impl Write {
    /// `None` is the lobby.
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
