//! Random cities, and random things for their residents to do.

use alibi_covers::{Game, Input};
use alibi_engine::{Catalogue, catalogue::Role};
use alibi_protocol::*;
use proptest::test_runner::{Config, RngSeed};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{catalogues::any_catalogue, table::seated};

pub type Dice = alibi_engine::chance::Dice;

/// `PROPTEST_CASES` plays more of them.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

pub fn one<T: Clone>(dice: &mut Dice, among: &[T]) -> T {
    among.choose(dice).unwrap().clone()
}

pub struct City {
    pub catalogue: Catalogue,
    pub setup: Setup,
    pub seats: Vec<Slot>,
}

impl City {
    /// Any options, and any roles that go with them: the built-in ones, or those of a random catalogue.
    pub fn any(dice: &mut Dice, covers: bool) -> Self {
        let catalogue = if dice.random_bool(0.4) { Catalogue::built_in().clone() } else { any_catalogue(dice) };
        let mut setup = Setup::from(Preset::Mafia);
        let cover_votes = if dice.random_bool(0.2) { CoverVotes::Void } else { CoverVotes::Count };
        let may_be_open = !covers || cover_votes == CoverVotes::Count;
        setup.options = Options {
            first_phase: one(dice, &[Half::Day, Half::Night]),
            covers,
            cover_votes,
            ballots: if may_be_open && dice.random() { Ballots::Open } else { Ballots::Secret },
            ties: one(dice, &[Ties::Nobody, Ties::Random]),
            kill_needs: one(dice, &[KillNeeds::Majority, KillNeeds::Plurality]),
            reveal: one(dice, &[Reveal::None, Reveal::Team, Reveal::Role]),
            mafia_wins: one(dice, &[MafiaWins::Parity, MafiaWins::OneShort]),
            early_actions: dice.random(),
            self_votes: dice.random(),
            ..setup.options
        };
        let players = dice.random_range(5..=12);
        let enemies = dice.random_range(1..=players / 3);
        let roles: Vec<&Role> =
            catalogue.roles().iter().filter(|it| !it.never_dealt && (covers || !it.needs_covers())).collect();
        let mut slot = |seat| {
            if seat >= enemies && dice.random_bool(0.25) {
                return RoleId::CITIZEN.into();
            }
            let role =
                one(dice, &roles.iter().filter(|role| role.is_hostile() == (seat < enemies)).collect::<Vec<_>>());
            let set =
                |spec: &ParamSpec| dice.random_bool(0.4).then(|| (spec.id, Some(spec.least + dice.random_range(0..3))));
            Slot { role: role.id, params: role.params.iter().filter_map(set).collect() }
        };
        let mut seats: Vec<Slot> = (0..players).map(&mut slot).collect();
        seats.shuffle(dice);
        Self { catalogue, setup, seats }
    }

    pub fn start(&self, seed: u64) -> Game {
        seated(&self.catalogue, &self.setup, self.seats.clone(), seed)
    }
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
        _ => Choice::Targets(
            prompt
                .targets
                .sample(dice, if matches!(prompt.aim, Aim::Many | Aim::Two) { 2 } else { 1 })
                .copied()
                .collect(),
        ),
    };
    Some(match dice.random_bool(0.3) {
        true => Command::ActSealed { turn, role, ability, choice },
        false => Command::Act { turn, role, ability, choice },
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
    let ability = view.hand.as_ref().unwrap().prompts.choose(dice).map_or(AbilityId::new("vote"), |it| it.ability);
    match (dice.random_range(0..8), view.feed.choose(dice).cloned()) {
        (0, _) => Forgery::Team(some(dice)),
        (1, _) => Forgery::Uses { ability, uses: one(dice, &[None, Some(0), Some(7)]) },
        (2, _) => Forgery::Alive { seat: one(dice, &seats), alive: dice.random() },
        (3, Some(old)) => Forgery::Delete(old),
        (4, Some(old)) => Forgery::Edit { old, new },
        _ => Forgery::Add(new),
    }
}

/// Anything that changes a phone and no more.
pub fn trick(dice: &mut Dice, view: &GameView) -> Command {
    match dice.random_range(0..8) {
        0 => Command::AskForWord { word: "new".into() },
        1 => Command::Seal { role: one(dice, &view.rulebook.roles).id },
        _ => Command::Forge { role: view.hand.as_ref().unwrap().role, forgery: forgery(dice, view) },
    }
}

/// The next thing to happen in a game, and when.
pub fn input(dice: &mut Dice, game: &Game, now: Millis, tricks: bool) -> (Input, Millis) {
    let seat = Seat(dice.random_range(0..game.state().config().players as u16));
    let view = game.view(Some(seat));
    let command = match dice.random_range(0..200) {
        0..8 => return (Input::Tick, game.due().unwrap_or(now).max(now)),
        8 if dice.random() => return (Input::Remove(seat), now),
        8 => Command::Resign,
        9..14 => Command::Ready { turn: view.clock.turn, ready: dice.random_bool(0.8) },
        14..24 => Command::Assume { role: one(dice, &view.rulebook.roles).id },
        24..64 => Command::Assume { role: game.state().role(seat).id },
        64..70 => Command::OpenEnvelope,
        70..76 => Command::CloseEnvelope { play: true, word: Some("word".into()) },
        76..96 if tricks => trick(dice, &view),
        _ => action(dice, &view).unwrap_or(Command::OpenEnvelope),
    };
    (Input::Resident(seat, command), now)
}

/// Each seat's role, and whether it lives.
pub fn truth(game: &Game) -> Vec<(RoleId, bool)> {
    game.state().seats().map(|seat| (game.state().role(seat).id, game.state().resident(seat).alive)).collect()
}

/// Everybody does something as their true role, or nearly, and the phase ends. Returns what was accepted, and when.
pub fn busy_phase(dice: &mut Dice, game: &mut Game) -> Vec<(Input, Millis)> {
    let (clock, mut accepted) = (game.clock(), Vec::new());
    let living: Vec<Seat> = game.state().publicly_living().collect();
    let agreed = one(dice, &living);
    for seat in game.state().seats() {
        let role = game.state().role(seat).id;
        let mut inputs = Vec::from_iter(dice.random_bool(0.005).then_some(Input::Resident(seat, Command::Resign)));
        for Prompt { ability, targets, aim, may_abstain, grave, .. } in
            game.view_under(seat, role).hand.unwrap().prompts
        {
            let count = if matches!(aim, Aim::Many | Aim::Two) { 2 } else { 1 };
            let named = Choice::Targets(targets.sample(dice, count).copied().collect());
            let choice = if may_abstain && dice.random_bool(0.5) { agreed.into() } else { named };
            let act = Input::Resident(seat, Command::Act { turn: clock.turn, role, ability, choice });
            inputs.extend(dice.random_bool(if grave { 0.05 } else { 0.6 }).then_some(act));
        }
        accepted
            .extend(inputs.into_iter().filter(|it| game.apply(it, clock.began).is_ok()).map(|it| (it, clock.began)));
    }
    while let Some(due) = game.due().filter(|_| game.clock() == clock) {
        game.apply(&Input::Tick, due).unwrap();
        accepted.push((Input::Tick, due));
    }
    accepted
}
