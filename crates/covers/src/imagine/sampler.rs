//! Random draws for an imagined trigger.

use alibi_engine::{random::GameRng, resolver::SeatSampler};
use alibi_protocol::Seat;
use rand::seq::SliceRandom;

/// Picks the `favoured` seat where it can, and otherwise draws at random.
pub struct BiasedSampler<'a> {
    pub rng: &'a mut GameRng,
    pub favoured: Option<Seat>,
}

impl SeatSampler for BiasedSampler<'_> {
    fn draw(&mut self, mut among: Vec<Seat>, count: usize) -> Vec<Seat> {
        match self.favoured.filter(|seat| count == 1 && among.contains(seat)) {
            Some(seat) => vec![seat],
            None => among.partial_shuffle(self.rng, count).0.to_vec(),
        }
    }
}
