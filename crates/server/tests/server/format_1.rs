//! The cities of the site that was stored in format 1. The browser tests go through all the rest of it.

use std::path::Path;

use alibi_protocol::*;
use alibi_store::{RestoreOptions, restore};
use serde_json::Value;

use crate::database::Database;
use crate::support::*;

/// One of its cities, with these of its people.
async fn stored(city: &str, names: &[&'static str]) -> Town {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../end2end/stored/1");
    let memory: Value = serde_json::from_slice(&std::fs::read(folder.join("memory.json")).unwrap()).unwrap();
    let database = Database::empty().await;
    restore(&database.url, &folder.join("site.backup"), RestoreOptions::default()).await.unwrap();
    let site = Site::on(database, memory["now"].as_i64().unwrap()).await;
    let mut town = Town { site, id: CityId(memory["cities"][city].as_str().unwrap().to_owned()), people: [].into() };
    for &name in names {
        let (_, token) = memory["cookies"][name].as_str().unwrap().split_once('=').unwrap();
        town.people.insert(name, town.site.holder(token).await);
    }
    town
}

async fn version(town: &Town) -> String {
    town.site.sql(&format!("SELECT CAST(version AS TEXT) FROM snapshots WHERE city = '{}'", town.id)).await.concat()
}

#[tokio::test]
async fn a_game_in_flight_replays_its_rows_is_stored_anew_by_its_next_commit_and_plays_on() {
    let mut town = stored("mafia", &["Ann", "Bob", "Cy"]).await;
    let before = town.game_of("Cy").await;
    assert_eq!(before.rulebook.options.cover_votes, CoverVotes::Void);
    assert_eq!(town.pending("Cy", "investigate").await, Some(Seat(7).into()));
    assert!(before.hand.as_ref().unwrap().needs_word);
    assert_eq!(version(&town).await, "1");

    town.command("Cy", Command::TakeWord { word: "owl".to_owned() }).await.unwrap();
    assert_eq!(version(&town).await, "2");
    let views = [town.view("Bob").await, town.view("Cy").await];
    town.site.crash(0).await;
    assert_eq!([town.view("Bob").await, town.view("Cy").await], views);
    let mut page = town.open("Cy").await;
    page.give("owl").await;
    assert_eq!(page.behind().await.role, RoleId::new("detective"));
    town.end_phase().await;
    assert_eq!(results(&town.game_of("Cy").await, "investigation").len(), results(&before, "investigation").len() + 1);
}

#[tokio::test]
async fn an_open_page_gets_past_an_alibi_that_a_node_of_the_earlier_release_has_built() {
    let town = stored("mafia", &["Ann", "Cy"]).await;
    let mut page = town.open("Cy").await;
    let next = format!("(SELECT MAX(seq) FROM journal WHERE city = '{}')", town.id);
    let (id, event) = (&town.id, r#"{"played":{"resident":[5,"build_alibi"]}}"#);
    town.site
        .sql(&format!("INSERT INTO journal (city, seq, happened, event) VALUES ('{id}', {next} + 1, 0, '{event}')"))
        .await;
    town.site.sql(&format!("UPDATE snapshots SET seq = {next} WHERE city = '{id}'")).await;
    town.speak("Ann", Channel::City, "still here").await.unwrap();
    assert_eq!(said(page.latest().await, Channel::City).last().unwrap(), "Ann: still here");
}

#[tokio::test]
async fn a_lobby_a_saved_set_up_and_the_cards_open_and_a_new_game_counts_every_vote() {
    let town = stored("lobby", &["Ann", "Bob"]).await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    assert_eq!(
        services.lobbies.saved_setups(ann).await.unwrap()[0].settings.setup.options.cover_votes,
        CoverVotes::Count
    );
    let cards = services.directory.home(ann).await.unwrap().mine;
    assert_eq!(cards.iter().filter(|card| matches!(card.standing, CityStatus::Over { .. })).count(), 1);
    assert_eq!(town.names().await, ["Ann", "Bob", "Basil"]);
    town.request("Ann", Request::Start).await.unwrap();
    assert_eq!(town.game_of("Bob").await.rulebook.options.cover_votes, CoverVotes::Count);
}

#[tokio::test]
async fn a_guided_game_goes_on_to_the_lesson_of_the_word() {
    let mut town = stored("guided", &["Pupil"]).await;
    town.people.insert("Ann", town.people["Pupil"].clone());
    town.command("Ann", Command::TakeWord { word: "owl".to_owned() }).await.unwrap();
    for line in ["!abstain", "!investigate Pupil"] {
        town.type_in("Ann", None, line).await.unwrap();
        town.end_phase().await;
    }
    town.assume("Ann", "doctor").await;
    let mut page = town.open("Ann").await;
    assert_eq!(page.view.header.lesson.unwrap().step, LessonStep::Word);
    page.give("owl").await;
    assert_eq!(page.view.header.lesson.unwrap().step, LessonStep::Done);
}
