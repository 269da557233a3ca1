//! `make tells`: how often an onlooker with the public facts and one untouched phone tells a true role from a cover.
//!
//! `docs/deniability.md` has the method and the figures. Nothing here shares code with what it measures.

mod city;
mod classifier;
mod consistency;
mod features;
mod phone;
mod player;
mod witness;

use std::{
    collections::BTreeMap,
    process::ExitCode,
    sync::{Arc, LazyLock},
};

use alibi_engine::{Catalogue, catalogue::Question};
use alibi_protocol::{Proof, RoleCard, RoleId, Seat};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rayon::prelude::*;

use crate::{
    city::{City, Variant},
    classifier::Classifier,
    phone::{Phone, PublicResults, Treatment},
    witness::Witness,
};

type GameRng = alibi_engine::random::GameRng;

/// The most right guesses, in percent: for a role that its card calls hidden or checkable, and for one that is hard to fake.
const HIDDEN: f64 = 55.0;
const HARD_TO_FAKE: f64 = 65.0;
const MOST_HARD_TO_FAKE: usize = 8;
/// Roles whose cards warn that they can be checked, and which count among those that are hard to fake.
const CHECKABLE_AND_HARD: [&str; 2] = ["matchmaker", "recruiter"];
/// The least against the naive faker, for each role with answers to get wrong, and for the easiest of them.
const NAIVE: (f64, f64) = (60.0, 80.0);
/// The row of a role that a city's own card calls hard to fake, since nobody there was dealt it.
const CONVERT: &str = "convert";
static CARDS: LazyLock<Vec<RoleCard>> = LazyLock::new(alibi_engine::cards);
const ONLOOKERS: usize = 4;
const DEFAULT_GAMES: u64 = 24_000;

/// What the onlooker reads off one role's screen.
struct ScreenFeatures {
    faults: usize,
    features: Vec<f32>,
}

/// One phone, handed over with the claim that `claim` is its true role.
struct Inspection {
    claim: RoleId,
    /// Where it counts in the table.
    row: RoleId,
    is_true: bool,
    screens: Arc<BTreeMap<RoleId, ScreenFeatures>>,
}

/// For each role of one game, a true holder's phone and a pretender's, under each treatment.
fn inspect(variant: Variant, seed: u64) -> [Vec<Inspection>; 3] {
    let rng = &mut GameRng::seed_from_u64(seed);
    let city = City::play(variant, rng);
    let facts = PublicResults::read(city.game.view(None));
    let living: Vec<Seat> = city.game.state().publicly_living().collect();
    let witness = Witness::of(&city, *living.choose(rng).expect("the game goes on"));
    let seats: Vec<Seat> = Seat::all(city.players.len()).collect();
    let mut pairs = Vec::new();
    for card in facts.view.rulebook.covers().filter(|card| card.proof != Proof::ByEffect) {
        // The news leaves it open for both, so that public facts alone are worth nothing.
        let alike = seats.iter().copied().filter(|&seat| facts.could_hold(seat, card));
        let (holders, others): (Vec<Seat>, Vec<Seat>) =
            alike.partition(|seat| city.players[seat.index()].role == card.id);
        let posers: Vec<Seat> =
            others.iter().copied().filter(|seat| city.players[seat.index()].cover == Some(card.id)).collect();
        // Every holder counts. One for each game would favour games in which the other holders have died.
        for holder in holders {
            let pretenders = if posers.is_empty() || rng.random_bool(0.25) { &others } else { &posers };
            if let Some(&pretender) = pretenders.choose(rng) {
                pairs.extend([(card.id, holder, true), (card.id, pretender, false)]);
            }
        }
    }
    Treatment::ALL.map(|treatment| {
        let mut read = BTreeMap::new();
        let mut inspection = |&(claim, seat, is_true): &(RoleId, Seat, bool)| {
            let screens = read.entry(seat).or_insert_with(|| {
                let phone = Phone::take(&city, seat, treatment, rng);
                let reading = |(&role, screen)| {
                    let mut faults = consistency::faults(&facts, screen);
                    faults.extend(
                        (treatment == Treatment::Informed)
                            .then(|| witness.faults(&facts, screen))
                            .into_iter()
                            .flatten(),
                    );
                    (
                        role,
                        ScreenFeatures {
                            faults: faults.iter().sum(),
                            features: features::of(&facts, &phone, screen, &faults),
                        },
                    )
                };
                Arc::new(phone.screens.iter().map(reading).collect())
            });
            let proof = |cards: &[RoleCard]| cards.iter().find(|card| card.id == claim).map(|card| card.proof);
            let row = if proof(&facts.view.rulebook.roles) == proof(&CARDS) { claim } else { RoleId::new(CONVERT) };
            Inspection { claim, row, is_true, screens: Arc::clone(screens) }
        };
        // Nobody inspects their own phone.
        let is_others = |pair: &&[(RoleId, Seat, bool)]| {
            treatment != Treatment::Informed || pair.iter().all(|it| it.1 != witness.seat)
        };
        pairs.chunks(2).filter(is_others).flatten().map(&mut inspection).collect()
    })
}

