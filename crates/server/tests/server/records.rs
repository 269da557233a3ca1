use alibi_protocol::*;

use crate::support::*;

/// Ann, Bob and Cy start a new game, with these many bots, in which `mafioso` is the only one.
async fn start(town: &mut Town, mafioso: &str, bots: usize) {
    let founding = Founding::City { name: "Again".to_owned(), preset: Preset::Mafia, unlisted: false };
    town.id = town.site.services.games.found_city(&town.people["Ann"], founding, None).await.unwrap();
    for who in ["Bob", "Cy"] {
        town.request(who, Request::Join).await.unwrap();
    }
    for _ in 0..bots {
        town.request("Ann", Request::AddBot).await.unwrap();
    }
    town.site.services.cities.fix_next_deal(vec![(mafioso.to_owned(), RoleId::new("mafia"))], None);
    town.request("Ann", Request::Start).await.unwrap();
}

async fn play(town: &mut Town, mafioso: &str, resigns: &str, bots: usize) {
    start(town, mafioso, bots).await;
    town.command(resigns, Command::Resign).await.unwrap();
    town.site.advance(1).await;
}

async fn records(town: &Town, who: &str) -> Records {
    town.site.services.replays.records(&town.people[who]).await.unwrap()
}

fn score(wins: u32, games: u32) -> Score {
    Score { games, wins }
}

#[tokio::test]
async fn wins_are_counted_by_role_and_team_with_regulars_and_bots_apart() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    play(&mut town, "Ann", "Bob", 0).await;
    play(&mut town, "Bob", "Bob", 0).await;
    assert_eq!(records(&town, "Ann").await.people.regulars, []);
    play(&mut town, "Bob", "Cy", 0).await;
    play(&mut town, "Cy", "Cy", 1).await;

    let Records { people, bots } = records(&town, "Ann").await;
    assert_eq!(people.all, score(2, 3));
    assert_eq!(people.teams, [(Faction::TOWN, score(1, 2)), (Faction::MAFIA, score(1, 1))]);
    assert_eq!(people.roles, [(RoleId::CITIZEN, score(1, 2)), (RoleId::new("mafia"), score(1, 1))]);
    let regular = |name: &str, together, against| Regular { name: name.to_owned(), face: None, together, against };
    assert_eq!(people.regulars, [regular("Bob", score(0, 0), score(2, 3)), regular("Cy", score(1, 2), score(1, 1))]);
    assert_eq!(people.latest.iter().map(|game| game.won).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!((bots.all, &bots.latest[0].city), (score(1, 1), &Some(town.id.clone())));
    assert_eq!(town.site.services.replays.records(&town.site.stranger().await).await, Ok(Records::default()));
}

#[tokio::test]
async fn no_figure_moves_until_the_game_is_over_not_even_for_the_dead() {
    let town = Town::mafia(Half::Day).await;
    town.command("Bob", Command::Resign).await.unwrap();
    town.end_phase().await;
    assert_eq!(records(&town, "Bob").await, Records::default());
    town.command("Cy", Command::Resign).await.unwrap();
    assert_eq!(records(&town, "Bob").await.people.all, score(0, 1));
}

#[tokio::test]
async fn a_game_ends_together_with_its_results_or_not_at_all() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    start(&mut town, "Bob", 0).await;
    town.site.refuse_inserts("results", "TRUE").await;
    assert_eq!(refused(town.command("Bob", Command::Resign).await), "problem.not_saved");
    assert_eq!(town.game_of("Ann").await.ending, None);
    town.site.allow_inserts("results").await;
    town.command("Bob", Command::Resign).await.unwrap();
    town.site.crash(0).await;
    assert!(town.game_of("Ann").await.ending.is_some());
    assert_eq!(records(&town, "Ann").await.people.all, score(1, 1));
}

#[tokio::test]
async fn a_guest_who_registers_keeps_their_record() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    play(&mut town, "Bob", "Cy", 0).await;
    let token = town.site.services.accounts.register(&town.people["Bob"], "Robert", PASSWORD).await.unwrap();
    town.people.insert("Robert", town.site.holder(&token).await);
    assert_eq!(records(&town, "Robert").await.people.roles, [(RoleId::new("mafia"), score(1, 1))]);
}

#[tokio::test]
async fn a_stopped_game_has_a_replay_and_counts_for_nobody() {
    let town = Town::mafia(Half::Day).await;
    town.request("Ann", Request::Steer(ClockControl::Stop)).await.unwrap();
    let (replay, _) =
        town.site.services.replays.replay(&town.people["Bob"], &ReplayAccess::City(town.id.clone())).await.unwrap();
    assert_eq!((replay.story.ending.winner, replay.story.parts.len()), (None, 1));
    assert_eq!(records(&town, "Bob").await, Records::default());
}

#[tokio::test]
async fn a_host_who_deletes_the_city_deletes_its_link_but_not_their_loss() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    play(&mut town, "Bob", "Cy", 0).await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    services.replays.share_replay(ann, &town.id, true).await.unwrap();
    services.games.delete_city(ann, &town.id, "Again".to_owned()).await.unwrap();
    assert_eq!(town.site.sql("SELECT token FROM replay_links").await, [""; 0]);
    let ledger = records(&town, "Ann").await.people;
    assert_eq!((ledger.all, &ledger.latest[0].city), (score(0, 1), &None));
}

/// Bob and Cy are rival killers. Either they are the last two, or Bob is left with one Citizen.
async fn play_loners(town: &mut Town, draw: bool) {
    let founding = Founding::City { name: "Again".to_owned(), preset: Preset::Mafia, unlisted: false };
    town.id = town.site.services.games.found_city(&town.people["Ann"], founding, None).await.unwrap();
    for who in ["Bob", "Cy", "Di", "Ed"] {
        town.request(who, Request::Join).await.unwrap();
    }
    town.site
        .services
        .cities
        .fix_next_deal(["Bob", "Cy"].map(|name| (name.to_owned(), RoleId::new("serial_killer"))).into(), None);
    town.request("Ann", Request::Start).await.unwrap();
    for who in ["Ann", "Di", if draw { "Ed" } else { "Cy" }] {
        town.command(who, Command::Resign).await.unwrap();
    }
    town.site.advance(1).await;
}

#[tokio::test]
async fn a_loner_wins_alone_a_draw_is_won_by_nobody_and_two_loners_are_never_together() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di", "Ed"]).await;
    for (draw, winner) in [(false, Winner::new("serial_killer")), (true, Winner::DRAW), (true, Winner::DRAW)] {
        play_loners(&mut town, draw).await;
        let home = town.site.services.directory.home(&town.people["Bob"]).await.unwrap();
        assert_eq!(home.mine.iter().find(|card| card.id == town.id).unwrap().standing, CityStatus::Over { winner });
    }
    let bob = records(&town, "Bob").await.people;
    assert_eq!(bob.teams, [(Faction::LONER, score(1, 3))]);
    assert!(bob.regulars.contains(&Regular {
        name: "Cy".to_owned(),
        face: None,
        together: score(0, 0),
        against: score(1, 3)
    }));
    assert_eq!(records(&town, "Cy").await.people.teams, [(Faction::LONER, score(0, 3))]);
    let ann = records(&town, "Ann").await.people;
    assert!(ann.regulars.contains(&Regular {
        name: "Di".to_owned(),
        face: None,
        together: score(0, 3),
        against: score(0, 0)
    }));
}
