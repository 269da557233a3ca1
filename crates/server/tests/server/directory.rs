use alibi_protocol::*;
use alibi_server::Caller;

use crate::support::*;

const DAY: u64 = 86_400;

async fn search(site: &Site, caller: &Caller, words: &str, mine: bool, page: usize) -> Directory {
    site.services.directory.directory(caller, &Search { words: words.to_owned(), mine, page }).await.unwrap()
}

async fn found(site: &Site, host: &Caller, name: &str) -> CityId {
    site.advance(1).await;
    site.services
        .games
        .found_city(host, Founding::City { name: name.to_owned(), preset: Preset::Mafia, unlisted: false }, None)
        .await
        .unwrap()
}

fn names(directory: &Directory) -> Vec<&str> {
    directory.cards.iter().map(|card| card.name.as_str()).collect()
}

#[tokio::test]
async fn a_search_reads_names_hosts_and_descriptions_as_people_type_them() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    town.configure(|settings| settings.description = "For the third floor".into()).await.unwrap();
    let (site, zeljko) = (&town.site, town.site.user("Željko").await);
    found(site, &zeljko, "Café 100%").await;
    found(site, &zeljko, "Ann’s rivals").await;
    let cases: [(&str, &[&str]); 8] = [
        ("CAFE", &["Café 100%"]),
        (" floor  ann ", &["Testville"]),
        ("zeljko", &["Ann’s rivals", "Café 100%"]),
        ("ann's", &["Ann’s rivals"]),
        ("%", &["Café 100%"]),
        ("_", &[]),
        ("!", &[]),
        ("' OR 1=1 --", &[]),
    ];
    for (words, expected) in cases {
        assert_eq!(names(&search(site, &site.stranger().await, words, false, 0).await), expected, "{words:?}");
    }
}

#[tokio::test]
async fn a_search_matches_letters_as_a_command_does() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    for name in ["Strauß", "Strauss Hill", "Søren", "Æsa", "Łódź", "Οδυσσεύς"] {
        found(&site, &ann, name).await;
    }
    let cases: [(&str, &[&str]); 7] = [
        ("STRAUSS", &["Strauss Hill", "Strauß"]),
        ("strauß", &["Strauss Hill", "Strauß"]),
        ("soren", &["Søren"]),
        ("SØREN", &["Søren"]),
        ("aesa", &["Æsa"]),
        ("lodz", &["Łódź"]),
        ("ΟΔΥΣΣΕΥΣ", &["Οδυσσεύς"]),
    ];
    for (words, expected) in cases {
        assert_eq!(names(&search(&site, &ann, words, false, 0).await), expected, "{words:?}");
    }
}

#[tokio::test]
async fn the_list_comes_in_pages_with_the_newest_first() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    for number in 1..=14 {
        found(&site, &ann, &format!("City {number}")).await;
    }
    for mine in [false, true] {
        let first = search(&site, &ann, "", mine, 0).await;
        assert_eq!((first.cards.len(), first.pages, first.total, names(&first)[0]), (12, 2, 14, "City 14"));
        let last = search(&site, &ann, "", mine, usize::MAX).await;
        assert_eq!((last.page, names(&last)), (1, vec!["City 2", "City 1"]));
    }
}

#[tokio::test]
async fn an_unlisted_city_is_found_only_among_ones_own() {
    let founding = Founding::City { name: "Testville".to_owned(), preset: Preset::Mafia, unlisted: true };
    let mut town = Town::found(founding).await;
    town.seat("Bob").await;
    let (site, bob) = (&town.site, &town.people["Bob"]);
    assert_eq!(search(site, bob, "test", false, 0).await.total, 0);
    assert_eq!(search(site, &site.stranger().await, "test", true, 0).await.total, 0);
    assert_eq!(names(&search(site, bob, "test", true, 0).await), ["Testville"]);
}

#[tokio::test]
async fn a_guest_can_neither_list_a_game_nor_inherit_a_listing() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    town.request("Ann", Request::Leave).await.unwrap();
    town.id = town.site.services.games.found_city(&town.people["Bob"], Founding::Quick, None).await.unwrap();
    let settings = Settings { listed: true, ..town.view("Bob").await.lobby.unwrap().settings };
    assert_eq!(refused(town.request("Bob", Request::Configure(settings)).await), "problem.guest_cannot_list");
    assert_eq!(search(&town.site, &town.people["Ann"], "", false, 0).await.total, 0);
}

#[tokio::test]
async fn a_forgotten_lobby_goes_with_its_code_and_its_guests() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    let (site, code) = (&town.site, town.view("Ann").await.header.code);
    site.advance(29 * DAY).await;
    town.speak("Bob", Channel::City, "anyone?").await.unwrap();
    site.advance(29 * DAY).await;
    let mut page = town.open("Bob").await;
    site.advance(DAY).await;
    assert_eq!(page.farewell().await, "problem.city_abandoned");
    assert_eq!(refused(site.services.games.find_city(&site.stranger().await, &code).await), "problem.no_such_code");
    assert_eq!(site.sql("SELECT name FROM people ORDER BY name").await, ["Ann", "Bob"]);
    site.advance(31 * DAY).await;
    assert_eq!(site.sql("SELECT name FROM people").await, ["Ann"]);
}

#[tokio::test]
async fn a_quick_game_that_never_filled_goes_after_a_day() {
    let town = Town::found(Founding::Quick).await;
    town.site.advance(DAY).await;
    assert_eq!(town.names().await, ["Ann"]);
    town.site.advance(300).await;
    assert_eq!(town.site.sql("SELECT id FROM cities").await, [""; 0]);
}

#[tokio::test]
async fn a_finished_or_resting_game_gives_up_its_code_and_keeps_all_else() {
    for finished in [true, false] {
        let town = Town::werewolf(Half::Night).await;
        let (site, code) = (&town.site, town.view("Ann").await.header.code);
        if finished {
            town.command("Bob", Command::Resign).await.unwrap();
        }
        site.advance(6 * DAY).await;
        assert_eq!(site.services.games.find_city(&site.stranger().await, &code).await, Ok(town.id.clone()));
        site.advance(30 * DAY).await;
        assert_eq!(refused(site.services.games.find_city(&site.stranger().await, &code).await), "problem.no_such_code");
        assert_eq!(town.game_of("Gus").await.ending.is_some(), finished);
        assert_eq!(site.sql("SELECT name FROM people").await.len(), 7);
    }
}
