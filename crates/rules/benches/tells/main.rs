//! `make tells`: how often an onlooker with the public facts and one phone tells a true role from a cover.
//!
//! `docs/deniability.md` has the method and the figures. Nothing here shares code with what it measures.

mod city;
mod consistency;
mod features;
mod learner;
mod phone;

use std::{collections::BTreeMap, process::ExitCode, thread};

use alibi_view::{Proof, RoleId, Seat};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{
    city::{City, Variant},
    learner::Learner,
    phone::{Facts, Phone, Treatment},
};

type Dice = rand_chacha::ChaCha8Rng;

const TARGET: f64 = 55.0;
const DEFAULT_GAMES: u64 = 12_000;

/// What the onlooker reads off one role's screen.
#[derive(Clone)]
struct Reading {
    faults: usize,
    features: Vec<f32>,
}

/// One phone, handed over with the claim that `claim` is its true role.
struct Inspection {
    claim: RoleId,
    is_true: bool,
    screens: BTreeMap<RoleId, Reading>,
}

/// For each role of one game, a true holder's phone and a pretender's, under each treatment.
fn inspect(variant: Variant, seed: u64) -> [Vec<Inspection>; 3] {
    let dice = &mut Dice::seed_from_u64(seed);
    let city = City::play(variant, dice);
    let facts = Facts::read(city.game.view(None));
    let seats: Vec<Seat> = Seat::all(city.roles.len()).collect();
    let mut pairs = Vec::new();
    for card in facts.view.rulebook.roles.iter().filter(|card| card.proof != Proof::ByEffect) {
        // Both are publicly alive, or for a Zombie publicly dead, so that public facts alone are worth nothing.
        let alike =
            seats.iter().copied().filter(|seat| facts.view.alive[seat.index()] == card.dealt && !facts.exposed(*seat));
        let (holders, others): (Vec<Seat>, Vec<Seat>) = alike.partition(|seat| city.roles[seat.index()] == card.id);
        let posers: Vec<Seat> =
            others.iter().copied().filter(|seat| city.covers[seat.index()] == Some(card.id)).collect();
        let pretenders = if posers.is_empty() || dice.random_bool(0.25) { others } else { posers };
        if let Some((&holder, &pretender)) = holders.choose(dice).zip(pretenders.choose(dice)) {
            pairs.extend([(card.id, holder, true), (card.id, pretender, false)]);
        }
    }
    Treatment::ALL.map(|treatment| {
        let mut read = BTreeMap::new();
        let mut inspection = |&(claim, seat, is_true): &(RoleId, Seat, bool)| {
            let screens = read.entry(seat).or_insert_with(|| {
                let phone = Phone::take(&city, seat, treatment, dice);
                let reading = |(&role, screen)| {
                    let faults = consistency::faults(&facts, screen);
                    (role, Reading { faults: faults.iter().sum(), features: features::of(&facts, screen, &faults) })
                };
                phone.screens.iter().map(reading).collect::<BTreeMap<_, _>>()
            });
            Inspection { claim, is_true, screens: screens.clone() }
        };
        pairs.iter().map(&mut inspection).collect()
    })
}

/// For each role, how many phones were judged and the best onlooker's share of right guesses, in percent.
/// The learner trains on the first half of the games, and everything is scored on the second.
fn judge(inspections: &[Inspection]) -> BTreeMap<RoleId, (usize, f64)> {
    let (training, trial) = inspections.split_at(inspections.len() / 4 * 2);
    let mut samples: BTreeMap<RoleId, Vec<(&[f32], bool)>> = BTreeMap::new();
    for one in training {
        samples.entry(one.claim).or_default().push((&one.screens[&one.claim].features, one.is_true));
    }
    let learners: BTreeMap<RoleId, Learner> = samples.iter().map(|(&role, of)| (role, Learner::train(of))).collect();

    let guesses = |one: &Inspection| {
        let odds = |role: &RoleId| Some(learners.get(role)?.log_odds(&one.screens[role].features));
        let others = || one.screens.keys().filter(|&&role| role != one.claim);
        let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len().max(1) as f64;
        let (own, faults) = (odds(&one.claim).unwrap_or(0.0), one.screens[&one.claim].faults as f64);
        [
            0.5 - faults,
            mean(others().map(|role| one.screens[role].faults as f64).collect()) - faults,
            own,
            // The more that another role looks true, the less this one does.
            own - mean(others().filter_map(odds).map(f64::exp).collect()).ln(),
        ]
    };
    let score = |&role: &RoleId| {
        let phones: Vec<_> =
            trial.iter().filter(|one| one.claim == role).map(|one| (guesses(one), one.is_true)).collect();
        let right = |onlooker: usize| {
            let credit = |&(guess, is_true): &([f64; 4], bool)| match guess[onlooker] {
                0.0 => 0.5,
                guess => f64::from((guess > 0.0) == is_true),
            };
            100.0 * phones.iter().map(credit).sum::<f64>() / phones.len() as f64
        };
        (role, (phones.len(), (0..4).map(right).fold(0.0, f64::max)))
    };
    learners.keys().map(score).collect()
}

fn measure(variant: Variant, games: u64) -> [BTreeMap<RoleId, (usize, f64)>; 3] {
    let mut all: [Vec<Inspection>; 3] = Default::default();
    for seed in 0..games {
        all.iter_mut().zip(inspect(variant, seed * 3 + variant as u64)).for_each(|(all, some)| all.extend(some));
    }
    all.map(|inspections| judge(&inspections))
}

fn main() -> ExitCode {
    let games = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(DEFAULT_GAMES);
    let results = thread::scope(|scope| {
        Variant::ALL
            .map(|variant| scope.spawn(move || measure(variant, games)))
            .map(|job| job.join().expect("no panic"))
    });

    println!("{games} games for each variant. Right guesses in percent: after an alibi / untouched / naive faker\n");
    println!("| Role | Reveal none | Reveal role | With a Sheriff | Phones judged, fewest |\n|---|---|---|---|---|");
    let (mut worst, mut naive) = (0.0_f64, 0.0_f64);
    for card in alibi_rules::cards().iter().filter(|card| card.proof != Proof::ByEffect) {
        let of = |variant: usize| {
            results[variant].each_ref().map(|by_role| by_role.get(&card.id).copied().unwrap_or_default())
        };
        let cells = [0, 1, 2].map(|variant| {
            let [(_, alibi), (_, untouched), (_, faker)] = of(variant);
            (worst, naive) = (worst.max(alibi), naive.max(faker));
            format!("**{alibi:.1}** / {untouched:.0} / {faker:.0}")
        });
        println!(
            "| {} | {} | {} |",
            card.id,
            cells.join(" | "),
            [0, 1, 2].map(|v| of(v)[0].0).iter().min().unwrap_or(&0)
        );
    }
    println!("\nWorst after an alibi: {worst:.1}% (target {TARGET}%). Best against the naive faker: {naive:.1}%.");
    if worst <= TARGET && naive > 80.0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
