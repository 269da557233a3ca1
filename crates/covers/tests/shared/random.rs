//! Drawing at random. The bots' tests and the marathon include this file too.

pub use alibi_engine::random::GameRng;
use rand::seq::IndexedRandom;

pub fn one<T: Clone>(rng: &mut GameRng, among: &[T]) -> T {
    among.choose(rng).unwrap().clone()
}
