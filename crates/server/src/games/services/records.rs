//! A player's games and wins. They come from finished games alone, so no figure moves when a role is dealt.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use alibi_protocol::{Faction, PastGame, Records, Score, WinRecord};
use alibi_store::PersonId;

use super::replays::Replays;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::limits::RESULTS_LISTED;

impl Replays {
    /// The caller's own record, with people and with bots.
    pub async fn records(&self, caller: &Caller) -> Outcome<Records> {
        let Some(person) = caller.shown() else { return Ok(Records::default()) };
        let (bots, people) = self.store.results_of(&person.id).await?.into_iter().partition(|game| game.with_bots);
        Ok(Records {
            people: self.win_record(&person.id, people, false).await?,
            bots: self.win_record(&person.id, bots, true).await?,
        })
    }

    async fn win_record(&self, person: &PersonId, mut games: Vec<PastGame>, with_bots: bool) -> Outcome<WinRecord> {
        let all = scores(&games, |_| Some(())).pop().map(|((), score)| score).unwrap_or_default();
        let mut teams = scores(&games, |game| Some(game.team));
        let mut roles = scores(&games, |game| game.custom.is_none().then_some(game.role));
        let mut custom_roles = scores(&games, |game| game.custom.clone());
        teams.sort_by_key(|&(team, _)| (team != Faction::TOWN, team != Faction::MAFIA));
        roles.sort_by_key(|(_, score)| Reverse(score.games));
        custom_roles.sort_by_key(|(_, score)| Reverse(score.games));
        games.truncate(RESULTS_LISTED);
        let regulars = self.store.regulars(person, with_bots).await?;
        Ok(WinRecord { all, teams, roles, custom_roles, regulars, latest: games })
    }
}

fn scores<K: Ord>(games: &[PastGame], by: impl Fn(&PastGame) -> Option<K>) -> Vec<(K, Score)> {
    let mut scores = BTreeMap::<K, Score>::new();
    for (key, game) in games.iter().filter_map(|game| Some((by(game)?, game))) {
        let score = scores.entry(key).or_default();
        score.games += 1;
        score.wins += u32::from(game.won);
    }
    scores.into_iter().collect()
}
