//! What covers cost: the CPU time of a dawn and a dusk on day 20 with every role in the city, and the size of a snapshot.
//!
//! `cargo bench -p alibi-covers --bench dawn`. It fails when a target is missed.

use std::{process::ExitCode, time::Instant};

use alibi_covers::{Game, Input};
use alibi_engine::random::GameRng;
use alibi_protocol::*;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

const DAYS: u16 = 20;
const CITIES: u64 = 3;
/// Seats, and the most milliseconds that a dawn may take there.
const SIZES: [(usize, f64); 3] = [(30, 100.0), (100, 1000.0), (200, 1000.0)];
/// How many times more may be stored for each seat and day in any of those cities than in the smallest on day 10.
const GROWTH: f64 = 1.25;

/// Milliseconds that this thread has spent on a core where Linux tells, so that other work does not count.
fn cpu(since: Instant) -> f64 {
    // The kernel brings its count up to date when a thread yields.
    std::thread::yield_now();
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = stats.split(' ').next().and_then(|nanos| nanos.parse::<f64>().ok()).filter(|&nanos| nanos > 0.0);
    nanos.map_or_else(|| since.elapsed().as_secs_f64() * 1e3, |nanos| nanos / 1e6)
}

/// Twenty roles for each 30 seats, taken in turn from each faction's, so that 200 seats have every role. A quarter are mafia.
fn city(players: usize, seed: u64) -> Game {
    let cards = alibi_engine::cards();
    let of = |factions: &[Faction], each: usize| -> Vec<RoleId> {
        let roles: Vec<RoleId> =
            cards.iter().filter(|card| card.dealt && factions.contains(&card.team)).map(|card| card.id).collect();
        // A city has one Matchmaker.
        let again = roles.iter().filter(|role| role.as_str() != "matchmaker").cycle();
        roles.iter().chain(again).copied().take(each * players / 30).collect()
    };
    let loners = of(&[Faction::LONER, Faction::CULT], 2).into_iter().take((players / 20).max(1));
    let roles = of(&[Faction::TOWN], 14).into_iter().chain(of(&[Faction::MAFIA], 5)).chain(loners);
    let mut slots: Vec<Slot> = roles.map(Slot::from).collect();
    slots.extend(vec![RoleId::new("mafia").into(); (players / 4).saturating_sub(5 * players / 30)]);
    let mut setup = Setup { deal: Deal::List(slots), ..Preset::Mafia.into() };
    setup.options.reveal = Reveal::Role;
    Game::start(&setup, players, seed.into(), 0).expect("a sound deal")
}

/// Everybody asks, guards and blocks. Deaths come only so often that the game lasts, but always on the last day.
fn act(game: &mut Game, rng: &mut GameRng) {
    let (clock, seats) = (game.clock(), game.state().seats());
    let plain: Vec<Seat> = game.state().publicly_living().filter(|&it| !game.state().role(it).is_hostile()).collect();
    let deadly = clock.turn.number() == DAYS || rng.random_bool((seats.clone().count() as f64 / 200.0).min(1.0));
    let living: Vec<Seat> = game.state().publicly_living().collect();
    let doomed =
        if clock.phase == Phase::Day { living.choose(rng) } else { plain.choose(rng) }.copied().filter(|_| deadly);
    for seat in seats {
        let role = game.state().known_role(seat).id;
        for prompt in game.view_under(seat, role).hand.into_iter().flat_map(|hand| hand.prompts) {
            let target = match prompt.ability.as_str() {
                "vote" | "kill" => doomed,
                "stab" | "strike" => plain.choose(rng).copied().filter(|_| deadly && rng.random_bool(0.15)),
                "bomb" | "shoot" | "revive" | "carry" | "kill_again" | "ignite" => None,
                "dose" | "poison" | "lodge" | "convert" | "alert" if !deadly || rng.random_bool(0.8) => None,
                _ if prompt.uses.is_some() && rng.random_bool(0.9) => None,
                _ => living.choose(rng).copied(),
            };
            // Whoever stayed away would have covers that skip nights, and cost less.
            let named = |first| {
                Choice::Targets(
                    [first].into_iter().chain(living.choose(rng).copied().filter(|_| prompt.aim == Aim::Two)).collect(),
                )
            };
            let choice = target.map(named).or(prompt.may_abstain.then_some(Choice::Abstain));
            if let Some(choice) = choice.filter(|_| prompt.awaits(clock.phase)) {
                let act = Command::ActSealed { turn: clock.turn, role, ability: prompt.ability, choice };
                _ = game.apply(&Input::Resident(seat, act), clock.began);
            }
        }
    }
}

fn main() -> ExitCode {
    let (start, mut fits, mut smallest) = (Instant::now(), true, None);
    println!(
        "| Seats | Dawn of day {DAYS} | Slowest dawn | Slowest dusk | Snapshot on day {DAYS} | Bytes a seat and day, day 10 and {DAYS} |"
    );
    println!("|---|---|---|---|---|---|");
    for (players, most) in SIZES {
        let (mut last, mut dawn, mut dusk, mut sizes) = (0.0_f64, 0.0_f64, 0.0_f64, [0; 2]);
        for seed in 0..CITIES {
            let (mut game, rng) = (city(players, seed), &mut GameRng::seed_from_u64(seed));
            while game.clock().turn.number() <= DAYS {
                assert!(!game.is_over(), "the city of {players} must last");
                act(&mut game, rng);
                let (clock, before) = (game.clock(), cpu(start));
                game.apply(&Input::Tick, clock.deadline).expect("a running game takes a tick");
                let took = cpu(start) - before;
                if clock.phase == Phase::Day {
                    dusk = dusk.max(took);
                } else if clock.phase != Phase::Aim && game.clock().turn > clock.turn {
                    dawn = dawn.max(took);
                    last = last.max(if clock.turn.number() == DAYS { took } else { 0.0 });
                    if let Some(at) = [10, DAYS].iter().position(|&day| day == clock.turn.number()) {
                        sizes[at] = sizes[at].max(serde_json::to_string(&game).expect("a game can be stored").len());
                    }
                }
            }
        }
        let [early, late] =
            [(sizes[0], 10), (sizes[1], DAYS)].map(|(size, days)| size as f64 / players as f64 / f64::from(days));
        fits &= dawn <= most && early.max(late) <= GROWTH * *smallest.get_or_insert(early);
        println!(
            "| {players} | {last:.0} ms | {dawn:.0} ms | {dusk:.0} ms | {} KB | {early:.0}, {late:.0} |",
            sizes[1] / 1000
        );
    }
    if fits { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