/// For each role, how many phones were judged and the best onlooker's share of right guesses, in percent.
/// Each half of the games is judged by a learner that trained on the other half.
fn judge(inspections: &[Inspection]) -> BTreeMap<RoleId, (usize, f64)> {
    let (first, second) = inspections.split_at(inspections.len() / 4 * 2);
    let mut scores: BTreeMap<RoleId, (usize, [f64; ONLOOKERS])> = BTreeMap::new();
    for (row, credits) in credits(first, second).into_iter().chain(credits(second, first)) {
        let (phones, right) = scores.entry(row).or_default();
        *phones += 1;
        right.iter_mut().zip(credits).for_each(|(right, credit)| *right += credit);
    }
    let best = |(phones, right): (usize, [f64; ONLOOKERS])| {
        (phones, 100.0 * right.into_iter().fold(0.0, f64::max) / phones as f64)
    };
    scores.into_iter().map(|(role, score)| (role, best(score))).collect()
}

/// For each phone of `trial`, its row and what each onlooker scores: 1 if right, and a half for no opinion.
fn credits(training: &[Inspection], trial: &[Inspection]) -> Vec<(RoleId, [f64; ONLOOKERS])> {
    let mut samples: BTreeMap<RoleId, Vec<(&[f32], bool)>> = BTreeMap::new();
    for one in training {
        samples.entry(one.claim).or_default().push((&one.screens[&one.claim].features, one.is_true));
    }
    let classifiers: BTreeMap<RoleId, Classifier> =
        samples.par_iter().map(|(&role, of)| (role, Classifier::train(of))).collect();

    let guesses = |one: &Inspection| {
        let odds = |role: &RoleId| Some(classifiers.get(role)?.log_odds(&one.screens[role].features));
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
    let credit = |guess: f64, is_true| if guess == 0.0 { 0.5 } else { f64::from((guess > 0.0) == is_true) };
    trial.par_iter().map(|one| (one.row, guesses(one).map(|guess| credit(guess, one.is_true)))).collect()
}

/// By treatment.
fn measure(variant: Variant, games: u64) -> [BTreeMap<RoleId, (usize, f64)>; 3] {
    let games: Vec<_> = (0..games).into_par_iter().map(|seed| inspect(variant, seed * 4 + variant as u64)).collect();
    let mut treatments: [Vec<Inspection>; 3] = Default::default();
    for game in games {
        treatments.iter_mut().zip(game).for_each(|(all, inspections)| all.extend(inspections));
    }

    treatments.map(|inspections| judge(&inspections))
}

fn main() -> ExitCode {
    let games = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(DEFAULT_GAMES);
    let tuned = Variant::TUNED.map(|variant| measure(variant, games));

    let held_out = measure(Variant::HeldOut, games);

    println!("{games} games for each column. Right guesses in percent: **untouched phone** / naive faker\n");
    println!(
        "| Role | Its card | Reveal none | Reveal role | Quick game | Held-out habits | Knowing their own role | Phones judged, fewest |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let (mut cards, mut misses, mut best_naive) = (CARDS.clone(), Vec::new(), 0.0_f64);
    let plain = CARDS.iter().find(|card| card.id.as_str() == "mafia").expect("a built-in role");
    cards.push(RoleCard { id: RoleId::new(CONVERT), proof: Proof::HardToFake, ..plain.clone() });
    for card in cards.iter().filter(|card| card.proof != Proof::ByEffect && card.dealt_as.is_none()) {
        let of = |column: &[BTreeMap<RoleId, (usize, f64)>; 3]| {
            column.each_ref().map(|it| it.get(&card.id).copied().unwrap_or_default())
        };
        let (says, most) = match card.proof {
            Proof::HardToFake => ("hard to fake", HARD_TO_FAKE),
            Proof::Checkable if CHECKABLE_AND_HARD.contains(&card.id.as_str()) => {
                ("checkable, and hard to fake", HARD_TO_FAKE)
            }
            Proof::Checkable => ("checkable", HIDDEN),
            Proof::ByExposingTeam => ("provable with its team", HIDDEN),
            Proof::Never | Proof::ByEffect => ("hidden", HIDDEN),
        };
        let figures = tuned.each_ref().map(of);
        let (worst, naive) =
            figures.iter().fold((0.0_f64, 0.0_f64), |(a, b), [it, faker, _]| (a.max(it.1), b.max(faker.1)));
        let fewest = figures.iter().map(|[untouched, ..]| untouched.0).min().unwrap_or(0);
        let answers = Catalogue::built_in()
            .find(card.id)
            .is_some_and(|role| role.can(|ability| ability.only_asks() || ability.question() == Some(Question::Saved)));
        misses.extend((worst > most).then(|| format!("{}: {worst:.1}% is above {most}%", card.id)));
        misses.extend((fewest == 0).then(|| format!("{}: no phone was judged", card.id)));
        misses.extend((answers && naive < NAIVE.0).then(|| format!("{}: the naive faker is not caught", card.id)));
        best_naive = best_naive.max(naive);
        let cells = figures.map(|[(_, untouched), (_, faker), _]| format!("**{untouched:.1}** / {faker:.0}"));
        let apart = of(&held_out)[0].1;
        let informed = figures.iter().map(|[.., informed]| informed.1).fold(0.0, f64::max);
        println!("| {} | {says} | {} | {apart:.1} | {informed:.1} | {fewest} |", card.id, cells.join(" | "));
    }
    let hard = cards.iter().filter(|card| card.proof == Proof::HardToFake).count() + CHECKABLE_AND_HARD.len();
    misses.extend((hard > MOST_HARD_TO_FAKE).then(|| format!("{hard} roles are called hard to fake")));
    misses.extend((best_naive < NAIVE.1).then(|| "the naive faker is not caught".to_owned()));
    println!("\n{}", if misses.is_empty() { "Every target is met.".to_owned() } else { misses.join("\n") });
    if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
