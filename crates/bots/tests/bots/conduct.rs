//! What smart bots do with roles that they have no code for, and how they keep up a cover.

use alibi_bots::{
    BotScreen, Remark, Saying, envelope_command,
    simulation::{BotLevel, SimulationEvent},
    word,
};
use alibi_covers::Input;
use alibi_engine::results::{MAFIA, TARGET, VISITED};
use alibi_protocol::*;
use serde_json::json;

use crate::{
    seated_bot::{Bot, ME, claim},
    support::{scenario, simulation},
};

#[test]
fn a_blocker_blocks_whoever_is_reported_guilty() {
    for seed in 0..20 {
        let seats = "seats: {me: blocker, b: detective, c: mafia, d: mafia, e: citizen, f: citizen, g: citizen}";
        let mut bot = Bot::after(&format!("{seats}\nsteps: [dawn]"), seed);
        bot.hears(1, &[claim("detective"), Saying::Found(Seat(3), Faction::MAFIA)]);
        bot.end_phase();
        bot.acts();
        assert_eq!(bot.choice("block"), Some(Seat(3).into()));
    }
}

const TRACKED: &str = "
seats: {me: tracker, b: mafia, c: doctor, d: citizen, e: citizen, f: citizen, g: citizen}
steps:
  - {seat: b, do: kill, target: g}
  - {seat: c, do: protect, target: d}";

#[test]
fn a_tracker_reports_a_visit_to_the_victim_and_no_other() {
    for seed in 0..20 {
        let mut bot = Bot::after(&format!("{TRACKED}\n  - {{seat: me, do: track, target: b}}\n  - dawn"), seed);
        assert_eq!(bot.acts(), [claim("tracker"), Saying::Followed(Seat(1), Seat(6))]);
        assert_eq!(bot.choice("vote"), Some(Seat(1).into()));

        let mut bot = Bot::after(&format!("{TRACKED}\n  - {{seat: me, do: track, target: c}}\n  - dawn"), seed);
        assert!(matches!(bot.acts()[..], [Saying::Accuse(suspect, _)] if suspect != Seat(2)));
    }
}

#[test]
fn the_town_believes_a_trackers_report() {
    for seed in 0..20 {
        let seats = "seats: {me: citizen, b: mafia, c: tracker, d: citizen, e: citizen, f: citizen, g: citizen}";
        let mut bot = Bot::after(&format!("{seats}\nsteps: [{{seat: b, do: kill, target: g}}, dawn]"), seed);
        bot.hears(2, &[claim("tracker"), Saying::Followed(Seat(1), Seat(6))]);
        bot.acts();
        assert_eq!(bot.choice("vote"), Some(Seat(1).into()));
    }
}

#[test]
fn a_lone_killer_stabs_every_night_bluffs_and_never_owns_up() {
    let simulation = simulation("mafia", "citizen=5,detective,doctor,serial_killer", "", BotLevel::Smart);
    let mut bluffs = Vec::new();
    for game in 0..60 {
        let played = simulation.play_in_full(game, |game, event| {
            if let SimulationEvent::Said(Remark { seat, saying: Saying::Claim(role), .. }) = event
                && game.state().role(seat).is_hostile()
            {
                bluffs.push(role.to_string());
            }
        });
        let ending = played.game.story().unwrap().ending;
        let stabs =
            ending.deeds.iter().filter(|action| action.ability.as_str() == "stab" && action.class == Class::Valid);
        assert_eq!(stabs.count(), ending.chronicle.iter().filter(|entry| entry.kind.as_str() == "night").count());
    }
    bluffs.sort();
    bluffs.dedup();
    assert_eq!(bluffs, ["citizen", "detective", "doctor"]);
}

#[test]
fn a_detective_who_cleared_a_lone_killer_is_not_taken_for_a_liar() {
    let text = "
options: {reveal: role}
seats: {me: citizen, b: detective, c: serial_killer, d: mafia, e: mafia, f: citizen, g: citizen, h: citizen, i: citizen}
steps: [dawn]";
    let mut bot = Bot::after(text, 0);
    bot.hears(1, &[claim("detective"), Saying::Found(Seat(2), Faction::TOWN)]);
    let (turn, role, ability) = (bot.game.clock().turn, RoleId::CITIZEN, AbilityId::new("vote"));
    bot.send(Seat(5), Command::Act { turn, role, ability, choice: Seat(2).into() });
    bot.end_phase();
    bot.end_phase();
    assert!(matches!(bot.acts()[..], [Saying::Accuse(suspect, _)] if suspect != Seat(1)));
}

#[test]
fn a_swapper_sends_what_is_aimed_at_the_detective_to_the_suspect() {
    for seed in 0..20 {
        let mut bot = Bot::among("swapper detective mafia mafia citizen citizen citizen", "", seed);
        (0..2).for_each(|_| bot.end_phase());
        bot.hears(1, &[claim("detective"), Saying::Found(Seat(3), Faction::MAFIA)]);
        bot.end_phase();
        bot.acts();
        assert_eq!(bot.choice("swap"), Some(Choice::Targets(vec![Seat(1), Seat(3)])));
    }
}

const LIAR: &str = "
seats: {me: mafia, b: detective, c: tracker, d: mafia, e: citizen, f: citizen, g: citizen, h: citizen, i: citizen}
steps:
  - dawn
  - {seat: [me, d], do: kill, target: i}
  - dawn";

