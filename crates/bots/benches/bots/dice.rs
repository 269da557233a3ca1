//! Draws that the marathon and the property tests share.

pub use alibi_engine::chance::Dice;
use alibi_protocol::*;
use rand::{RngExt, seq::IndexedRandom};

pub fn one<T: Clone>(dice: &mut Dice, among: &[T]) -> T {
    among.choose(dice).unwrap().clone()
}

/// Any options that go with `covers`.
pub fn any_options(dice: &mut Dice, covers: bool) -> Options {
    let cover_votes = one(dice, &[CoverVotes::Count, CoverVotes::Count, CoverVotes::Void]);
    let secret = covers && cover_votes == CoverVotes::Void;
    Options {
        first_phase: one(dice, &[Half::Day, Half::Night]),
        covers,
        cover_votes,
        ballots: if secret { Ballots::Secret } else { one(dice, &[Ballots::Secret, Ballots::Open]) },
        ties: one(dice, &[Ties::Nobody, Ties::Random]),
        kill_needs: one(dice, &[KillNeeds::Majority, KillNeeds::Plurality]),
        reveal: one(dice, &[Reveal::None, Reveal::Team, Reveal::Role]),
        mafia_wins: one(dice, &[MafiaWins::Parity, MafiaWins::OneShort]),
        early_actions: dice.random(),
        self_votes: dice.random(),
        ..Setup::from(Preset::Mafia).options
    }
}
