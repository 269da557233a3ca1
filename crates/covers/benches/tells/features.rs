//! One role's screen as numbers, for the classifier.

use std::collections::BTreeSet;

use alibi_engine::Catalogue;
use alibi_protocol::*;

use crate::phone::{Phone, PublicResults, Screen, field};

/// Missing values are -1, which a tree can split off.
fn ratio(part: usize, whole: usize) -> f32 {
    if whole == 0 { -1.0 } else { part as f32 / whole as f32 }
}

fn mean_and_spread(values: impl Iterator<Item = f32>) -> [f32; 2] {
    let values: Vec<f32> = values.collect();
    let fold = |pick: fn(f32, f32) -> f32| values.iter().copied().reduce(pick);
    match fold(f32::min).zip(fold(f32::max)) {
        Some((least, most)) => [values.iter().sum::<f32>() / values.len() as f32, most - least],
        None => [-1.0; 2],
    }
}

pub fn of(facts: &PublicResults, phone: &Phone, screen: &Screen, faults: &[usize]) -> Vec<f32> {
    let mut features: Vec<f32> = faults.iter().map(|&count| count as f32).collect();
    let view = &facts.view;
    features.extend([view.clock.turn.0.into(), f32::from(view.clock.phase == Phase::Day), facts.revivals.len() as f32]);
    features.extend(history(facts, screen));
    features.extend(habits(facts, phone, screen));
    features.extend(tallies(facts, screen));
    features.extend(pending(facts, screen));
    features.extend(lists(facts, screen));
    features
}

fn history(facts: &PublicResults, screen: &Screen) -> Vec<f32> {
    let results = &screen.results;
    let alive = |seat: &&Seat| facts.view.alive[seat.index()];
    let lynched = |seat: &&Seat| facts.lynched.values().any(|victim| *victim == Some(**seat));
    let claims = facts.claims(screen);
    let side = |mafia| claims.iter().filter(|claim| claim.1 == mafia).map(|claim| claim.0).collect::<Vec<_>>();
    let (accused, cleared) = (side(true), side(false));
    let targets = named(screen);
    let repeats = (0..targets.len()).filter(|&at| targets[..at].contains(&targets[at])).count();
    let quiet: Vec<&Entry> = results.iter().filter(|entry| facts.quiet(entry.turn)).collect();
    let flagged = |entry: &&&Entry| entry.fields.values().any(|value| *value == Value::Flag(true));
    let roles = results
        .iter()
        .flat_map(|entry| entry.roles(field("roles")).iter().map(|held| held.1).chain(entry.role(field("role"))));
    let roles: Vec<RoleId> = roles.collect();
    let dead_by = |entry: &Entry| facts.view.alive.len() - facts.living_for(entry.turn.next());
    vec![
        results.len() as f32,
        ratio(results.len(), facts.dawns.len()),
        results.first().map_or(-1.0, |entry| entry.turn.0.into()),
        ratio(accused.len(), claims.len()),
        accused.iter().filter(alive).count() as f32,
        ratio(accused.iter().filter(alive).count(), facts.view.alive.iter().filter(|&&alive| alive).count()),
        ratio(accused.iter().filter(lynched).count(), accused.len()),
        ratio(cleared.iter().filter(lynched).count(), cleared.len()),
        ratio(accused.iter().filter(lynched).count(), facts.lynched.values().flatten().count()),
        ratio(targets.iter().filter(lynched).count(), targets.len()),
        ratio(targets.iter().filter(alive).count(), targets.len()),
        ratio(repeats, targets.len().saturating_sub(1)),
        ratio(quiet.iter().filter(flagged).count(), quiet.len()),
        ratio(facts.murdered.len(), facts.dawns.len()),
        ratio(roles.iter().filter(|&&role| role == RoleId::CITIZEN).count(), roles.len()),
        roles.iter().filter(|&&role| role == screen.hand.role).count() as f32,
        results.last().map_or(-1.0, |entry| ratio(entry.roles(field("roles")).len(), dead_by(entry))),
        screen.hand.team.as_ref().map_or(-1.0, |team| team.len() as f32 - facts.mafia as f32),
    ]
}

/// What the owner's manner of play leaves on this screen, and how that compares with the phone's other roles.
fn habits(facts: &PublicResults, phone: &Phone, screen: &Screen) -> Vec<f32> {
    let results = &screen.results;
    let is_nightly = |other: &&Screen| {
        other.hand.prompts.iter().any(|it| {
            ["protect", "investigate", "observe", "see", "track", "watch", "compare", "charm", "douse"]
                .contains(&it.ability.as_str())
        })
    };
    let others = || phone.screens.values().filter(is_nightly).filter(|other| other.hand.role != screen.hand.role);
    let has = |screen: &Screen, turn: &Turn| screen.results.iter().any(|entry| entry.turn == *turn);
    let differences =
        |other: &Screen| facts.dawns.iter().filter(|turn| has(screen, turn) != has(other, turn)).count() as f32;
    let targets = named(screen);
    let in_order = [screen.hand.seat]
        .iter()
        .chain(&targets)
        .zip(&targets)
        .filter(|(one, next)| (1..=2).contains(&next.0.wrapping_sub(one.0)))
        .count();
    let of_kind = |kind: &str| results.iter().filter(|entry| entry.kind.as_str() == kind).count();
    let visits =
        || results.iter().flat_map(|entry| entry.seats(field("visited")).into_iter().map(|seat| (seat, entry.turn)));
    let mut features = vec![
        ratio(in_order, targets.len()),
        ratio(of_kind("no_result"), results.len()),
        ratio(visits().count(), of_kind("tracking")),
        ratio(visits().filter(|(seat, turn)| facts.murdered.get(seat) == Some(turn)).count(), visits().count()),
        ratio(visits().filter(|&(seat, _)| seat == screen.hand.seat).count(), visits().count()),
        facts.dawns.last().map_or(-1.0, |last| f32::from(has(screen, last))),
    ];
    features.extend(mean_and_spread(others().map(differences)));
    features.extend(mean_and_spread(others().map(|other| other.results.len() as f32 - results.len() as f32)));
    features
}

