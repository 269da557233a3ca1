//! Many games among bots, on the real engine.
//!
//! ```
//! use alibi_rules::simulation::{Simulation, Wits};
//! use alibi_view::Preset;
//!
//! let simulation = Simulation::new(Preset::Mafia.into(), 7, Wits::Smart, 1).unwrap();
//! let tally = simulation.play(0..50);
//! assert_eq!(tally.town_wins + tally.mafia_wins, 50);
//! ```

mod balance;
mod table;
mod tally;

use alibi_view::{Fault, Setup, limits};
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder, prelude::*};

pub use self::{
    balance::balance,
    table::{Happening, Played},
    tally::Tally,
};
use crate::{chance::Seed, game::Dealer};

/// Games that one thread plays between two reports of progress, when they are small.
const BATCH: u64 = 256;

/// How a team's bots play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wits {
    /// The textbook model.
    Random,
    /// Each seat draws for itself.
    PerSeat,
    Smart,
}

pub struct Simulation {
    setup: Setup,
    players: usize,
    pub town: Wits,
    pub mafia: Wits,
    seed: Seed,
}

impl Simulation {
    pub fn new(setup: Setup, players: usize, wits: Wits, seed: u64) -> Result<Self, Vec<Fault>> {
        if players > limits::SEATS {
            return Err(vec![Fault::TooManyPlayers]);
        }
        Dealer::new(&setup, players, true)?;
        Ok(Self { setup, players, town: wits, mafia: wits, seed: seed.into() })
    }

    fn dealer(&self, unseen: bool) -> Dealer {
        Dealer::new(&self.setup, self.players, unseen).expect("the set-up was checked")
    }

    /// A game follows from the seed and its own number alone, so it does not matter which thread plays it.
    pub fn seed_of(&self, game: u64) -> Seed {
        let mut seed = self.seed;
        seed.0.iter_mut().rev().zip(game.to_le_bytes()).for_each(|(key, byte)| *key ^= byte);
        seed
    }

    /// Plays the games with these numbers, on this thread.
    pub fn play(&self, games: impl IntoIterator<Item = u64>) -> Tally {
        let (dealer, mut tally) = (self.dealer(true), Tally::default());
        for game in games {
            tally.count(&table::play(self, &dealer, self.seed_of(game), |_, _| {}));
        }
        tally
    }

    /// The first so many games, on a thread for each core unless told. `progress` hears how many more are done.
    pub fn play_in_parallel(
        &self,
        games: u64,
        threads: Option<usize>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Tally, ThreadPoolBuildError> {
        let size = (BATCH * 100 / self.players.pow(2) as u64).clamp(1, BATCH);
        let batch = |nth: u64| {
            let tally = self.play(nth * size..games.min((nth + 1) * size));
            progress(tally.games);
            tally
        };
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?;
        Ok(pool.install(|| (0..games.div_ceil(size)).into_par_iter().map(batch).reduce(Tally::default, Tally::plus)))
    }

    /// Plays one game with nothing skipped: each bot gets the whole view that a person would.
    pub fn follow(&self, game: u64, watch: impl FnMut(&crate::Game, Happening<'_>)) -> Played {
        table::play(self, &self.dealer(false), self.seed_of(game), watch)
    }
}
