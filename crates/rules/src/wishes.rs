//! Role wishes. They decide who gets which seat of a deal, and never which seats it has.

use alibi_view::{RoleId, Slot};
use rand::{RngExt, seq::SliceRandom};

use crate::chance::Dice;

/// Only so many wishes enter the lot. Were a lone wish certain, whoever watched it being made would know the role.
const HEARD: f64 = 0.5;

/// Seats a shuffled deal again. `wishes` is by seat.
pub(crate) fn grant(mut deal: Vec<Slot>, wishes: &[Option<RoleId>], dice: &mut Dice) -> Vec<Slot> {
    let wished = wishes.iter().enumerate().filter_map(|(seat, wish)| Some((seat, (*wish)?)));
    let mut lot: Vec<_> = wished.filter(|_| dice.random_bool(HEARD)).collect();
    lot.shuffle(dice);
    let mut granted = vec![None; wishes.len()];
    for (seat, role) in lot {
        granted[seat] = deal.iter().position(|slot| slot.role == role).map(|at| deal.remove(at));
    }
    // Taking out the first seat of a role has left the rest in an order that is no longer even.
    deal.shuffle(dice);
    granted.into_iter().filter_map(|slot| slot.or_else(|| deal.pop())).collect()
}
