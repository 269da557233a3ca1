//! The time to aim, which follows every death in a live city that could hold a Hunter.

use alibi_protocol::*;

use crate::support::*;

const HUNTERS: [&str; 7] = ["citizen", "mafia", "mafia", "hunter", "hunter", "citizen", "citizen"];

/// The city has just lynched `victim`.
async fn lynched(victim: &str, edit: impl FnOnce(&mut Setup)) -> Town {
    let town = Town::of(HUNTERS, edit).await;
    town.act("Ann", "vote", victim).await.unwrap();
    town.end_phase().await;
    assert_eq!(town.clock().await.phase, Phase::Aim);
    town
}

#[tokio::test]
async fn one_shot_leads_to_another_across_a_restart_and_night_falls_once() {
    let mut town = lynched("Di", |_| ()).await;
    town.speak("Di", Channel::Dead, "!aim Ed").await.unwrap();
    assert_eq!(refused(town.speak("Ann", Channel::City, "!vote Bob").await), "refusal.last_aim");
    town.site.crash(600).await;
    assert_eq!(town.clock().await.deadline - town.site.services.time.now(), 12_000);
    town.end_phase().await;
    town.reply_to("Ed", "!aim Bob").await;
    town.end_phase().await;
    town.end_phase().await;
    assert_eq!(
        town.told("Ann").await.join(" "),
        "day_opens lynch night_opens aim_opens further_death aim_opens further_death aim_opens"
    );
    let game = town.game_of("Ann").await;
    assert_eq!(game.alive, [true, false, true, false, false, true, true]);
    assert_eq!((game.clock.phase, game.clock.deadline - town.site.services.time.now()), (Phase::Night, 120_000));
}

#[tokio::test]
async fn a_hunter_and_a_citizen_aim_with_the_same_replies_and_frames() {
    let mut transcripts = Vec::new();
    for role in ["hunter", "citizen"] {
        let town = Town::of(["citizen", "mafia", "mafia", role, "hunter", "citizen", "citizen"], |_| ()).await;
        town.act("Ann", "vote", "Di").await.unwrap();
        town.end_phase().await;
        let (mut own, mut other) = (town.open("Di").await, town.open("Ann").await);
        let home = town.site.services.directory.home(&town.people["Di"]).await.unwrap();
        assert!(matches!(home.mine[0].standing, CityStatus::Running { to_act: true, .. }));
        transcripts.push((town.type_in("Di", None, "!aim Bob").await.unwrap(), own.frames().await));
        assert_eq!(other.frames().await, []);
    }
    assert_eq!(transcripts[0], transcripts[1]);
}

#[tokio::test]
async fn the_host_can_pause_it_but_not_move_its_end() {
    let town = lynched("Di", |_| ()).await;
    let steer = async |control| town.request("Ann", Request::Steer(control)).await;
    for control in [ClockControl::EndPhase { turn: Turn(1) }, ClockControl::Extend { turn: Turn(1), minutes: 5 }] {
        assert_eq!(refused(steer(control).await), "refusal.last_aim");
    }
    steer(ClockControl::Pause).await.unwrap();
    town.site.advance(60).await;
    steer(ClockControl::Resume).await.unwrap();
    town.site.advance(11).await;
    assert_eq!(town.clock().await.phase, Phase::Aim);
    town.site.advance(1).await;
    assert_eq!(town.clock().await.deadline - town.site.services.time.now(), 120_000);
    assert_eq!(town.told("Ann").await.iter().filter(|key| *key == "aim_opens").count(), 1);
}

#[tokio::test]
async fn it_lifts_no_silence() {
    let town = Town::of(["citizen", "silencer", "citizen", "hunter", "citizen", "citizen", "citizen"], |setup| {
        openly(setup);
        (setup.options.first_phase, setup.options.night_talk) = (Half::Night, false);
    })
    .await;
    town.act("Bob", "silence", "Ann").await.unwrap();
    town.act("Bob", "kill", "Gus").await.unwrap();
    town.end_phase().await;
    assert_eq!(town.told("Ann").await, ["night_opens", "silence", "day_mourns", "aim_opens"]);
    assert_eq!(refused(town.speak("Ann", Channel::City, "quick").await), "refusal.silenced");
    town.end_phase().await;
    town.act("Ann", "vote", "Flo").await.unwrap();
    town.end_phase().await;
    assert_eq!(town.clock().await.phase, Phase::Aim);
    assert_eq!(refused(town.speak("Ed", Channel::City, "quick").await), "refusal.city_sleeps");
}

#[tokio::test]
async fn a_slow_city_is_reminded_of_the_night_once_the_dying_have_aimed() {
    let mut town = Town::of(HUNTERS, |setup| (setup.day_seconds, setup.night_seconds) = (3600, 3600)).await;
    town.reach("Ann").await;
    town.act("Ann", "vote", "Di").await.unwrap();
    town.site.advance(0).await;
    town.site.pushes.take();
    town.end_phase().await;
    town.site.advance(1).await;
    assert_eq!(town.site.pushes.titles(), [""; 0]);
    town.site.crash(0).await;
    town.end_phase().await;
    town.site.advance(120).await;
    assert_eq!(town.site.pushes.titles(), ["Testville: Night 1"]);
}

#[tokio::test]
async fn a_forged_death_has_its_time_to_aim_in_the_chat_and_an_undone_one_has_none() {
    let town = lynched("Flo", |_| ()).await;
    town.end_phase().await;
    town.end_phase().await;
    assert_eq!(town.told("Ed").await.join(" "), "day_opens lynch night_opens aim_opens night day_opens");
    let game = town.game_of("Ed").await;
    for (kind, field, value) in
        [("lynch", "victim", Value::Seat(None)), ("night", "victims", Value::Seats(vec![Seat(5)]))]
    {
        let old = results(&game, kind)[0].clone();
        let mut new = old.clone();
        new.fields.insert(FieldId::new(field), value);
        town.command("Ed", Command::Forge { role: RoleId::CITIZEN, forgery: Forgery::Edit { old, new } })
            .await
            .unwrap();
    }
    assert_eq!(town.told("Ed").await.join(" "), "day_opens lynch night_opens night day_opens aim_opens");
}
