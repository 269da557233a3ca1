//! Draws that the marathon and the property tests share.

use alibi_view::*;
use rand::{RngExt, seq::IndexedRandom};

pub type Dice = rand_chacha::ChaCha8Rng;

pub fn one<T: Clone>(dice: &mut Dice, among: &[T]) -> T {
    among.choose(dice).unwrap().clone()
}

/// Any options that go with `covers`.
pub fn any_options(dice: &mut Dice, covers: bool) -> Options {
    Options {
        first_phase: one(dice, &[Half::Day, Half::Night]),
        covers,
        ballots: if covers { Ballots::Secret } else { one(dice, &[Ballots::Secret, Ballots::Open]) },
        ties: one(dice, &[Ties::Nobody, Ties::Random]),
        kill_needs: one(dice, &[KillNeeds::Majority, KillNeeds::Plurality]),
        reveal: one(dice, &[Reveal::None, Reveal::Team, Reveal::Role]),
        mafia_wins: one(dice, &[MafiaWins::Parity, MafiaWins::OneShort]),
        early_actions: dice.random(),
        self_votes: dice.random(),
        ..Setup::from(Preset::Mafia).options
    }
}
