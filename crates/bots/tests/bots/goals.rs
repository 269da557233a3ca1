//! How smart bots play for each goal, and with whom they side.

use alibi_bots::{Reason, Saying, simulation::BotLevel};
use alibi_protocol::*;

use crate::{
    seated_bot::{Bot, ME, claim},
    support::simulation,
};

const GUILTY: Faction = Faction::MAFIA;

fn accuse(seat: u16) -> Saying {
    Saying::Accuse(Seat(seat), Reason::Hunch)
}

/// In how many of 300 games somebody who was dealt this role won.
fn wins(role: &str, level: BotLevel) -> usize {
    let simulation = simulation("mafia", &format!("citizen=5,detective,doctor,mafia=2,{role}"), "reveal=role", level);
    let won = |game: &alibi_covers::Game| {
        game.state().outcome().winners().iter().any(|&seat| game.state().resident(seat).dealt.as_str() == role)
    };
    simulation.play_each(0..300).filter(|played| won(&played.game)).count()
}

#[test]
fn a_loner_that_plays_for_its_goal_wins_more_often_than_one_that_draws_lots() {
    for role in ["jester", "executioner", "piper", "arsonist"] {
        let [smart, by_lot] = [BotLevel::Smart, BotLevel::PerSeat].map(|level| wins(role, level));
        assert!(smart > by_lot, "{role}: {smart} against {by_lot}");
    }
}

#[test]
fn a_jester_claims_what_another_has_claimed_denies_nothing_and_votes_for_itself() {
    for seed in 0..20 {
        let mut bot = Bot::among("jester detective mafia citizen citizen citizen", "", seed);
        bot.hears(1, &[claim("detective"), accuse(0)]);
        assert_eq!(bot.acts(), [claim("detective")]);
        assert_eq!(bot.named("vote"), [0]);
        (3..6).for_each(|seat| bot.hears(seat, &[accuse(0)]));
        bot.end_phase();
        assert!(bot.game.state().resident(ME).status.won);
    }
}

#[test]
fn an_executioner_goes_after_the_quarry_whatever_the_city_thinks() {
    let mut framed = 0;
    for seed in 0..20 {
        let mut bot = Bot::among("executioner detective mafia citizen citizen citizen citizen", "", seed);
        let quarry = bot.game.state().resident(ME).status.quarry.unwrap();
        (0..2).for_each(|_| bot.end_phase());
        (3..7).for_each(|seat| bot.hears(seat, &[accuse(2)]));
        let said = bot.acts();
        assert!(matches!(said.last(), Some(&Saying::Accuse(seat, _) | &Saying::Found(seat, GUILTY)) if seat == quarry));
        assert_eq!(bot.named("vote"), [quarry.0]);
        framed += usize::from(said.contains(&Saying::Found(quarry, GUILTY)));
    }
    assert!(framed > 0);
}

#[test]
fn a_survivor_accuses_nobody_votes_with_the_crowd_and_passes_for_a_citizen() {
    for seed in 0..20 {
        let mut bot = Bot::among("survivor mafia citizen citizen citizen citizen", "", seed);
        bot.hears(2, &[accuse(4)]);
        assert_eq!((bot.acts(), bot.named("vote")), (vec![], vec![4]));
        (2..5).for_each(|seat| bot.hears(seat, &[accuse(0)]));
        assert_eq!(bot.acts(), [claim("citizen")]);
    }
}

#[test]
fn a_mason_stands_by_the_others_and_exposes_an_impostor() {
    for seed in 0..20 {
        let mut bot = Bot::among("mason mason mafia citizen citizen citizen citizen", "", seed);
        (2..6).for_each(|seat| bot.hears(seat, &[accuse(1)]));
        assert!((0..3).flat_map(|_| bot.acts()).any(|said| said == Saying::Vouch(Seat(1))));
        assert_ne!(bot.named("vote"), [1]);
        bot.hears(2, &[claim("mason")]);
        assert_eq!((bot.acts(), bot.named("vote")), (vec![claim("mason")], vec![2]));
    }
}

#[test]
fn a_lover_spares_the_other_by_day_and_by_night() {
    for (seed, covers) in (0..20).zip(["covers=true", "covers=false"].into_iter().cycle()) {
        let mut bot = Bot::among("mafia matchmaker detective citizen citizen citizen citizen", covers, seed);
        bot.end_phase();
        bot.sees(1, "match", &[0, 2]);
        bot.end_phase();
        bot.hears(2, &[claim("detective")]);
        (3..7).for_each(|seat| bot.hears(seat, &[accuse(2)]));
        bot.acts();
        assert!(matches!(bot.named("vote")[..], [seat] if seat != 2));
        bot.end_phase();
        bot.acts();
        assert!(matches!(bot.named("kill")[..], [seat] if seat != 2));
    }
}

#[test]
fn a_traitor_and_a_cultist_do_not_vote_against_their_own() {
    for seed in 0..20 {
        let mut traitor = Bot::among("traitor mafia citizen citizen citizen citizen citizen", "", seed);
        let mut cultist = Bot::among("citizen cult_leader citizen citizen citizen citizen citizen", "", seed);
        cultist.end_phase();
        cultist.sees(1, "convert", &[0]);
        cultist.end_phase();
        for bot in [&mut traitor, &mut cultist] {
            (2..4).for_each(|seat| bot.hears(seat, &[accuse(1)]));
            bot.acts();
            assert!(matches!(bot.named("vote")[..], [seat] if seat > 1));
        }
    }
}

#[test]
fn a_detective_whose_innocent_was_converted_since_is_not_taken_for_a_liar() {
    for seed in 0..20 {
        let roles = "citizen detective cult_leader citizen citizen citizen citizen citizen";
        let mut bot = Bot::among(roles, "reveal=role", seed);
        (0..2).for_each(|_| bot.end_phase());
        bot.hears(1, &[claim("detective"), Saying::Found(Seat(3), Faction::TOWN)]);
        bot.end_phase();
        bot.sees(2, "convert", &[3]);
        bot.end_phase();
        bot.sees(4, "vote", &[3]);
        (0..2).for_each(|_| bot.end_phase());
        assert!(!bot.acts().contains(&Saying::Accuse(Seat(1), Reason::Lie)));
    }
}

#[test]
fn a_claim_to_a_role_that_a_hidden_mix_may_hold_is_believed() {
    let mut setup = alibi_engine::setups::find("c9").unwrap().setup;
    setup.options.composition = Composition::Hidden;
    let games = (0..40).map(|seed| Bot::of(alibi_covers::Game::start(&setup, 7, seed.into(), 0).unwrap(), seed));
    let mut tried = 0;
    for mut bot in games.filter(|bot| bot.game.state().role(ME).id == RoleId::CITIZEN) {
        (0..2).for_each(|_| bot.end_phase());
        bot.hears(1, &[claim("detective"), Saying::Found(Seat(2), GUILTY)]);
        bot.acts();
        assert_eq!(bot.named("vote"), [2]);
        tried += 1;
    }
    assert!(tried > 10);
}
