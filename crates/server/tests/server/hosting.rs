use alibi_protocol::*;
use alibi_server::Outcome;

use crate::support::*;

fn hand_over(name: &str) -> Request {
    Request::HandOver { name: name.to_owned() }
}

fn wish(role: &str) -> Request {
    Request::Wish { role: Some(RoleId::new(role)) }
}

async fn delete(town: &Town, who: &str, name: &str) -> Outcome<()> {
    town.site.services.games.delete_city(&town.people[who], &town.id, name.to_owned()).await
}

#[tokio::test]
async fn a_host_who_does_not_play_runs_the_game_and_sees_what_a_spectator_sees() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di"]).await;
    town.request("Ann", Request::StandAside).await.unwrap();
    assert_eq!(town.names().await, ["Bob", "Cy", "Di"]);
    assert_eq!(town.site.services.directory.home(&town.people["Ann"]).await.unwrap().mine[0].host, "Ann");
    town.request("Ann", Request::Start).await.unwrap();
    town.speak("Ann", Channel::City, "Good luck").await.unwrap();

    let public = town.site.services.games.city_view(&town.site.stranger().await, &town.id, false).await.unwrap();
    let host = town.view("Ann").await;
    assert_eq!((host.header.you_host, host.header.your_seat, &host.game), (true, None, &public.game));
    assert_eq!(host.chat.len(), public.chat.len());
    assert_eq!(said(&public, Channel::City), ["Ann: Good luck"]);
    assert_eq!(refused(town.request("Ann", Request::Join).await), "problem.already_started");
}

#[tokio::test]
async fn nobody_takes_the_name_of_a_host_who_has_no_seat() {
    let mut town = Town::found(Founding::Quick).await;
    town.seat("Bob").await;
    town.request("Ann", hand_over("Bob")).await.unwrap();
    town.request("Bob", Request::StandAside).await.unwrap();
    town.meet("bob").await;
    assert_eq!(refused(town.request("bob", Request::Join).await), "problem.name_seated");
    town.request("Bob", Request::Join).await.unwrap();
    assert_eq!(town.names().await, ["Ann", "Bob"]);
}

#[tokio::test]
async fn a_city_is_handed_to_a_person_before_or_during_its_game() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    town.request("Ann", Request::AddBot).await.unwrap();
    assert_eq!(refused(town.request("Ann", hand_over("Basil")).await), "problem.cannot_host");
    assert_eq!(refused(town.request("Ann", hand_over("Zed")).await), "problem.no_such_resident");
    assert_eq!(refused(town.request("Cy", hand_over("Cy")).await), "problem.host_only");
    town.request("Ann", hand_over("Bob")).await.unwrap();
    assert_eq!(refused(town.request("Ann", Request::Start).await), "problem.host_only");
    town.request("Bob", Request::Start).await.unwrap();
    town.request("Bob", hand_over("Cy")).await.unwrap();
    town.site.crash(0).await;
    let header = town.view("Cy").await.header;
    assert_eq!((header.you_host, header.host.as_str()), (true, "Cy"));
    assert_eq!(town.names().await, ["Ann", "Bob", "Cy", "Basil"]);
}

#[tokio::test]
async fn deleting_takes_the_host_and_the_name_and_leaves_nothing() {
    let town = Town::mafia(Half::Day).await;
    town.speak("Bob", Channel::City, "hello").await.unwrap();
    let mut page = town.open("Bob").await;
    assert_eq!(refused(delete(&town, "Bob", "Testville").await), "problem.host_only");
    assert_eq!(refused(delete(&town, "Ann", "").await), "problem.not_its_name");
    delete(&town, "Ann", " testville ").await.unwrap();
    assert_eq!(page.farewell().await, "problem.city_deleted");
    assert_eq!(refused(town.speak("Bob", Channel::City, "hello?").await), "problem.no_such_city");
    town.site.advance(3600).await;
    let rows = "SELECT id FROM cities UNION SELECT city FROM journal UNION SELECT city FROM snapshots
        UNION SELECT city FROM chat UNION SELECT city FROM residents";
    assert_eq!(town.site.sql(rows).await, [""; 0]);
}

