//! How a role plays when nobody plays it. People differ, so each seat's roles draw habits of their own.

use alibi_engine::{
    catalogue::{Ability, Effect, Question, Shield, Target},
    history::When,
    random::GameRng,
    results::{TARGET, TARGETS},
};
use alibi_protocol::{Choice, Entry, Options, Seat, Turn};
use rand::{
    RngExt,
    seq::{IndexedMutRandom, IndexedRandom},
};

use crate::imagine::PublicFacts;

/// Kinds of player: their share, how often they skip a night, and how often they cast no ballot.
const DILIGENCE: [(f64, f64, f64); 3] = [(0.65, 0.02, 0.25), (0.32, 0.3, 0.48), (0.03, 0.8, 0.9)];
/// How much oftener a night is skipped where its choice cannot be submitted by day.
const BY_NIGHT_ONLY: f64 = 1.24;
/// How often a question that is submitted by day is about somebody who is lynched before its answer.
const OVERTAKEN: f64 = 0.09;

/// Whether a seat with no night ability would have taken part in a night, going by how often it votes. `type_rng` picks
/// its kind of player, and gives the same numbers every night.
pub fn would_attend(
    options: &Options,
    (ballots_cast, ballots_missed): (u32, u32),
    mut type_rng: GameRng,
    rng: &mut GameRng,
) -> bool {
    let log_odds = DILIGENCE.map(|(share, _, misses)| {
        share.ln() + f64::from(ballots_missed) * misses.ln() + f64::from(ballots_cast) * (1.0 - misses).ln()
    });
    let most = log_odds.into_iter().fold(f64::MIN, f64::max);
    let kind = [0, 1, 2].choose_weighted(&mut type_rng, |&kind: &usize| (log_odds[kind] - most).exp()).copied();
    !rng.random_bool(DILIGENCE[kind.unwrap_or(0)].1 * if options.early_actions { 1.0 } else { BY_NIGHT_ONLY })
}

pub struct Habits {
    /// How often it goes back to somebody whom it has guarded, and to somebody whom it has asked about.
    loyalty: f64,
    forgetfulness: f64,
    /// How often it spends a scarce use when it could.
    eagerness: f64,
}

impl Habits {
    pub fn draw(mut rng: GameRng) -> Self {
        Self {
            loyalty: if rng.random_bool(0.25) { 0.97 } else { 0.25 },
            forgetfulness: if rng.random_bool(0.2) { 0.35 } else { 0.01 },
            eagerness: rng.random_range(0.15..0.72),
        }
    }

    /// Whether it spends one of a few uses now.
    pub fn spends(&self, options: &Options, rng: &mut GameRng) -> bool {
        // Whoever may submit it by day as well has two occasions.
        rng.random_bool(self.eagerness * if options.early_actions { 1.05 } else { 0.94 })
    }

    /// Whom it names, after its earlier results.
    pub fn aim(
        &self,
        facts: &PublicFacts<'_>,
        seat: Seat,
        (ability, terms): (&Ability, alibi_engine::Terms<'_>),
        told: &[Entry],
        turn: Turn,
        rng: &mut GameRng,
    ) -> Option<Choice> {
        // A question outlasts a target who dies in the night, by a bomb or by leaving.
        let chosen = if ability.only_asks() { When::during(Turn(turn.0 - 1)) } else { When::opening(turn) };
        let mut others = facts.history.living_before(chosen);
        others.retain(|&other| other != seat && !terms.bar(other, Turn(turn.0 - 1)));
        let earlier: Vec<Seat> =
            told.iter().filter(|entry| entry.turn < turn).filter_map(|it| it.seat(TARGET)).collect();
        let (known, new): (Vec<Seat>, Vec<Seat>) = others.iter().partition(|other| earlier.contains(other));
        let lynched = facts.history.lynched(Turn(turn.0 - 1)).filter(|it| !earlier.contains(it));
        // A watcher looks for the next victim, who is seldom the suspect of the day.
        let rate = match ability.question() {
            Some(Question::Visitors) => OVERTAKEN / 3.0,
            _ if ability.target.is_pair() => OVERTAKEN * 1.7,
            _ => OVERTAKEN,
        };
        let overtaken = lynched.filter(|_| facts.config.options().early_actions && rng.random_bool(rate));
        let named = match ability.target {
            Target::Nobody => return Some(Choice::Targets(Vec::new())),
            Target::TwoLiving | Target::TwoOthers => {
                // Whom it has dealt with already is seldom worth another night.
                let done: Vec<Seat> =
                    told.iter().filter(|entry| entry.turn < turn).flat_map(|it| it.seats(TARGETS)).collect();
                let again = if ability.only_asks() { 0.18 } else { 0.04 };
                let weight = |other: &Seat| if done.contains(other) { again } else { 1.0 };
                let mut pair: Vec<Seat> = others.sample_weighted(rng, 2, weight).ok()?.copied().collect();
                if let Some(lynched) = overtaken.filter(|it| ability.only_asks() && !pair.contains(it)) {
                    *pair.choose_mut(rng)? = lynched;
                }
                return (pair.len() == 2).then_some(Choice::Targets(pair));
            }
            Target::Dead => facts
                .history
                .seats()
                .filter(|it| !facts.history.alive_before(*it, chosen))
                .collect::<Vec<_>>()
                .choose(rng)
                .copied(),
            _ if ability.question() == Some(Question::Done) => {
                others.retain(|other| told.iter().all(|entry| !entry.seats(TARGETS).contains(other)));
                others.choose(rng).copied()
            }
            _ if ability.has(Effect::Shield(Shield::Target)) => {
                let friend = earlier.iter().find(|other| known.contains(other));
                friend.filter(|_| rng.random_bool(self.loyalty)).or_else(|| others.choose(rng)).copied()
            }
            _ if ability.only_asks() && overtaken.is_some() => overtaken,
            // Who comes to a house is news every night.
            _ if ability.only_asks() && ability.question() != Some(Question::Visitors) => {
                let asks_again = new.is_empty() || (!known.is_empty() && rng.random_bool(self.forgetfulness));
                if asks_again { &known } else { &new }.choose(rng).copied()
            }
            _ => others.choose(rng).copied(),
        };
        named.map(Choice::from)
    }
}
