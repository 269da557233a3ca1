//! Random options, for the marathon and the tests.

use alibi_protocol::*;
use rand::RngExt;

use crate::random::{GameRng, one};

/// Any options that go with `covers`.
pub fn any_options(rng: &mut GameRng, covers: bool) -> Options {
    let cover_votes = one(rng, &[CoverVotes::Count, CoverVotes::Count, CoverVotes::Void]);
    let secret = covers && cover_votes == CoverVotes::Void;
    Options {
        first_phase: one(rng, &[Half::Day, Half::Night]),
        covers,
        cover_votes,
        ballots: if secret { Ballots::Secret } else { one(rng, &[Ballots::Secret, Ballots::Open]) },
        ties: one(rng, &[Ties::Nobody, Ties::Random]),
        kill_needs: one(rng, &[KillNeeds::Majority, KillNeeds::Plurality]),
        reveal: one(rng, &[Reveal::None, Reveal::Team, Reveal::Role]),
        mafia_wins: one(rng, &[MafiaWins::Parity, MafiaWins::OneShort]),
        early_actions: rng.random(),
        self_votes: rng.random(),
        ..Setup::from(Preset::Mafia).options
    }
}
