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
        let all = scores(&games, |_| ()).pop().map(|((), score)| score).unwrap_or_default();
        let (mut teams, mut roles) = (scores(&games, |game| game.team), scores(&games, |game| game.role));
        teams.sort_by_key(|&(team, _)| (team != Faction::TOWN, team != Faction::MAFIA));
        roles.sort_by_key(|(_, score)| Reverse(score.games));
        games.truncate(RESULTS_LISTED);
        Ok(WinRecord { all, teams, roles, regulars: self.store.regulars(person, with_bots).await?, latest: games })
    }
}

fn scores<K: Ord>(games: &[PastGame], by: impl Fn(&PastGame) -> K) -> Vec<(K, Score)> {
    let mut scores = BTreeMap::<K, Score>::new();
    for game in games {
        let score = scores.entry(by(game)).or_default();
        score.games += 1;
        score.wins += u32::from(game.won);
    }
    scores.into_iter().collect()
}