#[test]
fn a_liar_shows_the_role_that_it_claims_with_all_that_it_has_said_and_still_kills() {
    for seed in 0..20 {
        let mut bot = Bot::after(LIAR, seed);
        bot.hears(ME.0, &[claim("detective"), Saying::Found(Seat(3), Faction::TOWN)]);
        bot.hears(1, &[claim("detective"), Saying::Found(ME, Faction::MAFIA)]);
        assert!(!bot.acts().contains(&Saying::Found(Seat(1), Faction::MAFIA)), "one invented result a day");
        let (turn, role, ability) = (bot.game.clock().turn, RoleId::CITIZEN, AbilityId::new("vote"));
        bot.send(ME, Command::Cancel { turn, role, ability });
        (0..2).for_each(|_| bot.end_phase());
        assert_eq!(bot.acts(), [Saying::Found(Seat(1), Faction::MAFIA)]);

        let view = bot.game.view(Some(ME));
        let answers: Vec<_> = view.feed.iter().filter(|entry| entry.kind.as_str() == "investigation").collect();
        let about =
            |seat| Vec::from_iter(answers.iter().filter(|it| it.seat(TARGET) == Some(seat)).map(|it| it.flag(MAFIA)));
        assert_eq!(view.hand.as_ref().unwrap().role.as_str(), "detective");
        assert!(about(Seat(1)).contains(&true) && !about(Seat(1)).contains(&false), "{answers:?}");
        assert!(about(Seat(3)).contains(&false) && !about(Seat(3)).contains(&true), "{answers:?}");
        assert!(answers.is_sorted_by(|a, b| a.turn < b.turn), "one answer a night: {answers:?}");

        bot.end_phase();
        bot.acts();
        assert!(bot.choice("kill").is_some());
        assert_eq!(bot.game.assumed(ME).as_str(), "detective");
    }
}

#[test]
fn a_false_tracker_shows_the_visit_on_the_night_of_the_murder() {
    for seed in 0..20 {
        let mut bot = Bot::after(LIAR, seed);
        bot.hears(ME.0, &[claim("tracker")]);
        bot.hears(1, &[claim("detective"), Saying::Found(ME, Faction::MAFIA)]);
        assert_eq!(bot.acts(), [Saying::Followed(Seat(1), Seat(8))]);
        let mut last = bot.game.view(Some(ME)).feed;
        last.retain(|entry| entry.turn == bot.game.clock().turn && entry.kind.as_str() == "tracking");
        let visits = Vec::from_iter(last.iter().map(|entry| (entry.seat(TARGET), entry.seats(VISITED))));
        assert_eq!(visits, [(Some(Seat(1)), vec![Seat(8)])]);
    }
}

#[test]
fn an_heir_learns_of_its_office_behind_its_word_and_uses_it() {
    let seats = "seats: {me: citizen, b: deputy, c: mafia, d: doctor, e: detective, f: teller}";
    let mut bot = Bot::after(seats, 0);
    bot.send(Seat(1), Command::Resign);
    assert_eq!(bot.game.view(Some(ME)).hand.unwrap().envelope, None);
    bot.end_phase();
    bot.acts();
    assert_eq!(bot.choice("inspect"), Some(Choice::Targets(Vec::new())));
}

#[test]
fn a_bot_whose_seat_has_no_word_takes_one() {
    let mut game = scenario("seats: {me: mafia, b: citizen, c: citizen}").run(0).game().clone();
    for command in [Command::OpenEnvelope, Command::CloseEnvelope { play: false, word: None }] {
        game.apply(&Input::Resident(ME, command), 0).unwrap();
    }
    let command = envelope_command(&game.view(Some(ME)), 7).unwrap();
    game.apply(&Input::Resident(ME, command), 0).unwrap();
    assert_eq!(envelope_command(&game.view(Some(ME)), 7), None);
    assert_eq!(BotScreen::read(&game, ME, &word(7)).view.hand.unwrap().role.as_str(), "mafia");
}

#[test]
fn a_bots_pick_shows_to_a_teammate_and_then_follows_theirs() {
    let seats = "seats: {me: mafia, b: mafia, c: citizen, d: citizen, e: citizen, f: citizen, g: citizen}";
    for seed in 0..20 {
        let mut bot = Bot::after(&format!("{seats}\nsteps: [{{seat: b, do: close, word: plum}}, dusk]"), seed);
        let [Saying::Plan(first)] = bot.acts()[..] else { panic!("it proposes a victim") };
        let picks = bot.game.behind_word(Seat(1), "plum").unwrap().prompts.remove(0).picks;
        assert_eq!(picks, [Pick { seat: ME, choice: first.into() }]);

        let (turn, ability, other) =
            (bot.game.clock().turn, AbilityId::new("kill"), Seat(if first.0 == 2 { 3 } else { 2 }));
        let pick =
            |word: &str, choice| Command::ActWithWord { turn, word: word.to_owned(), ability, choice: Some(choice) };
        bot.send(Seat(1), pick("plum", other.into()));
        assert_eq!(bot.acts(), [Saying::Agree(other)]);
        assert_eq!((bot.choice("kill"), bot.acts()), (Some(other.into()), vec![]));

        bot.send(Seat(1), pick("plum", Choice::Abstain));
        bot.acts();
        assert_eq!(bot.choice("kill"), Some(Choice::Abstain));
    }
}

#[test]
fn stored_remarks_stay_readable() {
    let stored = json!([
        {"claim": "seer"}, {"found": [2, "mafia"]}, {"found": [3, "town"]}, {"accuse": [1, "hunch"]}, {"vouch": 4},
        "deny", {"voted": 1}, {"plan": 5}, {"agree": 5},
    ]);
    for saying in stored.as_array().unwrap() {
        let remark = json!({"turn": 2, "seat": 0, "saying": saying});
        assert_eq!(json!(serde_json::from_value::<Remark>(remark.clone()).unwrap()), remark);
    }
}
