//! Runoffs, trials, and days that a majority ends.

use alibi_protocol::*;
use alibi_server::calendar::written;

use crate::calendars::schedule;
use crate::support::*;

const PLAIN: [&str; 7] = ["citizen", "mafia", "mafia", "mayor", "citizen", "citizen", "citizen"];

async fn by_trial(edit: impl FnOnce(&mut Setup)) -> Town {
    Town::of(PLAIN, |setup| {
        (setup.options.day_ends, setup.options.ties) = (DayEnds::Trial, Ties::Runoff);
        edit(setup);
    })
    .await
}

#[tokio::test]
async fn a_day_goes_through_a_runoff_a_defence_and_a_verdict_with_a_restart_in_each() {
    let mut town = by_trial(openly).await;
    town.reply_to("Ann", "!vote Bob").await;
    town.reply_to("Bob", "!vote Ann").await;
    assert_eq!(refused(town.speak("Ann", Channel::City, "!guilty").await), "problem.no_verdict");
    let next = async |town: &mut Town, stage| {
        town.end_phase().await;
        let clock = town.clock().await;
        assert_eq!((clock.turn, clock.stage, clock.deadline - clock.began), (Turn(0), stage, 75_000));
        town.site.crash(0).await;
        assert_eq!(town.clock().await, clock);
    };
    next(&mut town, Stage::Runoff).await;
    assert_eq!(refused(town.speak("Ann", Channel::City, "!vote Cy").await), "refusal.not_on_ballot");
    town.reply_to("Ann", "!vote Bob").await;

    next(&mut town, Stage::Defence(Seat(1))).await;
    assert_eq!(refused(town.speak("Ann", Channel::City, "liar").await), "refusal.defence");
    town.speak("Bob", Channel::City, "I am harmless").await.unwrap();
    town.speak("Cy", Channel::Team, "good luck").await.unwrap();

    next(&mut town, Stage::Verdict(Seat(1))).await;
    assert_eq!(town.reply_to("Cy", "!not guilty").await, "You find Bob not guilty.");
    assert_eq!(refused(town.speak("Cy", Channel::Team, "!guilty").await), "problem.public_command");
    town.reply_to("Di", "!declare").await;
    assert_eq!(town.reply_to("Di", "!guilty").await, "You find Bob guilty.");
    assert_eq!(town.last_said().await, "Di finds Bob guilty.");
    let count: Vec<_> = town.speak("Ed", Channel::City, "!votes").await.unwrap().iter().map(say).collect();
    assert_eq!(count, ["Guilty (2): Di", "Not guilty (1): Cy"]);
    town.end_phase().await;
    assert!(!town.is_alive("Bob").await);
    assert_eq!(
        town.told("Ann").await.join(" "),
        "day_opens voted voted runoff voted trial verdict_opens voted_not_guilty unmasking voted_guilty lynch \
         night_opens"
    );
}

#[tokio::test]
async fn the_host_pauses_extends_and_ends_one_stage_at_a_time() {
    let town = by_trial(openly).await;
    let steer = async |control| town.request("Ann", Request::Steer(control)).await.unwrap();
    town.act("Ann", "vote", "Bob").await.unwrap();
    town.end_phase().await;
    let defence = town.clock().await;
    steer(ClockControl::Pause).await;
    town.site.advance(100).await;
    steer(ClockControl::Resume).await;
    steer(ClockControl::Extend { turn: Turn(0), minutes: 5 }).await;
    let clock = town.clock().await;
    assert_eq!((clock.stage, clock.deadline), (defence.stage, defence.deadline + 400_000));
    steer(ClockControl::EndPhase { turn: Turn(0) }).await;
    town.site.advance(limits::NOTICE_SECONDS.into()).await;
    assert_eq!(town.clock().await.stage, Stage::Verdict(Seat(1)));
}

