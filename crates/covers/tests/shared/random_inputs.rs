//! Random things for the residents of a city to do. The bots' tests include this file too.

use alibi_covers::{Game, Input};
use alibi_protocol::*;
use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, seq::IndexedRandom};

use crate::random::{GameRng, one};

/// `PROPTEST_CASES` plays more of them.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

/// Something for a seat to submit under the role that `view` shows, mostly but not always legal.
pub fn action(rng: &mut GameRng, view: &GameView) -> Option<Command> {
    let hand = view.hand.as_ref()?;
    let prompt = hand.prompts.choose(rng)?;
    let (turn, role, ability) = (view.clock.turn, hand.role, prompt.ability);
    let anybody = Seat(rng.random_range(0..=view.alive.len() as u16));
    let choice = match rng.random_range(0..20) {
        0 => return Some(Command::Cancel { turn, role, ability }),
        1 => Choice::Abstain,
        2 => anybody.into(),
        _ => Choice::Targets(
            prompt
                .targets
                .sample(rng, if matches!(prompt.aim, Aim::Many | Aim::Two) { 2 } else { 1 })
                .copied()
                .collect(),
        ),
    };
    Some(match rng.random_range(0..10) {
        0..3 => Command::ActSealed { turn, role, ability, choice },
        3..5 if prompt.group => Command::ActWithWord { turn, word: "word".into(), ability, choice: Some(choice) },
        _ => Command::Act { turn, role, ability, choice },
    })
}

pub fn forgery(rng: &mut GameRng, view: &GameView) -> Forgery {
    let seats: Vec<Seat> = Seat::all(view.alive.len()).collect();
    let roles: Vec<RoleId> = view.rulebook.roles.iter().map(|card| card.id).collect();
    let some = |rng: &mut GameRng| -> Vec<Seat> { (0..rng.random_range(0..4)).map(|_| one(rng, &seats)).collect() };
    let shape = one(rng, &view.rulebook.shapes);
    let mut value = |field: &FieldShape| match field.blank {
        Value::Flag(_) => Value::Flag(rng.random()),
        Value::Seat(_) => Value::Seat(Some(one(rng, &seats))),
        Value::Seats(_) => Value::Seats(some(rng)),
        Value::Role(_) => Value::Role(Some(one(rng, &roles))),
        Value::Team(_) => Value::Team(Some(one(rng, &[Faction::TOWN, Faction::MAFIA]))),
        Value::Counts(_) => Value::Counts(some(rng).into_iter().map(|seat| (seat, rng.random_range(0..9))).collect()),
        Value::Roles(_) => Value::Roles(some(rng).into_iter().map(|seat| (seat, one(rng, &roles))).collect()),
    };
    let fields = shape.fields.iter().map(|field| (field.name, value(field))).collect();
    let new = Entry { turn: Turn(rng.random_range(0..=view.clock.turn.0)), kind: shape.kind, fields };
    let ability = view.hand.as_ref().unwrap().prompts.choose(rng).map_or(AbilityId::new("vote"), |it| it.ability);
    match (rng.random_range(0..8), view.feed.choose(rng).cloned()) {
        (0, _) if view.rulebook.has_lovers && rng.random() => Forgery::Lover(some(rng).first().copied()),
        (0, _) => Forgery::Team(some(rng)),
        (1, _) => Forgery::Uses { ability, uses: one(rng, &[None, Some(0), Some(7)]) },
        (2, _) => Forgery::Alive { seat: one(rng, &seats), alive: rng.random() },
        (3, Some(old)) => Forgery::Delete(old),
        (4, Some(old)) => Forgery::Edit { old, new },
        _ => Forgery::Add(new),
    }
}

/// Anything that changes a phone and no more.
pub fn phone_command(rng: &mut GameRng, view: &GameView) -> Command {
    match rng.random_range(0..8) {
        0 => Command::AskForWord { word: "new".into() },
        1 => Command::Seal { role: one(rng, &view.rulebook.roles).id },
        _ => Command::Forge { role: view.hand.as_ref().unwrap().role, forgery: forgery(rng, view) },
    }
}

/// The next thing to happen in a game, and when.
pub fn input(rng: &mut GameRng, game: &Game, now: Millis, with_phone_commands: bool) -> (Input, Millis) {
    let seat = Seat(rng.random_range(0..game.state().config().players as u16));
    let view = game.view(Some(seat));
    let command = match rng.random_range(0..200) {
        0..8 => return (Input::Tick, game.due().unwrap_or(now).max(now)),
        8 if rng.random() => return (Input::Remove(seat), now),
        8 => Command::Resign,
        9..14 => Command::Ready { turn: view.clock.turn, ready: rng.random_bool(0.8) },
        14..24 => Command::Assume { role: one(rng, &view.rulebook.roles).id },
        24..64 => Command::Assume { role: game.state().known_role(seat).id },
        64..70 => Command::OpenEnvelope,
        70..76 => Command::CloseEnvelope { play: true, word: Some("word".into()) },
        76..96 if with_phone_commands => phone_command(rng, &view),
        _ => action(rng, &view).unwrap_or(Command::OpenEnvelope),
    };
    (Input::Resident(seat, command), now)
}

/// Each seat's role, and whether it lives.
pub fn truth(game: &Game) -> Vec<(RoleId, bool)> {
    game.state().seats().map(|seat| (game.state().role(seat).id, game.state().resident(seat).alive)).collect()
}