#[tokio::test]
async fn a_host_who_deleted_the_next_lobby_can_open_another() {
    let mut town = Town::werewolf(Half::Night).await;
    town.command("Bob", Command::Resign).await.unwrap();
    town.request("Ann", Request::PlayAgain).await.unwrap();
    let next = town.view("Ann").await.header.next.unwrap();
    town.site.services.games.delete_city(&town.people["Ann"], &next, "Testville".to_owned()).await.unwrap();
    assert_eq!(town.view("Ann").await.header.next, None);
    town.request("Ann", Request::PlayAgain).await.unwrap();
    town.id = town.view("Ann").await.header.next.unwrap();
    assert_eq!(town.names().await, ["Ann"]);
}

#[tokio::test]
async fn a_wish_shows_on_no_screen_until_the_game_is_over() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    assert_eq!(refused(town.request("Bob", wish("mafia")).await), "problem.no_wishes");
    town.configure(|settings| settings.wishes = true).await.unwrap();
    assert_eq!(refused(town.request("Bob", wish("dentist")).await), "refusal.no_such_role");
    let (mut ann, mut bob) = (town.open("Ann").await, town.open("Bob").await);
    for role in ["doctor", "mafia"] {
        town.request("Bob", wish(role)).await.unwrap();
    }
    assert_eq!((ann.frames().await, bob.frames().await), (vec![], vec![]));

    town.request("Ann", Request::Start).await.unwrap();
    town.site.crash(0).await;
    assert_eq!(refused(town.request("Cy", wish("mafia")).await), "problem.already_started");
    let wishes = async || town.view("Bob").await.residents.iter().map(|resident| resident.wish).collect::<Vec<_>>();
    assert_eq!(wishes().await, [None; 3]);
    // Of three, any one who resigns ends the game.
    town.command("Cy", Command::Resign).await.unwrap();
    assert_eq!(wishes().await, [None, Some(RoleId::new("mafia")), None]);
}

#[tokio::test]
async fn a_description_keeps_its_lines_and_has_a_limit() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    town.configure(|settings| settings.description = " Third  floor\r\n\r\n<b>only</b> ".into()).await.unwrap();
    assert_eq!(town.view("Ann").await.header.description, "Third floor\n<b>only</b>");
    for long in ["a".repeat(601), "a\n".repeat(13)] {
        let outcome = town.configure(|settings| settings.description = long).await;
        assert_eq!(refused(outcome), "problem.description_too_long");
    }
}

#[tokio::test]
async fn set_ups_are_kept_by_name_for_their_host_alone() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    let (services, ann, bob) = (&town.site.services, &town.people["Ann"], &town.people["Bob"]);
    services.lobbies.save_setup(ann, &town.id, "Friday").await.unwrap();
    town.configure(|settings| settings.setup.day_seconds = 77).await.unwrap();
    let saved = services.lobbies.save_setup(ann, &town.id, " FRIDAY ").await.unwrap();
    assert_eq!((saved.len(), saved[0].name.as_str(), saved[0].settings.setup.day_seconds), (1, "FRIDAY", 77));
    assert_eq!(refused(services.lobbies.save_setup(ann, &town.id, " ").await), "problem.name_empty");
    assert_eq!(refused(services.lobbies.save_setup(bob, &town.id, "Mine").await), "problem.host_only");
    assert_eq!(services.lobbies.forget_setup(bob, "Friday").await, Ok(Vec::new()));

    for number in 1..30 {
        services.lobbies.save_setup(ann, &town.id, &number.to_string()).await.unwrap();
    }
    assert_eq!(refused(services.lobbies.save_setup(ann, &town.id, "One more").await), "problem.too_many_setups");
    assert_eq!(services.lobbies.forget_setup(ann, "friday").await.unwrap().len(), 29);
}

#[tokio::test]
async fn coming_and_going_cannot_flood_the_chat() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    town.request("Ann", Request::Mute { name: "Bob".to_owned(), muted: true }).await.unwrap();
    let before = town.narration().await.len();
    for (who, announced) in [("Bob", 0), ("Cy", 9)] {
        for _ in 0..20 {
            town.request(who, Request::Leave).await.unwrap();
            town.request(who, Request::Join).await.unwrap();
        }
        assert_eq!(town.narration().await.len(), before + announced);
    }
}

#[tokio::test]
async fn a_host_who_gave_up_their_seat_in_mid_game_cannot_tell_what_they_know() {
    let town = Town::mafia(Half::Day).await;
    town.request("Ann", Request::Absence(Absence::GiveToBot(Seat(0)))).await.unwrap();
    assert_eq!(refused(town.speak("Ann", Channel::City, "I was a Citizen").await), "problem.spectators_listen");
}