#[tokio::test]
async fn each_stage_of_a_slow_day_has_its_own_reminder_and_the_home_page_asks_only_for_a_vote() {
    let town = by_trial(|setup| (setup.day_seconds, setup.night_seconds) = (4 * 3600, 4 * 3600)).await;
    let to_act = async || {
        let standing = town.site.services.directory.home(&town.people["Ann"]).await.unwrap().mine[0].standing;
        matches!(standing, CityStatus::Running { to_act: true, .. })
    };
    town.reach("Ann").await;
    town.site.advance(0).await;
    town.act("Ann", "vote", "Bob").await.unwrap();
    town.site.pushes.take();
    for (title, asks) in [("a trial on day 1", false), ("the verdict of day 1", true), ("Night 1", false)] {
        town.end_phase().await;
        town.site.advance(120).await;
        let mut titles = town.site.pushes.titles();
        titles.retain(|title| !title.contains("one hour left"));
        assert_eq!((titles, to_act().await), (vec![format!("Testville: {title}")], asks));
    }
}

#[tokio::test]
async fn a_forged_trial_brings_its_verdict_into_the_chat_and_a_deleted_one_takes_it_away() {
    let town = by_trial(|_| ()).await;
    town.act("Ann", "vote", "Bob").await.unwrap();
    for _ in 0..5 {
        town.end_phase().await;
    }
    let told = town.told("Ann").await.join(" ");
    assert_eq!(told, "day_opens trial verdict_opens lynch night_opens night day_opens lynch night_opens");
    let trial = results(&town.game_of("Ann").await, "trial")[0].clone();
    for forgery in [Forgery::Add(Entry { turn: Turn(2), ..trial.clone() }), Forgery::Delete(trial)] {
        town.command("Ed", Command::Forge { role: RoleId::CITIZEN, forgery }).await.unwrap();
    }
    let told = town.told("Ed").await.join(" ");
    assert_eq!(told, "day_opens lynch night_opens night day_opens trial verdict_opens lynch night_opens");
}

#[tokio::test]
async fn the_deciding_vote_is_told_before_the_lynch_and_a_schedule_keeps_its_dawn() {
    let town = Town::of(PLAIN, |setup| {
        openly(setup);
        setup.options.day_ends = DayEnds::Majority;
        // It is Tuesday, 22:13.
        setup.schedule = Some(schedule("UTC", &["9-23"], "mon-sun"));
    })
    .await;
    town.reply_to("Gus", "!vote Cy").await;
    for who in ["Ann", "Ed", "Flo", "Gus"] {
        town.reply_to(who, "!vote Bob").await;
    }
    assert_eq!(town.told("Ann").await.join(" "), "day_opens voted voted voted voted voted lynch night_opens");
    assert!(town.narration().await.contains(&"Gus votes for Bob.".to_owned()));
    let night = town.clock().await;
    assert_eq!((night.phase, written(night.deadline, "UTC", "%a %H:%M").as_str()), (Phase::Night, "Wed 09:00"));
}

#[tokio::test]
async fn bots_keep_quiet_in_anothers_defence_and_take_part_in_every_stage() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    town.request("Ann", Request::FillWithBots { residents: 7 }).await.unwrap();
    let by_trial = |settings: &mut Settings| {
        openly(&mut settings.setup);
        let options = &mut settings.setup.options;
        (options.day_ends, options.ties, options.must_lynch) = (DayEnds::Trial, Ties::Random, true);
    };
    town.configure(by_trial).await.unwrap();
    town.site.services.cities.fix_next_deal(vec![("Bob".to_owned(), RoleId::new("mafia"))], Some(7));
    town.request("Ann", Request::Start).await.unwrap();
    town.site.advance(30).await;
    town.end_phase().await;
    let Stage::Defence(accused) = town.clock().await.stage else { panic!("nobody was accused") };
    let before = said(&town.view("Ann").await, Channel::City).len();
    town.site.advance(30).await;
    let view = town.view("Ann").await;
    let name = &view.residents[accused.index()].name;
    assert!(said(&view, Channel::City)[before..].iter().all(|line| line.starts_with(name)));
    assert_eq!(view.game.unwrap().ready.len(), 5);
    town.end_phase().await;
    town.site.advance(30).await;
    let game = town.game_of("Ann").await;
    assert_eq!((game.clock.stage, game.ready.len()), (Stage::Verdict(accused), 5));
    assert!(game.ballots.iter().map(Ballot::votes).sum::<usize>() >= 4);
}