fn tallies(facts: &PublicResults, screen: &Screen) -> Vec<f32> {
    let tallies = || screen.results.iter().filter(|entry| entry.fields.contains_key(&field("votes")));
    let sorted = |entry: &Entry| {
        let mut votes: Vec<usize> = entry.counts(field("votes")).iter().map(|vote| vote.1.into()).collect();
        votes.sort_by(|a, b| b.cmp(a));
        votes
    };
    let place = |entry: &Entry, at: usize| sorted(entry).get(at).copied().unwrap_or(0);
    let total = |entry: &Entry| sorted(entry).iter().sum::<usize>();
    let on_me = |entry: &Entry| entry.seats(field("votes")).contains(&screen.hand.seat);
    // Suspicion lasts, so yesterday's runners-up tend to be named again.
    let again = |(before, after): (&Entry, &Entry)| {
        let (before, after) = (before.seats(field("votes")), after.seats(field("votes")));
        ratio(after.iter().filter(|seat| before.contains(seat)).count(), after.len())
    };
    let later_lynched = |entry: &Entry| {
        let next = (*facts.lynched.range(entry.turn.next()..).next()?.1)?;
        Some(f32::from(entry.seats(field("votes")).contains(&next)))
    };
    [
        mean_and_spread(tallies().map(|entry| ratio(total(entry), facts.living_for(entry.turn)))),
        mean_and_spread(tallies().map(|entry| ratio(place(entry, 0), total(entry)))),
        mean_and_spread(tallies().map(|entry| ratio(place(entry, 1), place(entry, 0)))),
        mean_and_spread(tallies().map(|entry| ratio(sorted(entry).len(), total(entry)))),
        mean_and_spread(tallies().map(|entry| place(entry, 0) as f32)),
        mean_and_spread(tallies().map(|entry| f32::from(on_me(entry)))),
        mean_and_spread(tallies().zip(tallies().skip(1)).map(again)),
        mean_and_spread(tallies().filter_map(later_lynched)),
    ]
    .concat()
}

fn pending(facts: &PublicResults, screen: &Screen) -> Vec<f32> {
    let claims = facts.claims(screen);
    let asked = |seat: &Seat| screen.results.iter().any(|entry| entry.seat(field("target")) == Some(*seat));
    // Not every ability is offered in every turn, and each needs its own place among the features.
    let own = Catalogue::built_in().role(screen.hand.role).abilities().map(|ability| ability.id);
    let abilities: BTreeSet<AbilityId> = own.chain([AbilityId::new("vote")]).collect();
    let offered = |ability| screen.hand.prompts.iter().find(|prompt| prompt.ability == ability);
    let of_prompt = |prompt: &Prompt| {
        let targets = prompt.pending.as_ref().map(|pending| pending.choice.targets()).unwrap_or_default();
        let share =
            |test: &dyn Fn(&Seat) -> bool| ratio(targets.iter().filter(|seat| test(seat)).count(), targets.len());
        [
            prompt.pending.as_ref().map_or(-1.0, |_| targets.len() as f32),
            f32::from(prompt.pending.as_ref().is_some_and(|pending| pending.fuse.is_some())),
            prompt.uses.map_or(-1.0, |uses| uses as f32),
            share(&|&seat| claims.contains(&(seat, true))),
            share(&|&seat| claims.contains(&(seat, false))),
            share(&asked),
            share(&|&seat| facts.exposed(seat)),
        ]
    };
    abilities.into_iter().flat_map(|ability| offered(ability).map_or([-1.0; 7], of_prompt)).collect()
}

fn named(screen: &Screen) -> Vec<Seat> {
    screen
        .results
        .iter()
        .flat_map(|entry| [entry.seats(field("target")), entry.seats(field("targets"))].concat())
        .collect()
}

/// A group's list, and results that name several residents.
fn lists(facts: &PublicResults, screen: &Screen) -> Vec<f32> {
    let others: Vec<Seat> =
        screen.hand.team.iter().flatten().copied().filter(|&seat| seat != screen.hand.seat).collect();
    let share = |test: &dyn Fn(&Seat) -> bool| ratio(others.iter().filter(|seat| test(seat)).count(), others.len());
    let results = &screen.results;
    let visitors = || results.iter().flat_map(|entry| entry.seats(field("visitors")));
    let flags = results.iter().filter(|entry| entry.fields.values().any(|value| *value == Value::Flag(true))).count();
    vec![
        facts.view.rulebook.mix.roles().filter(|&role| role == screen.hand.role).count() as f32,
        others.len() as f32,
        share(&|seat| facts.view.alive[seat.index()]),
        share(&|seat| facts.murdered.contains_key(seat)),
        share(&|&seat| facts.lynched.values().any(|victim| *victim == Some(seat))),
        ratio(flags, results.len()),
        ratio(visitors().count(), results.len()),
        ratio(visitors().filter(|seat| facts.view.alive[seat.index()]).count(), visitors().count()),
        ratio(visitors().filter(|seat| facts.sides.get(seat) == Some(&true)).count(), visitors().count()),
    ]
}
