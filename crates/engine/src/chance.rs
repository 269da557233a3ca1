//! Randomness. Every draw has a stream of its own, so that no hidden draw can shift one that somebody sees.

use alibi_protocol::{RoleId, Seat};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub type Dice = rand_chacha::ChaCha8Rng;

/// The source of all chance in one game. Whoever knows it knows the deal.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub [u8; 32]);

impl std::fmt::Debug for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(Dice::seed_from_u64(number).get_seed())
    }
}

/// What a seat's own dice are thrown for. The numbers are part of the stored format.
#[derive(Clone, Copy)]
pub enum Purpose {
    Slot = 1,
    TeamList = 2,
    Habits = 3,
    Result = 4,
    Window = 5,
    Mending = 6,
    Blame = 7,
    Attendance = 8,
    Succession = 9,
    Picks = 10,
    Hint = 11,
    Hindsight = 12,
}

impl Seed {
    /// The dice of the game's `draw`th real draw.
    pub fn real(self, draw: u32) -> Dice {
        let mut dice = Dice::from_seed(self.0);
        dice.set_stream(draw.into());
        dice
    }

    /// The dice of one seat under one role, on its `occasion`th need of them for that purpose.
    pub fn own(self, seat: Seat, role: RoleId, purpose: Purpose, occasion: u32) -> Dice {
        let mut key = self.0;
        // By name and not by position, so that the order of a catalogue has no say in them.
        key.iter_mut().zip(role.as_str().bytes()).for_each(|(key, letter)| *key ^= letter);
        let mut dice = Dice::from_seed(key);
        dice.set_stream((purpose as u64) << 48 | u64::from(seat.0) << 32 | u64::from(occasion));
        dice
    }
}
