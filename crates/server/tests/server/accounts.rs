use alibi_protocol::*;
use alibi_server::limits::SESSION_DAYS;
use alibi_server::{Caller, Time};
use tokio::task::JoinSet;

use crate::support::*;

fn account(site: &Site, caller: &Caller) -> Option<(String, Rank)> {
    site.services.accounts.visit(caller).account.map(|account| (account.name, account.rank))
}

#[tokio::test]
async fn a_known_caller_is_not_read_again_until_an_account_changes_here_or_in_another_process() {
    let site = Site::new().await;
    let token = site.services.accounts.register(&site.stranger().await, "Ann", PASSWORD).await.unwrap();
    let name = async || site.services.accounts.visit(&site.holder(&token).await).account.map(|account| account.name);
    assert_eq!(name().await.as_deref(), Some("Ann"));
    site.sql("UPDATE people SET name = 'Anna'; UPDATE editions SET accounts = accounts - 1").await;
    assert_eq!(name().await.as_deref(), Some("Ann"));

    alibi_server::reset_super_admin(&site.database.url).await.unwrap();
    let noticed = async {
        while name().await.is_some() {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(30), noticed).await.unwrap();
}

#[tokio::test]
async fn an_account_signs_in_however_its_name_is_capitalised_and_signs_out() {
    let site = Site::new().await;
    let stranger = site.stranger().await;
    for (name, typed) in [("Ian Lee", "  IAN   lee "), ("Вера", "вера"), ("Željko", "Z\u{30C}ELJKO")] {
        site.user(name).await;
        let token = site.services.accounts.sign_in(&stranger, typed, PASSWORD).await.unwrap();
        let caller = site.holder(&token).await;
        assert_eq!(account(&site, &caller).unwrap().0, name);
        site.services.sessions.sign_out(&caller).await.unwrap();
        assert_eq!(account(&site, &site.holder(&token).await), None);
    }
}

#[tokio::test]
async fn each_mistake_is_named_beside_its_field() {
    let site = Site::new().await;
    let (services, stranger) = (&site.services, &site.stranger().await);
    site.user("Ann").await;
    let mistakes = [
        (services.accounts.sign_in(stranger, "Ann", "wrong horse").await, "password", "problem.wrong_password"),
        (services.accounts.sign_in(stranger, "Anne", PASSWORD).await, "name", "problem.no_such_account"),
        (services.accounts.register(stranger, "Bob", "short").await, "password", "problem.password_too_short"),
        (services.accounts.register(stranger, "Bob", &"x".repeat(129)).await, "password", "problem.password_too_long"),
        (services.accounts.register(stranger, &"b".repeat(25), PASSWORD).await, "name", "problem.name_too_long"),
        (services.accounts.register(stranger, "<b>", PASSWORD).await, "name", "problem.name_character"),
    ];
    for (outcome, field, key) in mistakes {
        assert_eq!(outcome.clone().unwrap_err().field.as_deref(), Some(field));
        assert_eq!(refused(outcome), key);
    }
}

#[tokio::test]
async fn a_look_alike_name_is_refused_and_names_in_any_script_work() {
    let site = Site::new().await;
    site.user("Alice").await;
    let cases = [
        ("alice ", "problem.name_taken"),
        ("ALICE", "problem.name_taken"),
        ("Al\u{200B}ice", "problem.name_taken"),
        ("\u{202E}Alice", "problem.name_taken"),
        ("Ａｌｉｃｅ", "problem.name_taken"),
        ("AIice", "problem.name_looks_taken"),
        ("A1ice.", "problem.name_looks_taken"),
        ("\u{410}lice", "problem.name_looks_taken"),
        ("", "problem.name_empty"),
        (" \u{3164}\u{200D}", "problem.name_empty"),
        ("The Narrat0r", "problem.name_reserved"),
        ("ERZÄHLERIN", "problem.name_reserved"),
        ("nobody", "problem.name_reserved"),
    ];
    for (name, key) in cases {
        assert_eq!(
            refused(site.services.accounts.register(&site.stranger().await, name, PASSWORD).await),
            key,
            "{name:?}"
        );
    }
    for name in ["Željko", "Zeljko", "李明", "محمد", "हिन्दी", "O'Neil-Smith Jr."] {
        assert_eq!(account(&site, &site.user(name).await).unwrap().0, name);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_who_register_at_once_exactly_one_is_super_admin_and_never_a_guest() {
    let site = Site::new().await;
    assert_eq!(account(&site, &site.guest("First").await).unwrap().1, Rank::Guest);
    let mut race = JoinSet::new();
    for number in 0..8 {
        let site = site.clone();
        race.spawn(async move { account(&site, &site.user(&format!("Racer {number}")).await).unwrap().1 });
    }
    let ranks = race.join_all().await;
    assert_eq!(ranks.iter().filter(|&&rank| rank == Rank::SuperAdmin).count(), 1);
    assert_eq!(ranks.iter().filter(|&&rank| rank == Rank::GameCreator).count(), 7);
}

#[tokio::test]
async fn of_two_who_register_one_name_at_once_one_is_told_that_it_is_taken() {
    let site = Site::new().await;
    let stranger = site.stranger().await;
    let register = || site.services.accounts.register(&stranger, "Ann", PASSWORD);
    let (first, second) = tokio::join!(register(), register());
    assert_ne!(first.is_ok(), second.is_ok());
    assert_eq!(refused(first.and(second)), "problem.name_taken");
    assert_eq!(site.sql("SELECT name FROM people").await, ["Ann"]);
}

#[tokio::test]
async fn a_guest_who_registers_twice_at_once_gets_one_account_and_one_session() {
    let site = Site::new().await;
    let guest = site.guest("Ann").await;
    let tries = [("Ann", PASSWORD), ("Anna", "another horse")];
    let register = |at: usize| site.services.accounts.register(&guest, tries[at].0, tries[at].1);
    let (first, second) = tokio::join!(register(0), register(1));
    let (name, password) = tries[usize::from(second.is_ok())];
    assert_ne!(first.is_ok(), second.is_ok());
    assert_eq!(refused(first.and(second)), "problem.already_signed_in");
    assert_eq!(site.sql("SELECT name FROM people").await, [name]);
    assert_eq!(site.sql("SELECT digest FROM sessions").await.len(), 1);
    site.services.accounts.sign_in(&site.stranger().await, name, password).await.unwrap();

    // Nor does a request that the guest had already sent rename the account, or open it.
    assert!(site.services.accounts.enter_as_guest(&guest, "Eve").await.is_err());
    assert_eq!(site.sql("SELECT name FROM people").await, [name]);
}

#[tokio::test]
async fn the_database_holds_no_password_and_no_token() {
    let site = Site::new().await;
    let token = site.services.accounts.register(&site.stranger().await, "Ann", PASSWORD).await.unwrap();
    assert!(site.sql("SELECT password FROM people").await[0].starts_with("$argon2id$"));
    let stored = &site.sql("SELECT digest FROM sessions").await[0];
    assert_ne!(stored, &token);
    assert_eq!(account(&site, &site.holder(stored).await), None);
}

#[tokio::test]
async fn signing_out_ends_the_pages_of_that_session_and_of_no_other() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let token = town.site.services.accounts.sign_in(&town.site.stranger().await, "Ann", PASSWORD).await.unwrap();
    let mut phone = Page::open(&town, &town.site.holder(&token).await, false).await;
    let mut laptop = town.open("Ann").await;

    town.site.services.sessions.sign_out(&town.people["Ann"]).await.unwrap();
    assert_eq!(laptop.farewell().await, "problem.signed_out");
    assert_eq!(phone.frames().await, []);
    let late = town.site.services.feeds.watch(&town.people["Ann"], &town.id, false).await;
    assert_eq!(refused(late.map(drop)), "problem.signed_out");
}

#[tokio::test]
async fn a_session_expires_and_takes_its_pages_with_it() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let token = town.site.services.accounts.enter_as_guest(&town.site.stranger().await, "Bob").await.unwrap();
    let mut page = town.open("Ann").await;
    town.site.advance(SESSION_DAYS.unsigned_abs() * 86_400 - 1).await;
    assert!(account(&town.site, &town.site.holder(&token).await).is_some());
    town.site.advance(1).await;
    assert_eq!(account(&town.site, &town.site.holder(&token).await), None);
    assert_eq!(page.farewell().await, "problem.signed_out");
}

#[tokio::test]
async fn a_guest_who_registers_keeps_their_seat_and_their_open_page() {
    let mut town = Town::mafia(Half::Day).await;
    let mut page = town.open("Bob").await;
    let token = town.site.services.accounts.register(&town.people["Bob"], "Robert", PASSWORD).await.unwrap();
    town.people.insert("Bob", town.site.holder(&token).await);

    assert_eq!(account(&town.site, &town.people["Bob"]), Some(("Robert".to_owned(), Rank::GameCreator)));
    assert_eq!(town.site.services.directory.home(&town.people["Bob"]).await.unwrap().mine[0].id, town.id);
    town.speak("Bob", Channel::City, "still me").await.unwrap();
    assert_eq!(said(page.latest().await, Channel::City), ["Bob: still me"]);
    town.site.services.sessions.sign_out(&town.people["Bob"]).await.unwrap();
    assert_eq!(page.farewell().await, "problem.signed_out");
}

#[tokio::test]
async fn with_guests_switched_off_none_enters_and_none_takes_a_new_seat() {
    let mut town = Town::lobby(Preset::Mafia, &[]).await;
    town.meet("Bob").await;
    town.site.reopen(Time::manual(START), false).await;
    let (services, stranger) = (&town.site.services, town.site.stranger().await);
    assert!(!services.accounts.visit(&stranger).guests_allowed);
    assert_eq!(refused(services.accounts.enter_as_guest(&stranger, "Cy").await), "problem.no_guests");
    assert_eq!(refused(town.request("Bob", Request::Join).await), "problem.no_guests");
    assert_eq!(
        refused(services.games.found_city(&town.people["Bob"], Founding::Quick, None).await),
        "problem.no_guests"
    );
}

#[tokio::test]
async fn a_class_of_forty_gets_in_from_one_address_but_a_flood_does_not() {
    let site = Site::new().await;
    for number in 0..150 {
        site.guest(&format!("Pupil {number}")).await;
    }
    let outcome = site.services.accounts.enter_as_guest(&site.stranger().await, "One more").await;
    assert_eq!(refused(outcome), "problem.too_many_arrivals");
    site.advance(2).await;
    site.guest("One more").await;
}

/// On one thread, where a hash that was worked out in place would have to end before the vote could.
#[tokio::test]
async fn a_class_of_forty_registers_at_once_and_a_game_goes_on_meanwhile() {
    let town = Town::mafia(Half::Day).await;
    let mut class = JoinSet::new();
    for number in 0..40 {
        let site = town.site.clone();
        class.spawn(async move { site.user(&format!("Pupil {number}")).await });
    }
    class.join_next().await.unwrap().unwrap();
    town.act("Bob", "vote", "Ann").await.unwrap();
    while class.try_join_next().is_some_and(|pupil| pupil.is_ok()) {}
    assert!(!class.is_empty(), "the vote waited for every password");
    class.join_all().await;
    assert_eq!(town.site.sql("SELECT name FROM people WHERE password IS NOT NULL").await.len(), 41);
}

#[tokio::test]
async fn guessing_at_a_password_is_slowed_without_locking_its_owner_out() {
    let site = Site::new().await;
    site.user("Ann").await;
    let guesser = site.services.sessions.caller(None, "192.0.2.1".parse().unwrap()).await.unwrap();
    for _ in 0..10 {
        assert_eq!(refused(site.services.accounts.sign_in(&guesser, "Ann", "guess").await), "problem.wrong_password");
    }
    assert_eq!(refused(site.services.accounts.sign_in(&guesser, "ann", PASSWORD).await), "problem.too_many_passwords");
    site.services.accounts.sign_in(&site.stranger().await, "Ann", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn a_stored_hash_is_standard_argon2id() {
    use argon2::{Argon2, PasswordVerifier, password_hash::phc::PasswordHash};
    let site = Site::new().await;
    site.user("Ann").await;
    let stored = site.sql("SELECT password FROM people").await.remove(0);
    assert!(stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{stored}");
    Argon2::default().verify_password(PASSWORD.as_bytes(), &PasswordHash::new(&stored).unwrap()).unwrap();
}
