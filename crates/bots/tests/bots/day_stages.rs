//! Smart bots under the options that shape a day.

use alibi_bots::{Reason, Saying};
use alibi_protocol::*;

use crate::seated_bot::{Bot, ME, claim};

#[test]
fn a_silenced_bot_says_nothing_and_still_votes() {
    for seed in 0..20 {
        let mut bot = Bot::among("detective silencer citizen citizen citizen", "first_phase=night", seed);
        bot.sees(0, "investigate", &[1]);
        bot.sees(1, "silence", &[0]);
        bot.end_phase();
        assert_eq!((bot.acts(), bot.named("vote")), (vec![], vec![1]));
    }
}

#[test]
fn in_a_runoff_it_votes_for_one_of_those_who_tied_and_not_for_its_teammate() {
    for seed in 0..20 {
        let mut bot = Bot::among("mafia mafia citizen citizen citizen citizen", "ties=runoff", seed);
        bot.sees(2, "vote", &[1]);
        bot.sees(3, "vote", &[4]);
        bot.end_phase();
        bot.acts();
        assert_eq!((bot.game.clock().stage, bot.named("vote")), (Stage::Runoff, vec![4]));
    }
}

/// In the defence of this seat, on the day after a first night.
fn trial(roles: &str, accused: u16, seed: u64) -> Bot {
    let mut bot = Bot::among(roles, "first_phase=night,day_ends=trial,must_lynch=true", seed);
    bot.end_phase();
    bot.sees(4, "vote", &[accused]);
    bot.end_phase();
    assert_eq!(bot.game.clock().stage, Stage::Defence(Seat(accused)));
    bot
}

#[test]
fn only_the_accused_speaks_in_a_defence_and_it_pleads_not_guilty() {
    let mut accused = trial("doctor mafia citizen citizen citizen", ME.0, 0);
    assert_eq!(accused.acts(), [claim("doctor")]);
    accused.end_phase();
    accused.acts();
    assert_eq!(accused.choice("vote"), Some(Choice::Abstain));

    let mut other = trial("doctor mafia citizen citizen citizen", 1, 0);
    other.hears(1, &[Saying::Accuse(ME, Reason::Hunch)]);
    assert_eq!((other.acts(), other.choice("vote")), (vec![], None));
}

#[test]
fn a_verdict_acquits_one_whose_claim_stands_and_convicts_one_who_has_none() {
    for seed in 0..20 {
        for (defence, verdict) in [(claim("doctor"), Choice::Abstain), (Saying::Deny, Seat(1).into())] {
            let mut bot = trial("citizen doctor mafia citizen citizen citizen", 1, seed);
            bot.hears(1, &[defence]);
            bot.end_phase();
            bot.acts();
            assert_eq!(bot.choice("vote"), Some(verdict));
        }
    }
}
