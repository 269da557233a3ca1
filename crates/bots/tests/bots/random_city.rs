//! Random cities of built-in roles, which a scenario file can name.

use alibi_protocol::*;
use rand::{RngExt, seq::SliceRandom};

use crate::{
    options::any_options,
    random::{GameRng, one},
};

/// Any options and any roles that go with them.
pub fn random_city(rng: &mut GameRng, covers: bool) -> (Setup, Vec<Slot>) {
    loop {
        let (setup, seats) = draw_city(rng, covers);
        if alibi_engine::faults(&Setup { deal: Deal::List(seats.clone()), ..setup.clone() }, seats.len()).is_empty() {
            return (setup, seats);
        }
    }
}

fn draw_city(rng: &mut GameRng, covers: bool) -> (Setup, Vec<Slot>) {
    let mut setup = Setup::from(Preset::Mafia);
    setup.options = any_options(rng, covers);
    let players = rng.random_range(5..=11);
    let mafia = rng.random_range(1..=players / 3);
    let cards: Vec<RoleCard> =
        alibi_engine::cards().into_iter().filter(|card| card.dealt && (covers || !card.needs_covers)).collect();
    let mut slot = |seat| {
        if seat >= mafia && rng.random_bool(0.35) {
            return RoleId::CITIZEN.into();
        }
        let card =
            one(rng, &cards.iter().filter(|card| (card.team != Faction::TOWN) == (seat < mafia)).collect::<Vec<_>>());
        let set = |spec: &ParamSpec| rng.random_bool(0.4).then(|| (spec.id, Some(spec.least + rng.random_range(0..3))));
        Slot { role: card.id, params: card.params.iter().filter_map(set).collect() }
    };
    let mut seats: Vec<Slot> = (0..players).map(&mut slot).collect();
    seats.shuffle(rng);
    (setup, seats)
}
