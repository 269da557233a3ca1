use alibi_protocol::*;
use alibi_server::Time;

use crate::support::*;

async fn every_view(town: &Town) -> Vec<CityView> {
    let mut views = Vec::new();
    for name in town.people.keys() {
        views.push(town.view(name).await);
    }
    views
}

#[tokio::test]
async fn after_a_crash_the_night_has_its_time_back_and_resolves_once_with_what_was_acknowledged() {
    let mut town = Town::mafia(Half::Night).await;
    for who in ["Bob", "Cy"] {
        town.assume(who, "mafia").await;
        town.act(who, "kill", "Flo").await.unwrap();
    }
    town.site.advance(50).await;
    // The second crash comes before anything has loaded the city.
    town.site.crash(3 * 86_400).await;
    town.site.crash(3600).await;

    town.site.advance(69).await;
    let clock = town.clock().await;
    assert_eq!((clock.turn, clock.deadline), (Turn(0), town.site.services.time.now() + 1000));
    assert_eq!(town.pending("Bob", "kill").await, Some(Seat(5).into()));
    town.site.crash(0).await;
    town.site.advance(1).await;
    town.site.crash(0).await;

    let game = town.game_of("Ann").await;
    assert_eq!((game.clock.turn, game.clock.began), (Turn(1), town.site.services.time.now()));
    let [night] = results(&game, "night")[..] else { panic!("not one night: {:?}", game.feed) };
    assert_eq!(night.seats(FieldId::new("victims")), [Seat(5)]);
}

#[tokio::test]
async fn a_fuse_survives_a_crash_and_gets_its_time_back() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di", "Ed", "Flo", "Gus"]).await;
    let terrorist = RoleId::new("terrorist");
    let edit = |settings: &mut Settings| {
        settings.setup.day_seconds = 3600;
        settings.setup.deal = Deal::List(vec![terrorist.into(), RoleId::new("mafia").into()]);
    };
    town.configure(edit).await.unwrap();
    town.site
        .services
        .cities
        .fix_next_deal(vec![("Bob".to_owned(), terrorist), ("Cy".to_owned(), RoleId::new("mafia"))], Some(1));
    town.request("Ann", Request::Start).await.unwrap();
    town.assume("Bob", "terrorist").await;
    town.act("Bob", "bomb", "Flo").await.unwrap();

    town.site.advance(100).await;
    town.site.crash(1000).await;
    let mut page = town.open("Gus").await;
    town.site.advance(199).await;
    assert!(town.is_alive("Flo").await);
    town.site.advance(1).await;
    assert_eq!(results(page.latest().await.game.as_ref().unwrap(), "bombing").len(), 1);
}

#[tokio::test]
async fn a_countdown_to_the_start_gets_its_time_back_too() {
    let mut town = Town::found(Founding::Quick).await;
    town.site.advance(100).await;
    town.site.crash(1000).await;
    assert_eq!(town.view("Ann").await.lobby.unwrap().registration, Registration::Until(START + 1_300_000));
}

#[tokio::test]
async fn a_snapshot_and_the_rows_after_it_restore_every_view_exactly() {
    let mut town = Town::mafia(Half::Day).await;
    town.end_phase().await;
    town.take_envelope("Bob", "owl").await;
    town.act_behind("Bob", "owl", "kill", "Ann").await.unwrap();
    town.act_sealed("Di", "detective", "investigate", "Bob").await.unwrap();
    crate::snapshots::fidget(&town, 150).await;
    town.site.advance(1).await;
    town.assume("Flo", "detective").await;
    town.speak("Ann", Channel::City, "remember me").await.unwrap();
    let before = every_view(&town).await;

    town.site.crash(0).await;
    assert_eq!(every_view(&town).await, before);
    let replayed =
        town.site.sql("SELECT event FROM journal JOIN snapshots USING (city) WHERE journal.seq > snapshots.seq").await;
    assert!((1..100).contains(&replayed.len()), "{} rows to replay", replayed.len());
}

