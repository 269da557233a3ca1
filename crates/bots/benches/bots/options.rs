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

/// The same with any way to end a day, a night and the game. Not all of them go with every set-up.
pub fn with_any_procedure(rng: &mut GameRng, options: Options) -> Options {
    Options {
        night_reveal: one(rng, &[Reveal::None, Reveal::Team, Reveal::Role]),
        day_ends: one(rng, &[DayEnds::Deadline, DayEnds::Deadline, DayEnds::Majority, DayEnds::Trial]),
        ties: if rng.random_ratio(1, 4) { Ties::Runoff } else { options.ties },
        must_lynch: rng.random_ratio(1, 4),
        first_kill: match rng.random_range(0..10) {
            0 => FirstKill::Never,
            night @ 1..=3 => FirstKill::Night(night),
            _ => FirstKill::Night(1),
        },
        town_wins: if rng.random_ratio(1, 6) { TownWins::One } else { TownWins::None },
        jester_ends: rng.random(),
        stalemate: rng.random(),
        composition: one(rng, &[Composition::Shown, Composition::Hidden]),
        ..options
    }
}
