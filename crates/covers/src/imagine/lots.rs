//! Chance for an imagined trigger.

use alibi_engine::{chance::Dice, resolver::Lots};
use alibi_protocol::Seat;
use rand::seq::SliceRandom;

/// Lots that fall on the `favoured` where they can.
pub struct LoadedLots<'a> {
    pub dice: &'a mut Dice,
    pub favoured: Option<Seat>,
}

impl Lots for LoadedLots<'_> {
    fn draw(&mut self, mut among: Vec<Seat>, count: usize) -> Vec<Seat> {
        match self.favoured.filter(|seat| count == 1 && among.contains(seat)) {
            Some(seat) => vec![seat],
            None => among.partial_shuffle(self.dice, count).0.to_vec(),
        }
    }
}
