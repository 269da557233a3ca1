use alibi_protocol::*;

use crate::support::*;

async fn write(town: &Town, who: &str, text: &str) -> alibi_server::Outcome<()> {
    town.site.services.games.keep_notes(&town.people[who], &town.id, text).await
}

async fn read(town: &Town, who: &str) -> String {
    town.site.services.games.notes(&town.people[who], &town.id).await.unwrap()
}

#[tokio::test]
async fn notes_are_their_writers_alone_the_same_under_every_role_and_outlast_a_crash() {
    let mut town = Town::mafia(Half::Day).await;
    let mut pages = [town.open("Ann").await, town.open("Di").await];
    let before = town.view("Di").await;
    write(&town, "Di", "Bob lied\r\n\t</textarea>\0 李明").await.unwrap();
    for page in &mut pages {
        assert_eq!(page.frames().await, []);
    }
    assert_eq!(town.view("Di").await, before);

    town.site.crash(0).await;
    for role in ["detective", "mafia"] {
        town.assume("Di", role).await;
        assert_eq!(read(&town, "Di").await, "Bob lied\n\t</textarea> 李明");
    }
    assert_eq!(read(&town, "Ann").await, "");
}

#[tokio::test]
async fn only_a_resident_has_notes_and_too_long_a_page_leaves_the_last_one() {
    let mut town = Town::mafia(Half::Day).await;
    town.meet("Hal").await;
    assert_eq!(refused(write(&town, "Hal", "x").await), "problem.not_a_resident");
    assert_eq!(
        refused(town.site.services.games.notes(&town.site.stranger().await, &town.id).await),
        "problem.sign_in_first"
    );

    let full = "ž".repeat(limits::NOTES_CHARS);
    write(&town, "Di", &full).await.unwrap();
    assert_eq!(refused(write(&town, "Di", &format!("{full}!")).await), "problem.notes_too_long");
    assert_eq!(read(&town, "Di").await, full);
    write(&town, "Di", "").await.unwrap();
    assert_eq!(town.site.sql("SELECT text FROM notes").await, [""; 0]);
}

#[tokio::test]
async fn notes_go_with_the_seat() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    write(&town, "Bob", "Watch Ann").await.unwrap();
    town.request("Bob", Request::Leave).await.unwrap();
    assert_eq!(town.site.sql("SELECT text FROM notes").await, [""; 0]);
}

#[tokio::test]
async fn a_replaced_resident_keeps_their_notes_and_can_add_none() {
    let town = Town::mafia(Half::Day).await;
    write(&town, "Di", "Watch Bob").await.unwrap();
    town.request("Di", Request::Absence(Absence::Ask(true))).await.unwrap();
    town.request("Ann", Request::Absence(Absence::GiveToBot(town.seat_of("Di").await))).await.unwrap();
    assert_eq!(town.site.sql("SELECT text FROM notes").await, [""; 0]);
    assert_eq!(town.seat_options("Di").await.notes, "Watch Bob");
    assert_eq!(refused(write(&town, "Di", "Still here").await), "problem.not_a_resident");
}
