//! The outcomes of many games.

use std::{cmp::Reverse, collections::BTreeMap};

use alibi_protocol::{RoleId, Winner};

use super::bot_game::PlayedGame;

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_964;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: u64,
    /// The games with each outcome, draws among them.
    pub wins: BTreeMap<Winner, u64>,
    /// For each role that could be dealt, the games that held it.
    pub dealt: BTreeMap<RoleId, u64>,
    /// The games that lasted each number of days.
    pub lengths: BTreeMap<usize, u64>,
}

impl Statistics {
    pub fn count(&mut self, PlayedGame { game, days }: &PlayedGame) {
        self.games += 1;
        if let Some(winner) = game.winner() {
            *self.wins.entry(winner).or_default() += 1;
        }
        *self.lengths.entry(*days).or_default() += 1;
        for card in game.rulebook().roles.iter().filter(|card| card.dealt) {
            let held = game.state().seats().any(|seat| game.state().resident(seat).dealt == card.id);
            *self.dealt.entry(card.id).or_default() += u64::from(held);
        }
    }

    #[must_use]
    pub fn plus(mut self, other: Self) -> Self {
        self.games += other.games;
        other.wins.into_iter().for_each(|(winner, games)| *self.wins.entry(winner).or_default() += games);
        other.dealt.into_iter().for_each(|(role, games)| *self.dealt.entry(role).or_default() += games);
        other.lengths.into_iter().for_each(|(days, games)| *self.lengths.entry(days).or_default() += games);
        self
    }

    pub fn won_by(&self, winner: Winner) -> u64 {
        self.wins.get(&winner).copied().unwrap_or(0)
    }

    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games.max(1) as f64
    }

    /// Each winner's whole percentage: the town first, then the others from the largest down, and draws last. They add
    /// up to 100, since what rounding leaves over goes to the largest remainders. A game that never ended is a draw.
    pub fn percentages(&self) -> Vec<(Winner, u32)> {
        let all = self.games.max(1);
        let mut wins = self.wins.clone();
        wins.entry(Winner::TOWN).or_default();
        *wins.entry(Winner::DRAW).or_default() += all - self.wins.values().sum::<u64>();
        let mut wins = Vec::from_iter(wins);
        wins.sort_by_key(|&(_, games)| Reverse(100 * games % all));
        let left_over = 100 - wins.iter().map(|&(_, games)| 100 * games / all).sum::<u64>();
        let whole = |(place, (winner, games)): (u64, (Winner, u64))| {
            (winner, (100 * games / all + u64::from(place < left_over)) as u32)
        };
        let mut shares: Vec<(Winner, u32)> = (0..).zip(wins).map(whole).collect();
        shares.retain(|&(winner, percent)| winner == Winner::TOWN || percent > 0);
        shares.sort_by_key(|&(winner, percent)| (winner != Winner::TOWN, winner == Winner::DRAW, Reverse(percent)));
        shares
    }

    /// Wilson's 95% interval for the share of so many games. It stays accurate near 0 and 1, and with few games.
    pub fn interval(&self, games: u64) -> (f64, f64) {
        let (all, share) = (self.games.max(1) as f64, self.share(games));
        let centre = share + Z * Z / (2.0 * all);
        let margin = Z * (share * (1.0 - share) / all + Z * Z / (4.0 * all * all)).sqrt();
        let scale = 1.0 + Z * Z / all;
        (((centre - margin) / scale).max(0.0), ((centre + margin) / scale).min(1.0))
    }

    /// The number of days within which this percentage of the games ended.
    pub fn days(&self, percent: u64) -> usize {
        let mut ended = 0;
        let mut lengths = self.lengths.iter();
        let reached = lengths.find(|&(_, games)| {
            ended += games;
            ended * 100 >= self.games * percent
        });
        reached.map_or(0, |(&days, _)| days)
    }
}
