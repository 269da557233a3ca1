use alibi_protocol::*;
use alibi_store::ListQuery;

use crate::reminders::slow_game;
use crate::support::*;

/// A day with 200 seconds left and a vote after its snapshot, which no node has in memory once `harm` is done.
async fn harmed(harm: &str) -> Town {
    let mut town = Town::mafia(Half::Day).await;
    town.site.advance(100).await;
    town.act("Ann", "vote", "Bob").await.unwrap();
    town.act("Flo", "vote", "Bob").await.unwrap();
    town.site.sql("CREATE TABLE spare AS SELECT * FROM snapshots").await;
    town.site.sql(harm).await;
    town.site.crash(0).await;
    town
}

async fn damaged(town: &Town) -> Vec<String> {
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    let rows =
        services.admin_cities.all_cities(ann, &ListQuery::default().with("stage", "damaged")).await.unwrap().rows;
    assert_eq!(services.admin_site.dashboard(ann).await.unwrap().counts.damaged, i64::try_from(rows.len()).unwrap());
    rows.into_iter().filter(|row| row.damaged && !row.overdue).map(|row| row.card.name).collect()
}

#[tokio::test]
async fn a_damaged_city_alone_is_set_aside_and_never_woken_again() {
    let after_snapshot = "seq = (SELECT seq + 1 FROM snapshots)";
    for harm in [
        "UPDATE snapshots SET state = substr(state, 1, 100)",
        "DELETE FROM snapshots",
        &format!("UPDATE journal SET event = '[]' WHERE {after_snapshot}"),
        &format!("DELETE FROM journal WHERE {after_snapshot}"),
        "UPDATE snapshots SET state = ''; UPDATE cities SET card = '{'",
        // It can be read, and makes the rules panic.
        r#"UPDATE snapshots SET state = replace(state, '"phones":[', '"phones":[],"lost":[')"#,
    ] {
        let town = harmed(harm).await;
        let (services, ann) = (&town.site.services, &town.people["Ann"]);
        let other = services.games.found_city(ann, Founding::Quick, None).await.unwrap();
        town.site.advance(301).await;

        assert_eq!(damaged(&town).await, ["Testville"], "{harm}");
        assert_eq!(town.site.sql("SELECT id FROM cities WHERE due IS NOT NULL").await, [""; 0]);
        assert_eq!(refused(town.command("Bob", Command::Resign).await), "problem.city_damaged");
        assert_eq!(refused(services.feeds.watch(ann, &town.id, false).await.map(drop)), "problem.city_damaged");
        let mine = services.directory.home(ann).await.unwrap().mine;
        assert!(mine.iter().any(|card| card.id == other));
        assert!(mine.iter().all(|card| card.id == other || card.standing == CityStatus::SetAside), "{mine:?}");
        assert_eq!(services.admin_site.metrics().await.unwrap().damaged, 1);
        let lobby = services.games.city_view(ann, &other, false).await.unwrap().lobby.unwrap();
        assert_eq!(lobby.registration, Registration::Lapsed);
    }
}

#[tokio::test]
async fn once_mended_it_goes_on_with_the_time_that_it_had_left() {
    let mut town = harmed("UPDATE snapshots SET state = '{}'").await;
    assert_eq!(refused(town.command("Bob", Command::Resign).await), "problem.city_damaged");
    town.site.advance(1000).await;
    assert_eq!(
        refused(town.site.services.admin_cities.retry_city(&town.people["Ann"], &town.id).await),
        "problem.still_damaged"
    );
    town.site.crash(5000).await;
    assert_eq!(damaged(&town).await, ["Testville"]);

    town.site.sql("UPDATE snapshots SET state = (SELECT state FROM spare)").await;
    refused(town.site.services.admin_cities.retry_city(&town.people["Bob"], &town.id).await);
    town.site.services.admin_cities.retry_city(&town.people["Ann"], &town.id).await.unwrap();
    assert_eq!(damaged(&town).await, [""; 0]);
    let mut page = town.open("Gus").await;
    town.site.advance(199).await;
    assert!(town.is_alive("Bob").await);
    town.site.advance(1).await;
    assert_eq!(results(page.latest().await.game.as_ref().unwrap(), "lynch").len(), 1);
    assert!(!town.is_alive("Bob").await);
}

#[tokio::test]
async fn an_admin_deletes_it_by_name() {
    let town = harmed("UPDATE snapshots SET state = '{}'").await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    town.site.advance(200).await;
    assert_eq!(
        refused(services.admin_cities.delete_any_city(ann, &town.id, "Other").await),
        "problem.admin.not_the_name"
    );
    services.admin_cities.delete_any_city(ann, &town.id, "Testville").await.unwrap();
    assert_eq!(refused(services.games.city_view(ann, &town.id, false).await), "problem.no_such_city");
    assert_eq!(town.site.deeds().await, ["city_deleted"]);
}

#[tokio::test]
async fn a_damaged_line_of_chat_is_only_left_out() {
    let town = harmed("UPDATE chat SET line = '?' WHERE line LIKE '%notice.started%'").await;
    assert_eq!(town.pending("Flo", "vote").await, Some(Seat(1).into()));
    assert_eq!(damaged(&town).await, [""; 0]);
}

#[tokio::test]
async fn a_home_page_that_finds_the_damage_shows_no_countdown() {
    let town = harmed("UPDATE snapshots SET state = '{}'").await;
    assert_eq!(
        town.site.services.directory.home(&town.people["Bob"]).await.unwrap().mine[0].standing,
        CityStatus::SetAside
    );
}

#[tokio::test]
async fn its_reminders_wait_until_it_is_mended() {
    let mut town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    town.site.push_to(&town.people["Ann"], "Ann").await;
    town.site.sql("CREATE TABLE spare AS SELECT * FROM snapshots; UPDATE snapshots SET state = '{}'").await;
    town.site.crash(0).await;
    town.site.advance(3600).await;
    assert_eq!((damaged(&town).await.len(), town.site.pushes.titles().len()), (1, 0));

    town.site.sql("UPDATE snapshots SET state = (SELECT state FROM spare)").await;
    town.site.services.admin_cities.retry_city(&town.people["Ann"], &town.id).await.unwrap();
    town.site.advance(5 * 3600).await;
    assert_eq!(town.site.pushes.titles(), ["Testville: the game has begun", "Testville: one hour left"]);
}

#[tokio::test]
async fn a_damaged_reminder_holds_up_no_other() {
    let town = slow_game(MAFIA).await;
    town.site.push_to(&town.people["Ann"], "Ann").await;
    town.site.sql("INSERT INTO tidings (id, tiding, due, stale) SELECT 'bad', '?', 0, MAX(stale) FROM tidings").await;
    town.site.advance(0).await;
    assert_eq!(town.site.pushes.titles(), ["Testville: the game has begun"]);
    let due = town.site.sql("SELECT id FROM tidings WHERE id = 'bad' AND due IS NOT NULL").await;
    assert!(due.is_empty(), "it would take a place in every round");
}