#[tokio::test]
async fn a_failed_commit_is_told_shown_to_nobody_and_undone_and_spoils_no_other_city() {
    let town = Town::werewolf(Half::Day).await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    let other = services.games.found_city(ann, Founding::Quick, None).await.unwrap();
    let mut page = town.open("Gus").await;
    let before = every_view(&town).await;
    // The journal's row is written before the narrator's line, so this fails half way.
    town.site.refuse_inserts("chat", &format!("NEW.city = '{}'", town.id)).await;

    let vote = town.action("Ann", "vote", "Bob").await;
    let (lost, kept) =
        tokio::join!(town.command("Ann", vote.clone()), services.games.request(ann, &other, Request::AddBot));
    assert_eq!((refused(lost).as_str(), kept), ("problem.not_saved", Ok(())));
    assert_eq!(every_view(&town).await, before);
    assert_eq!(page.frames().await, []);

    town.site.allow_inserts("chat").await;
    town.command("Ann", vote).await.unwrap();
    assert_eq!(page.latest().await.game.as_ref().unwrap().ballots.len(), 1);
}

#[tokio::test]
async fn a_deadline_whose_commit_fails_fires_once_when_the_database_is_back() {
    let town = Town::mafia(Half::Day).await;
    town.site.refuse_commits("journal").await;
    town.site.advance(1000).await;
    town.site.allow_inserts("journal").await;
    town.site.advance(0).await;
    let game = town.game_of("Ann").await;
    assert_eq!((game.clock.turn, game.clock.began), (Turn(1), town.site.services.time.now()));
    assert_eq!(results(&game, "lynch").len(), 1);
}

#[tokio::test]
async fn the_journal_settles_a_race_between_two_servers_and_the_loser_tries_again() {
    let mut town = Town::lobby(Preset::Mafia, &[]).await;
    town.view("Ann").await;
    let first = town.site.services.clone();
    town.site.crash(0).await;
    town.seat("Bob").await;
    first.games.request(&town.people["Ann"], &town.id, Request::AddBot).await.unwrap();
    town.site.crash(0).await;
    assert_eq!(town.names().await, ["Ann", "Bob", "Basil"]);
}

#[tokio::test]
async fn a_request_that_loses_a_race_counts_once_against_a_rate_limit() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let rival = town.on(town.site.second_node().await);
    for _ in 0..10 {
        rival.request("Ann", Request::AddBot).await.unwrap();
        town.speak("Ann", Channel::City, "hello").await.unwrap();
    }
    assert_eq!(refused(town.speak("Ann", Channel::City, "more").await), "problem.too_many_lines");
    assert_eq!(said(&town.view("Ann").await, Channel::City).len(), 10);
}

#[tokio::test]
async fn a_snapshot_of_another_version_is_not_misread() {
    let mut town = Town::mafia(Half::Day).await;
    town.site.sql("UPDATE snapshots SET version = 999").await;
    town.site.crash(0).await;
    town.site.advance(1000).await;
    assert_eq!(refused(town.command("Ann", Command::Resign).await), "problem.not_read");
    assert_eq!(town.site.services.directory.home(&town.people["Ann"]).await.unwrap().mine.len(), 1);
}

#[tokio::test]
async fn an_idle_city_leaves_memory_unless_it_is_watched_and_its_deadline_still_fires() {
    let town = Town::mafia(Half::Day).await;
    let page = town.open("Ann").await;
    town.site.advance(61).await;
    assert_eq!(town.site.services.cities.in_memory(), 1);
    drop(page);
    town.site.advance(1).await;
    assert_eq!(town.site.services.cities.in_memory(), 0);
    town.site.advance(250).await;
    assert_eq!(town.clock().await.began, START + 300_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_request_is_lost_while_a_city_leaves_memory() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    for _ in 0..50 {
        let site = town.site.clone();
        let leaving = tokio::spawn(async move { site.advance(61).await });
        town.request("Ann", Request::AddBot).await.unwrap();
        leaving.await.unwrap();
    }
    assert_eq!(town.names().await.len(), 51);
}

#[tokio::test]
async fn on_the_real_clock_the_sweeper_fires_a_deadline_unasked_and_closing_ends_every_page() {
    let mut town = Town::found(Founding::Quick).await;
    town.site.advance(299).await;
    town.site.reopen(Time::real(), true).await;

    let mut page = Page::open(&town, &town.site.stranger().await, false).await;
    while page.view.lobby.as_ref().unwrap().registration != Registration::Lapsed {
        let Some(Frame::Changes { changes, .. }) = page.watch.next().await else { panic!("no change came") };
        changes.into_iter().for_each(|change| page.view.apply(change));
    }
    town.site.services.close().await;
    assert_eq!(page.watch.next().await, None);
    assert_eq!(refused(town.request("Ann", Request::AddBot).await), "problem.closing");
}
