//! How a role plays when nobody plays it. People differ, so each seat's roles draw habits of their own.

use alibi_engine::{
    catalogue::{Ability, Effect, Shield, Target},
    chance::Dice,
    history::When,
    results::TARGET,
};
use alibi_protocol::{Choice, Entry, Options, Seat, Turn};
use rand::{RngExt, seq::IndexedRandom};

use crate::imagine::PublicFacts;

/// Kinds of player: their share, how often they skip a night, and how often they cast no ballot.
const DILIGENCE: [(f64, f64, f64); 3] = [(0.62, 0.03, 0.25), (0.33, 0.3, 0.48), (0.05, 0.8, 0.9)];
/// How often a question that is handed in by day is about somebody who is lynched before its answer.
const OVERTAKEN: f64 = 0.09;

/// Whether a seat with nothing of its own to do by night would have come, going by how often it votes.
/// `temper` is the same on every night.
pub fn would_attend(ballots_cast: u32, ballots_missed: u32, mut temper: Dice, dice: &mut Dice) -> bool {
    let log_odds = DILIGENCE.map(|(share, _, misses)| {
        share.ln() + f64::from(ballots_missed) * misses.ln() + f64::from(ballots_cast) * (1.0 - misses).ln()
    });
    let most = log_odds.into_iter().fold(f64::MIN, f64::max);
    let kind = [0, 1, 2].choose_weighted(&mut temper, |&kind: &usize| (log_odds[kind] - most).exp()).copied();
    !dice.random_bool(DILIGENCE[kind.unwrap_or(0)].1)
}

pub struct Habits {
    /// How often it goes back to somebody whom it has guarded, and to somebody whom it has asked about.
    loyalty: f64,
    forgetfulness: f64,
    /// How often it spends a scarce use when it could.
    eagerness: f64,
}

impl Habits {
    pub fn draw(mut dice: Dice) -> Self {
        Self {
            loyalty: if dice.random_bool(0.25) { 0.97 } else { 0.25 },
            forgetfulness: if dice.random_bool(0.2) { 0.35 } else { 0.01 },
            eagerness: dice.random_range(0.15..0.72),
        }
    }

    /// Whether it spends one of a few uses now.
    pub fn spends(&self, options: &Options, dice: &mut Dice) -> bool {
        // Whoever may hand it in by day as well has two occasions.
        dice.random_bool(self.eagerness * if options.early_actions { 1.05 } else { 0.94 })
    }

    /// Whom it names, after its earlier results.
    pub fn aim(
        &self,
        facts: &PublicFacts<'_>,
        seat: Seat,
        ability: &Ability,
        told: &[Entry],
        turn: Turn,
        dice: &mut Dice,
    ) -> Option<Choice> {
        // A question outlasts a target who dies in the night, by a bomb or by leaving.
        let chosen = if ability.only_asks() { When::during(Turn(turn.0 - 1)) } else { When::opening(turn) };
        let mut others = facts.history.living_before(chosen);
        others.retain(|&other| other != seat);
        let earlier: Vec<Seat> =
            told.iter().filter(|entry| entry.turn < turn).filter_map(|it| it.seat(TARGET)).collect();
        let (known, new): (Vec<Seat>, Vec<Seat>) = others.iter().partition(|other| earlier.contains(other));
        let lynched = facts.history.lynched(Turn(turn.0 - 1)).filter(|it| !earlier.contains(it));
        let overtaken = lynched.filter(|_| facts.config.options().early_actions && dice.random_bool(OVERTAKEN));
        let named = match ability.target {
            Target::Nobody => return Some(Choice::Targets(Vec::new())),
            Target::TwoLiving => return Some(Choice::Targets(others.sample(dice, 2).copied().collect())),
            _ if ability.has(Effect::Shield(Shield::Target)) => {
                let friend = earlier.iter().find(|other| known.contains(other));
                friend.filter(|_| dice.random_bool(self.loyalty)).or_else(|| others.choose(dice)).copied()
            }
            _ if ability.only_asks() && overtaken.is_some() => overtaken,
            _ if ability.only_asks() => {
                let asks_again = new.is_empty() || (!known.is_empty() && dice.random_bool(self.forgetfulness));
                if asks_again { &known } else { &new }.choose(dice).copied()
            }
            _ => others.choose(dice).copied(),
        };
        named.map(Choice::from)
    }
}
