//! The suggested mix. `bench shares` measures it, and `docs/bots.md` has the figures.

use alibi_protocol::{RoleId, Slot, limits};

use crate::catalogue::{Catalogue, Role};

/// From a head count on: the mafia's seats, and those of the roles that do not have the one seat that their
/// `suggested_from` gives them.
type Row = (usize, usize, &'static [(&'static str, usize)]);

const TABLE: &[Row] = &[
    (0, 1, &[]),
    // Against one mafioso, the two together would win three games in four.
    (5, 1, &[("detective", 0)]),
    (6, 1, &[("doctor", 0)]),
    (7, 2, &[]),
    (8, 2, &[("teller", 1)]),
    (11, 3, &[]),
    (15, 5, &[]),
    (19, 6, &[]),
    (27, 8, &[("detective", 2)]),
    (33, 9, &[("detective", 2)]),
    (37, 10, &[("detective", 2), ("journalist", 2)]),
    (44, 13, &[("detective", 2), ("doctor", 2)]),
    (90, 18, &[("detective", 3), ("doctor", 2)]),
    (140, 28, &[("detective", 4), ("doctor", 3)]),
];
/// However large the city, the mafia have one seat in so many.
const SEATS_PER_MAFIOSO: usize = 5;

/// The seats besides Citizens. `plain_mafia` fills the mafia's.
pub(crate) fn slots(catalogue: &Catalogue, plain_mafia: RoleId, players: usize) -> Vec<Slot> {
    let &(_, mafia, counts) = TABLE.iter().rfind(|row| row.0 <= players).unwrap_or(&TABLE[0]);
    let seats = |role: &Role| match counts.iter().find(|&&(id, _)| id == role.id.as_str()) {
        Some(&(_, count)) => count,
        None => usize::from(role.suggested_from.is_some_and(|fewest| players >= fewest)),
    };
    let special = catalogue.roles().iter().flat_map(|role| std::iter::repeat_n(role.id, seats(role)));
    let mafia = std::iter::repeat_n(plain_mafia, mafia.max(players.min(limits::SEATS) / SEATS_PER_MAFIOSO));
    special.chain(mafia).map(Slot::from).collect()
}
