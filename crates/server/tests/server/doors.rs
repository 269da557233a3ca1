use alibi_protocol::*;
use alibi_server::{Caller, Outcome};

use crate::support::*;

const SESAME: &str = "Open Sesame";

async fn private(policy: JoinPolicy, guests: &[&'static str]) -> Town {
    let town = Town::lobby(Preset::Mafia, guests).await;
    set_policy(&town, "Ann", policy, SESAME).await.unwrap();
    town
}

async fn set_policy(town: &Town, who: &str, policy: JoinPolicy, password: &str) -> Outcome<()> {
    town.site.services.lobbies.set_join_policy(&town.people[who], &town.id, policy, password).await
}

async fn knock(town: &Town, who: &str, password: &str) -> Outcome<AccessStatus> {
    town.site.services.lobbies.knock(&town.people[who], &town.id, password, true).await
}

async fn welcome(town: &Town, who: &str) -> AccessStatus {
    town.site.services.lobbies.public_preview(&town.people[who], &town.id).await.unwrap().welcome
}

fn answer(name: &str, admit: bool) -> Request {
    Request::Answer { names: vec![name.to_owned()], admit }
}

async fn assert_outside(town: &Town, caller: &Caller) {
    let (services, id) = (&town.site.services, &town.id);
    for table in [false, true] {
        assert_eq!(refused(services.games.city_view(caller, id, table).await), "problem.private_city");
        assert_eq!(refused(services.feeds.watch(caller, id, table).await.map(drop)), "problem.private_city");
    }
}

#[tokio::test]
async fn a_private_city_shows_a_stranger_its_preview_and_nothing_else() {
    for policy in [JoinPolicy::Password, JoinPolicy::Request] {
        let mut town = private(policy, &["Bob"]).await;
        town.meet("Cy").await;
        assert_outside(&town, &town.site.stranger().await).await;
        assert_outside(&town, &town.people["Cy"]).await;
        assert_eq!(refused(town.request("Cy", Request::Join).await), "problem.private_city");
        for text in ["/join", "/players", "hello"] {
            assert_eq!(refused(town.speak("Cy", Channel::City, text).await), "problem.private_city");
        }
        let preview = town.site.services.lobbies.public_preview(&town.people["Cy"], &town.id).await.unwrap();
        assert_eq!((preview.host.as_str(), preview.residents, preview.door), ("Ann", 2, policy));
        assert_eq!(refused(set_policy(&town, "Bob", JoinPolicy::Open, "").await), "problem.host_only");
    }
}

#[tokio::test]
async fn a_password_lets_in_however_it_is_capitalised_and_is_stored_nowhere() {
    let mut town = private(JoinPolicy::Password, &[]).await;
    assert_eq!(refused(set_policy(&town, "Ann", JoinPolicy::Password, " abc ").await), "problem.password_too_short");
    assert_eq!(
        refused(set_policy(&town, "Ann", JoinPolicy::Password, &"a".repeat(65)).await),
        "problem.password_too_long"
    );
    town.meet("Bob").await;
    town.site.crash(0).await;
    for wrong in ["", "open barley"] {
        assert_eq!(refused(knock(&town, "Bob", wrong).await), "problem.wrong_city_password");
    }
    assert_eq!(knock(&town, "Bob", " open SESAME\n").await, Ok(AccessStatus::Inside));
    assert_eq!(town.names().await, ["Ann", "Bob"]);
    let rows = town.site.sql("SELECT event FROM journal UNION SELECT state FROM snapshots").await;
    assert!(!rows.concat().to_lowercase().contains("sesame"));
    assert!(!format!("{:?}", town.view("Ann").await).contains("argon"));
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_gets_in_while_one_guesser_is_stopped() {
    let mut town = private(JoinPolicy::Password, &[]).await;
    town.meet("Guesser").await;
    for _ in 0..10 {
        assert_eq!(refused(knock(&town, "Guesser", "a guess").await), "problem.wrong_city_password");
    }
    assert_eq!(refused(knock(&town, "Guesser", SESAME).await), "problem.too_many_guesses");

    let (services, code) = (&town.site.services, town.view("Ann").await.header.code);
    for pupil in 0..40 {
        let stranger = town.site.stranger().await;
        assert_eq!(refused(services.games.find_city(&stranger, "AAAAA").await), "problem.no_such_code");
        let id = services.games.find_city(&stranger, &code).await.unwrap();
        let pupil = town.site.guest(&format!("Pupil {pupil}")).await;
        assert_eq!(
            refused(services.lobbies.knock(&pupil, &id, "open sesam", true).await),
            "problem.wrong_city_password"
        );
        assert_eq!(services.lobbies.knock(&pupil, &id, SESAME, true).await, Ok(AccessStatus::Inside));
    }
    town.site.advance(30).await;
    assert_eq!(knock(&town, "Guesser", SESAME).await, Ok(AccessStatus::Inside));
    assert_eq!(town.names().await.len(), 42);
}

#[tokio::test]
async fn guessing_codes_from_one_address_is_stopped() {
    let site = Site::new().await;
    let stranger = site.stranger().await;
    for _ in 0..150 {
        assert_eq!(refused(site.services.games.find_city(&stranger, "AAAAA").await), "problem.no_such_code");
    }
    assert_eq!(refused(site.services.games.find_city(&stranger, "AAAAA").await), "problem.too_many_codes");
}

#[tokio::test]
async fn the_host_alone_sees_requests_and_answers_them() {
    let mut town = private(JoinPolicy::Request, &["Bob"]).await;
    let (mut host, mut resident) = (town.open("Ann").await, town.open("Bob").await);
    for name in ["Cy", "Di", "Ed"] {
        town.meet(name).await;
        assert_eq!(knock(&town, name, "").await, Ok(AccessStatus::Waiting));
    }
    knock(&town, "Cy", "").await.unwrap();
    town.site.services.lobbies.withdraw_knock(&town.people["Ed"], &town.id).await.unwrap();
    let names: Vec<_> = host.latest().await.header.knocks.iter().map(|knock| knock.name.clone()).collect();
    assert_eq!(names, ["Cy", "Di"]);
    assert_eq!(resident.frames().await, []);
    assert_outside(&town, &town.people["Cy"]).await;
    assert_eq!(refused(town.request("Bob", answer("Cy", true)).await), "problem.host_only");

    town.site.crash(0).await;
    for (name, admit) in [("Cy", true), ("Di", false), ("Ed", true)] {
        town.request("Ann", answer(name, admit)).await.unwrap();
    }
    assert_eq!(town.names().await, ["Ann", "Bob", "Cy"]);
    assert_eq!(
        (welcome(&town, "Di").await, welcome(&town, "Ed").await),
        (AccessStatus::TurnedAway, AccessStatus::Stranger)
    );
    assert_eq!(refused(knock(&town, "Di", "").await), "problem.barred");
    town.site.advance(300).await;
    assert_eq!(knock(&town, "Di", "").await, Ok(AccessStatus::Waiting));
}

#[tokio::test]
async fn whoever_is_let_in_after_the_start_only_watches() {
    let mut town = private(JoinPolicy::Request, &["Bob", "Cy"]).await;
    town.meet("Di").await;
    knock(&town, "Di", "").await.unwrap();
    town.request("Ann", Request::Start).await.unwrap();
    town.request("Ann", answer("Di", true)).await.unwrap();
    let view = town.view("Di").await;
    assert_eq!((view.header.your_seat, view.residents.len(), view.game.unwrap().hand), (None, 3, None));
}

#[tokio::test]
async fn making_a_city_private_or_removing_somebody_ends_their_pages_at_once() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    let mut spectator = Page::open(&town, &town.site.stranger().await, false).await;
    let (mut bob, mut table) = (town.open("Bob").await, Page::open(&town, &town.people["Ann"], true).await);
    set_policy(&town, "Ann", JoinPolicy::Request, "").await.unwrap();
    assert_eq!(spectator.farewell().await, "problem.private_city");
    assert_eq!(bob.latest().await.header.door, JoinPolicy::Request);
    town.request("Ann", Request::Remove { name: "Bob".to_owned() }).await.unwrap();
    assert_eq!(bob.farewell().await, "problem.private_city");
    assert_outside(&town, &town.people["Bob"]).await;
    assert_eq!(table.latest().await.residents.len(), 2);
}

#[tokio::test]
async fn playing_again_keeps_the_join_policy_and_admits_the_same_people() {
    let mut town = Town::werewolf(Half::Night).await;
    set_policy(&town, "Ann", JoinPolicy::Password, SESAME).await.unwrap();
    town.request("Gus", Request::Absence(Absence::Ask(true))).await.unwrap();
    town.request("Ann", Request::Remove { name: "Gus".to_owned() }).await.unwrap();
    town.command("Bob", Command::Resign).await.unwrap();
    town.request("Ann", Request::PlayAgain).await.unwrap();
    town.id = town.view("Ann").await.header.next.unwrap();
    town.request("Cy", Request::Join).await.unwrap();
    assert_outside(&town, &town.people["Gus"]).await;
}

#[tokio::test]
async fn the_host_hears_once_of_many_knocks_and_whoever_is_let_in_or_made_host_is_told() {
    let mut town = private(JoinPolicy::Request, &[]).await;
    town.site.push_to(&town.people["Ann"], "Ann").await;
    for name in ["Bob", "Cy"] {
        town.meet(name).await;
        town.site.push_to(&town.people[name], name).await;
        knock(&town, name, "").await.unwrap();
    }
    let requests = [
        (answer("Cy", false), "Testville: somebody is at the door"),
        (answer("Bob", true), "Testville: you are in"),
        (Request::HandOver { name: "Bob".to_owned() }, "Testville: you are the host now"),
    ];
    for (request, title) in requests {
        town.request("Ann", request).await.unwrap();
        town.site.advance(0).await;
        assert_eq!(town.site.pushes.titles(), [title]);
    }
}

#[tokio::test]
async fn those_who_vanish_while_they_wait_get_no_seat_and_keep_nobody_out() {
    let mut town = private(JoinPolicy::Request, &[]).await;
    for name in ["Bob", "Cy", "Di"] {
        town.meet(name).await;
        knock(&town, name, "").await.unwrap();
    }
    town.site.services.sessions.sign_out(&town.people["Bob"]).await.unwrap();
    town.site.services.deletion.delete_account(&town.people["Cy"], "").await.unwrap();
    town.site.advance(60).await;
    let names = ["Bob", "Cy", "Di"].map(str::to_owned).to_vec();
    town.request("Ann", Request::Answer { names, admit: true }).await.unwrap();
    assert_eq!(town.names().await, ["Ann", "Di"]);
}

#[tokio::test]
async fn a_suspension_ends_the_table_view_of_a_private_city() {
    let town = private(JoinPolicy::Request, &["Bob"]).await;
    let mut table = Page::open(&town, &town.people["Bob"], true).await;
    town.site.services.admin_users.suspend(&town.people["Ann"], &town.site.id_of("Bob").await, "").await.unwrap();
    town.speak("Ann", Channel::City, "He has gone").await.unwrap();
    assert_eq!(table.watch.next().await, None);
}
