//! Random cities, and phases in which everybody acts.

use alibi_covers::{Game, Input};
use alibi_engine::{Catalogue, catalogue::Role};
use alibi_protocol::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    catalogues::{any_catalogue, composed_catalogue},
    fixture::seated,
    random::{GameRng, one},
};

pub struct RandomCity {
    pub catalogue: Catalogue,
    pub setup: Setup,
    pub seats: Vec<Slot>,
}

impl RandomCity {
    /// Any options, and any roles that go with them: the built-in ones, or those of a random catalogue.
    pub fn any(rng: &mut GameRng, covers: bool) -> Self {
        let catalogue = match rng.random_range(0..10) {
            0..5 => Catalogue::built_in().clone(),
            5..8 => any_catalogue(rng),
            _ => composed_catalogue(rng),
        };
        loop {
            let city = Self::draw(rng, covers, catalogue.clone());
            let setup = Setup { deal: Deal::List(city.seats.clone()), ..city.setup.clone() };
            if alibi_engine::GameConfig::new(&catalogue, &setup, city.seats.len()).is_ok() {
                return city;
            }
        }
    }

    fn draw(rng: &mut GameRng, covers: bool, catalogue: Catalogue) -> Self {
        let mut setup = Setup::from(Preset::Mafia);
        let cover_votes = if rng.random_bool(0.2) { CoverVotes::Void } else { CoverVotes::Count };
        let may_be_open = !covers || cover_votes == CoverVotes::Count;
        setup.options = Options {
            first_phase: one(rng, &[Half::Day, Half::Night]),
            covers,
            cover_votes,
            ballots: if may_be_open && rng.random() { Ballots::Open } else { Ballots::Secret },
            ties: one(rng, &[Ties::Nobody, Ties::Nobody, Ties::Random, Ties::Random, Ties::Runoff]),
            kill_needs: one(rng, &[KillNeeds::Majority, KillNeeds::Plurality]),
            reveal: one(rng, &[Reveal::None, Reveal::Team, Reveal::Role]),
            mafia_wins: one(rng, &[MafiaWins::Parity, MafiaWins::OneShort]),
            early_actions: rng.random(),
            self_votes: rng.random(),
            night_reveal: one(rng, &[Reveal::None, Reveal::None, Reveal::Team, Reveal::Role]),
            day_ends: if rng.random_bool(0.75) {
                DayEnds::Deadline
            } else {
                one(rng, &[DayEnds::Majority, DayEnds::Trial])
            },
            must_lynch: rng.random_bool(0.1),
            first_kill: if rng.random_bool(0.85) {
                FirstKill::Night(1)
            } else {
                one(rng, &[FirstKill::Night(2), FirstKill::Never])
            },
            town_wins: if rng.random_bool(0.9) { TownWins::None } else { TownWins::One },
            jester_ends: rng.random_bool(0.3),
            stalemate: rng.random_bool(0.3),
            ..setup.options
        };
        let players = rng.random_range(5..=12);
        let enemies = rng.random_range(1..=players / 3);
        let roles: Vec<&Role> =
            catalogue.roles().iter().filter(|it| !it.never_dealt && (covers || !it.needs_covers())).collect();
        // The later roles of a catalogue are those that were made for the test, and the earlier ones are the plainest.
        let roles = match rng.random_range(0..3) {
            0 => roles
                .iter()
                .copied()
                .filter(|it| it.index >= Catalogue::built_in().roles().len() || it.index < 14 || it.is_in_team())
                .collect(),
            _ => roles,
        };
        let mut slot = |seat| {
            if seat >= enemies && rng.random_bool(0.25) {
                return RoleId::CITIZEN.into();
            }
            let role = one(rng, &roles.iter().filter(|role| role.is_hostile() == (seat < enemies)).collect::<Vec<_>>());
            let set =
                |spec: &ParamSpec| rng.random_bool(0.4).then(|| (spec.id, Some(spec.least + rng.random_range(0..3))));
            let mut params: Params = role.params.iter().filter_map(set).collect();
            let modifier = modifiers::of(&role.card())
                .collect::<Vec<_>>()
                .choose(rng)
                .filter(|_| rng.random_bool(0.15))
                .map(|spec| spec.id);
            params.extend(modifier.map(|id| (id, Some(1))));
            Slot { role: role.id, params }
        };
        let mut seats: Vec<Slot> = (0..players).map(&mut slot).collect();
        seats.shuffle(rng);
        Self { catalogue, setup, seats }
    }

    pub fn start(&self, seed: u64) -> Game {
        seated(&self.catalogue, &self.setup, self.seats.clone(), seed)
    }
}

/// Everybody does something as their true role, or nearly, and the phase ends. Returns what was accepted, and when.
pub fn busy_phase(rng: &mut GameRng, game: &mut Game) -> Vec<(Input, Millis)> {
    let (clock, mut accepted) = (game.clock(), Vec::new());
    let living: Vec<Seat> = game.state().publicly_living().collect();
    let agreed = living.choose(rng).copied().unwrap_or(Seat(0));
    for seat in game.state().seats() {
        let role = game.state().known_role(seat).id;
        let mut inputs = Vec::from_iter(rng.random_bool(0.005).then_some(Input::Resident(seat, Command::Resign)));
        for Prompt { ability, targets, aim, grave, .. } in game.view_under(seat, role).hand.unwrap().prompts {
            let count = if matches!(aim, Aim::Many | Aim::Two) { 2 } else { 1 };
            let named = Choice::Targets(targets.sample(rng, count).copied().collect());
            let choice = if game.catalogue().ability(ability).unwrap().is_ballot() && rng.random_bool(0.5) {
                agreed.into()
            } else {
                named
            };
            let act = Input::Resident(seat, Command::Act { turn: clock.turn, role, ability, choice });
            inputs.extend(rng.random_bool(if grave { 0.05 } else { 0.6 }).then_some(act));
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
