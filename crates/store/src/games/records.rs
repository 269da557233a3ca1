//! Each person's finished games.

use alibi_protocol::{CityId, Face, Faction, Millis, PastGame, Regular, RoleId, RoleLabel, Score};
use sqlx::{query, query_as};

use crate::db::{StoreError, Write, sql_count};
use crate::handle::Store;
use crate::limits::{REGULAR_GAMES, REGULARS_LISTED};
use crate::person::PersonId;

impl Store {
    /// Lists a person's finished games, newest first.
    pub async fn results_of(&self, person: &PersonId) -> Result<Vec<PastGame>, StoreError> {
        let rows = query_as(
            "SELECT residents.city, city_name, ended, role, team, won, with_bots, role_name, role_picture FROM results
             LEFT JOIN residents ON residents.person = results.person AND residents.city = results.city
             WHERE results.person = $1 ORDER BY ended DESC, results.city",
        );
        type Row = (Option<String>, String, Millis, String, String, i64, i64, Option<String>, Option<String>);
        let rows: Vec<Row> = rows.bind(&person.0).fetch_all(&self.readers).await?;
        let read = |(city, name, ended, role, team, won, with_bots, role_name, picture): Row| {
            let (city, role, team) = (city.map(CityId), RoleId::parse(&role)?, Faction::parse(&team)?);
            let picture = picture.as_deref().and_then(RoleId::parse);
            let custom = role_name.zip(picture).map(|(name, picture)| RoleLabel { name, picture });
            Some(PastGame { city, name, ended, role, custom, team, won: won == 1, with_bots: with_bots == 1 })
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Lists the people whom somebody often plays with. Two loners count as opponents, not as a team.
    pub async fn regulars(&self, person: &PersonId, with_bots: bool) -> Result<Vec<Regular>, StoreError> {
        let rows = query_as(
            "SELECT people.name, people.face,
                 COUNT(CASE WHEN mine.team = theirs.team AND mine.team <> $5 THEN 1 END),
                 COUNT(CASE WHEN mine.team = theirs.team AND mine.team <> $5 AND mine.won = 1 THEN 1 END),
                 COUNT(CASE WHEN (mine.team <> theirs.team OR mine.team = $5) THEN 1 END),
                 COUNT(CASE WHEN (mine.team <> theirs.team OR mine.team = $5) AND mine.won = 1 THEN 1 END)
             FROM results AS mine
             JOIN results AS theirs ON theirs.city = mine.city AND theirs.person <> mine.person
             JOIN people ON people.id = theirs.person
             WHERE mine.person = $1 AND mine.with_bots = $2
             GROUP BY people.id, people.name, people.face HAVING COUNT(*) >= $3
             ORDER BY COUNT(*) DESC, people.name, people.id LIMIT $4",
        );
        let rows = rows.bind(&person.0).bind(i64::from(with_bots)).bind(REGULAR_GAMES).bind(sql_count(REGULARS_LISTED));
        let rows: Vec<(String, Option<String>, i64, i64, i64, i64)> =
            rows.bind(Faction::LONER.as_str()).fetch_all(&self.readers).await?;
        let count = |count: i64| count.try_into().unwrap_or(u32::MAX);
        let score = |games, wins| Score { games: count(games), wins: count(wins) };
        let read = |(name, face, together, shared_wins, against, wins): (_, Option<String>, _, _, _, _)| Regular {
            name,
            face: face.as_deref().and_then(Face::parse),
            together: score(together, shared_wins),
            against: score(against, wins),
        };
        Ok(rows.into_iter().map(read).collect())
    }
}

impl Write {
    /// Records a finished game for one person. A deleted account is skipped, so that it cannot keep a game from ending.
    pub fn result(&mut self, person: &PersonId, id: &CityId, game: &PastGame) {
        let insert = query(
            "INSERT INTO results (person, city, city_name, ended, role, team, won, with_bots, role_name, role_picture)
             SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10 FROM people WHERE id = $1 AND deleted IS NULL",
        );
        let insert = insert.bind(&person.0).bind(&id.0).bind(&game.name).bind(game.ended).bind(game.role.as_str());
        let insert = insert.bind(game.team.as_str()).bind(i64::from(game.won)).bind(i64::from(game.with_bots));
        let (name, picture) = game.custom.as_ref().map(|it| (it.name.as_str(), it.picture.as_str())).unzip();
        self.0.push(insert.bind(name).bind(picture));
    }
}
