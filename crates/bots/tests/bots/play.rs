//! Random cities, and random things for their residents to do.

use alibi_covers::{Game, Input};
use alibi_protocol::*;
use proptest::test_runner::{Config, RngSeed};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::dice::any_options;
pub use crate::dice::{Dice, one};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

/// Any options and any roles that go with them.
pub fn city(dice: &mut Dice, covers: bool) -> (Setup, Vec<Slot>) {
    let mut setup = Setup::from(Preset::Mafia);
    setup.options = any_options(dice, covers);
    let players = dice.random_range(5..=11);
    let mafia = dice.random_range(1..=players / 3);
    let cards: Vec<RoleCard> =
        alibi_engine::cards().into_iter().filter(|card| card.dealt && (covers || !card.needs_covers)).collect();
    let mut slot = |seat| {
        if seat >= mafia && dice.random_bool(0.35) {
            return RoleId::CITIZEN.into();
        }
        let card =
            one(dice, &cards.iter().filter(|card| (card.team != Faction::TOWN) == (seat < mafia)).collect::<Vec<_>>());
        let set =
            |spec: &ParamSpec| dice.random_bool(0.4).then(|| (spec.id, Some(spec.least + dice.random_range(0..3))));
        Slot { role: card.id, params: card.params.iter().filter_map(set).collect() }
    };
    let mut seats: Vec<Slot> = (0..players).map(&mut slot).collect();
    seats.shuffle(dice);
    (setup, seats)
}

/// Something for a seat to hand in under the role that `view` shows, mostly but not always legal.
pub fn action(dice: &mut Dice, view: &GameView) -> Option<Command> {
    let hand = view.hand.as_ref()?;
    let prompt = hand.prompts.choose(dice)?;
    let (turn, role, ability) = (view.clock.turn, hand.role, prompt.ability);
    let anybody = Seat(dice.random_range(0..=view.alive.len() as u16));
    let choice = match dice.random_range(0..20) {
        0 => return Some(Command::Cancel { turn, role, ability }),
        1 => Choice::Abstain,
        2 => anybody.into(),
        _ => {
            Choice::Targets(prompt.targets.sample(dice, if prompt.aim == Aim::Many { 2 } else { 1 }).copied().collect())
        }
    };
    Some(match dice.random_range(0..4) {
        0 if prompt.group => Command::ActWithWord { turn, word: "word".into(), ability, choice: Some(choice) },
        1 if prompt.private => Command::ActSealed { turn, role, ability, choice },
        _ => Command::Act { turn, role, ability, choice },
    })
}

pub fn forgery(dice: &mut Dice, view: &GameView) -> Forgery {
    let seats: Vec<Seat> = Seat::all(view.alive.len()).collect();
    let roles: Vec<RoleId> = view.rulebook.roles.iter().map(|card| card.id).collect();
    let some = |dice: &mut Dice| -> Vec<Seat> { (0..dice.random_range(0..4)).map(|_| one(dice, &seats)).collect() };
    let shape = one(dice, &view.rulebook.shapes);
    let mut value = |field: &FieldShape| match field.blank {
        Value::Flag(_) => Value::Flag(dice.random()),
        Value::Seat(_) => Value::Seat(Some(one(dice, &seats))),
        Value::Seats(_) => Value::Seats(some(dice)),
        Value::Role(_) => Value::Role(Some(one(dice, &roles))),
        Value::Team(_) => Value::Team(Some(one(dice, &[Faction::TOWN, Faction::MAFIA]))),
        Value::Counts(_) => Value::Counts(some(dice).into_iter().map(|seat| (seat, dice.random_range(0..9))).collect()),
        Value::Roles(_) => Value::Roles(some(dice).into_iter().map(|seat| (seat, one(dice, &roles))).collect()),
    };
    let fields = shape.fields.iter().map(|field| (field.name, value(field))).collect();
    let new = Entry { turn: Turn(dice.random_range(0..=view.clock.turn.0)), kind: shape.kind, fields };
    let prompt = one(dice, &view.hand.as_ref().unwrap().prompts);
    match (dice.random_range(0..8), view.feed.choose(dice).cloned()) {
        (0, _) => Forgery::Team(some(dice)),
        (1, _) => Forgery::Uses { ability: prompt.ability, uses: one(dice, &[None, Some(0), Some(7)]) },
        (2, _) => Forgery::Alive { seat: one(dice, &seats), alive: dice.random() },
        (3, Some(old)) => Forgery::Delete(old),
        (4, Some(old)) => Forgery::Edit { old, new },
        _ => Forgery::Add(new),
    }
}

/// Anything that changes a phone and no more.
pub fn trick(dice: &mut Dice, view: &GameView) -> Command {
    match dice.random_range(0..8) {
        0 => Command::Seal { role: one(dice, &view.rulebook.roles).id },
        _ => Command::Forge { role: view.hand.as_ref().unwrap().role, forgery: forgery(dice, view) },
    }
}

/// The next thing to happen in a game whose seats were dealt `seats`, and when.
pub fn input(dice: &mut Dice, game: &Game, seats: &[Slot], now: Millis, tricks: bool) -> (Input, Millis) {
    let seat = Seat(dice.random_range(0..seats.len() as u16));
    let view = game.view(Some(seat));
    let command = match dice.random_range(0..200) {
        0..8 => return (Input::Tick, game.due().unwrap_or(now).max(now)),
        8 if dice.random() => return (Input::Remove(seat), now),
        8 => Command::Resign,
        9..14 => Command::Ready { turn: view.clock.turn, ready: dice.random_bool(0.8) },
        14..24 => Command::Assume { role: one(dice, &view.rulebook.roles).id },
        24..64 => Command::Assume { role: seats[seat.index()].role },
        64..70 => Command::OpenEnvelope,
        70..76 => Command::CloseEnvelope { play: true, word: Some("word".into()) },
        76..96 if tricks => trick(dice, &view),
        _ => action(dice, &view).unwrap_or(Command::OpenEnvelope),
    };
    (Input::Resident(seat, command), now)
}

/// Each seat's true role, and whether it lives.
pub fn truth(game: &Game) -> Vec<(RoleId, bool)> {
    let state = game.state();
    state.seats().map(|seat| (state.role(seat).id, state.resident(seat).alive)).collect()
}
