//! The answers of a role that is dealt as another.

use alibi_protocol::{Entry, Faction, RoleId, Seat, Value};
use rand::RngExt;

use crate::{
    config::GameConfig,
    random::{Seed, Stream},
    results::{MAFIA, TARGET},
};

/// Makes up whether the target is mafia, as often as a true answer would say so, and alike each time that it is asked.
pub fn mislead(config: &GameConfig, seed: Seed, seat: Seat, shown: RoleId, entry: &mut Entry) {
    let Some(target) = entry.seat(TARGET) else { return };
    let mafia = config.dealt(|role| role.seeming_faction() == Faction::MAFIA);
    let roll = seed.for_seat(seat, shown, Stream::Dupe, target.0.into()).random_range(0..config.players - 1);
    entry.fields.entry(MAFIA).and_modify(|flag| *flag = Value::Flag(roll < mafia && target != seat));
}
