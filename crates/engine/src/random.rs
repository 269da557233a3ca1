//! Randomness. Every draw has its own stream, so that a hidden draw cannot change the outcome of a visible one.

use alibi_protocol::{RoleId, Seat};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub type GameRng = rand_chacha::ChaCha8Rng;

/// The source of all randomness in one game. Whoever knows it knows the deal.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub [u8; 32]);

impl std::fmt::Debug for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(GameRng::seed_from_u64(number).get_seed())
    }
}

/// What a seat's own random numbers are used for. The values are part of the stored format.
#[derive(Clone, Copy)]
pub enum Stream {
    Slot = 1,
    TeamList = 2,
    Habits = 3,
    Result = 4,
    Window = 5,
    Repair = 6,
    Blame = 7,
    Attendance = 8,
    Succession = 9,
    Picks = 10,
    Hint = 11,
    Hindsight = 12,
    Dupe = 13,
    Quarry = 14,
    Lover = 15,
    Joiners = 16,
    Lots = 17,
    Changed = 18,
}

impl Seed {
    /// The generator for the `draw`th draw that affects the true state.
    pub fn for_draw(self, draw: u32) -> GameRng {
        let mut rng = GameRng::from_seed(self.0);
        rng.set_stream(draw.into());
        rng
    }

    /// The generator of one seat under one role. `occasion` tells apart several uses of one stream.
    pub fn for_seat(self, seat: Seat, role: RoleId, stream: Stream, occasion: u32) -> GameRng {
        let mut key = self.0;
        // The role's id is used rather than its index, so that reordering a catalogue changes nothing.
        key.iter_mut().zip(role.as_str().bytes()).for_each(|(key, letter)| *key ^= letter);
        let mut rng = GameRng::from_seed(key);
        rng.set_stream((stream as u64) << 48 | u64::from(seat.0) << 32 | u64::from(occasion));
        rng
    }
}
