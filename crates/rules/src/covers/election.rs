//! An imagined day's vote that ends as the real one did.

use alibi_view::{Choice, Seat};
use rand::{RngExt, distr::weighted::WeightedIndex, seq::IndexedRandom};

use super::Pretender;
use crate::{ability::Target, chance::Dice, count::Count, role::Role};

/// Elections tried in the manner of the imagined city, before trying any manner at all.
const IN_CHARACTER: usize = 60;
const TRIES: usize = 600;
/// Draws of a target, before a voter who keeps drawing themselves stays at home.
const REDRAWS: usize = 8;

/// How an imagined city votes. Real ones differ widely, so imagined ones must too.
#[derive(Clone, Copy)]
struct Manner {
    turnout: f64,
    /// The chance that a voter follows an earlier one.
    following: f64,
    abstaining: f64,
}

impl Manner {
    fn usual(dice: &mut Dice) -> Self {
        Self {
            turnout: dice.random_range(0.48..1.05),
            following: dice.random_range(0.0..0.85_f64).powi(2),
            abstaining: dice.random_range(0.0..0.12),
        }
    }

    fn on_a_day(self, dice: &mut Dice) -> Self {
        Self { turnout: (self.turnout + dice.random_range(-0.15..0.15)).min(1.0), ..self }
    }

    fn any(dice: &mut Dice) -> Self {
        Self { turnout: dice.random(), following: dice.random(), abstaining: dice.random() }
    }
}

/// Plays elections until one agrees with the outcome, so that tallies are shaped like real ones.
pub(crate) fn imagine(pretender: &mut Pretender<'_>, lynched: Option<Seat>) -> Count {
    let usual = Manner::usual(&mut pretender.habits);
    // Suspicion outlasts a day, so the same names come up again.
    let suspicion: Vec<f64> =
        pretender.chronicle.seats().map(|_| pretender.habits.random_range(0.0..3.0_f64).exp()).collect();
    let living = pretender.living();
    let Ok(suspicion) = WeightedIndex::new(living.iter().map(|seat| suspicion[seat.index()])) else {
        return Count::default();
    };
    let voters = living.iter().filter(|&&seat| seat != pretender.seat);
    let voters: Vec<(Seat, Target)> =
        voters.filter_map(|&seat| Some((seat, Role::of(pretender.role_of(seat)).votes()?))).collect();
    let own = pretender.vote.filter(|_| living.contains(&pretender.seat));
    let (ties, self_votes) = (pretender.options.ties, pretender.options.self_votes);
    let dice = &mut *pretender.dice;

    let counted = |own: Option<&Choice>, ballots: &[(Seat, Choice)]| -> Count {
        let allowed = ballots.iter().filter(|(voter, choice)| self_votes || !choice.targets().contains(voter));
        allowed.map(|(_, choice)| choice).chain(own).collect()
    };
    let agrees = |count: &Count| match (lynched, count.condemned(ties)) {
        (Some(lynched), condemned) => condemned.contains(&lynched),
        (None, condemned) => condemned.is_empty(),
    };
    for own in [own, None] {
        for attempt in 0..TRIES {
            let manner = if attempt < IN_CHARACTER { usual.on_a_day(dice) } else { Manner::any(dice) };
            let mut ballots = cast(&voters, &living, &suspicion, own, manner, dice);
            if let Some((lynched, &leader)) = lynched.zip(counted(own, &ballots).condemned(ties).choose(dice)) {
                ballots.iter_mut().for_each(|(_, choice)| swap(choice, leader, lynched));
            }
            let count = counted(own, &ballots);
            if agrees(&count) {
                return count;
            }
        }
    }
    lynched.map(Choice::from).iter().collect()
}

fn cast(
    voters: &[(Seat, Target)],
    living: &[Seat],
    suspicion: &WeightedIndex<f64>,
    own: Option<&Choice>,
    manner: Manner,
    dice: &mut Dice,
) -> Vec<(Seat, Choice)> {
    let mut named: Vec<Seat> = own.map(Choice::targets).unwrap_or_default().to_vec();
    let mut ballots = Vec::new();
    for &(voter, reach) in voters {
        if !dice.random_bool(manner.turnout) {
            continue;
        }
        if dice.random_bool(manner.abstaining) {
            ballots.push((voter, Choice::Abstain));
            continue;
        }
        let mut targets = Vec::new();
        for _ in 0..if reach == Target::ManyLiving { dice.random_range(1..=3) } else { 1 } {
            let follows = !named.is_empty() && dice.random_bool(manner.following);
            let draw =
                |_| if follows { named[dice.random_range(0..named.len())] } else { living[dice.sample(suspicion)] };
            targets.extend((0..REDRAWS).map(draw).find(|&seat| seat != voter));
        }
        targets.sort();
        targets.dedup();
        named.extend(&targets);
        ballots.push((voter, Choice::Targets(targets)));
    }
    ballots
}

fn swap(choice: &mut Choice, one: Seat, other: Seat) {
    if let Choice::Targets(targets) = choice {
        for target in targets.iter_mut().filter(|target| [one, other].contains(target)) {
            *target = if *target == one { other } else { one };
        }
    }
}
