use alibi_protocol::*;

use crate::support::*;

fn remove(name: &str) -> Request {
    Request::Remove { name: name.to_owned() }
}

async fn registration(town: &Town) -> Registration {
    town.view("Ann").await.lobby.unwrap().registration
}

#[tokio::test]
async fn a_city_is_found_by_its_code_or_link_as_people_type_them() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let (services, stranger) = (&town.site.services, town.site.stranger().await);
    let Header { code, invite_url, .. } = town.view("Ann").await.header;
    assert_eq!(invite_url, format!("https://alibi.example/c/{}", town.id));
    let spaced = format!(" {}-{} \r\n", code[..2].to_lowercase(), &code[2..]);
    for typed in [&code, &spaced, &format!("#{code}"), &format!("https://alibi.example/j/{code}/"), &invite_url] {
        assert_eq!(services.games.find_city(&stranger, typed).await.as_ref(), Ok(&town.id), "{typed:?}");
    }
    assert_eq!(refused(services.games.find_city(&stranger, "AAAAA").await), "problem.no_such_code");
    assert_eq!(refused(services.games.find_city(&stranger, "").await), "problem.code_length");
}

#[tokio::test]
async fn an_unknown_address_is_no_city_and_takes_no_memory() {
    let site = Site::new().await;
    for id in ["", "../x", "abcdefghijkmnpqr"] {
        let view = site.services.games.city_view(&site.stranger().await, &CityId(id.to_owned()), false).await;
        assert_eq!(refused(view), "problem.no_such_city");
    }
    site.advance(0).await;
    assert_eq!(site.services.cities.in_memory(), 0);
}

#[tokio::test]
async fn of_two_who_take_the_last_seat_at_once_one_is_told_that_it_is_full() {
    let mut town = Town::lobby(Preset::Mafia, &[]).await;
    town.request("Ann", Request::FillWithBots { residents: limits::BOTS + 1 }).await.unwrap();
    for guest in limits::BOTS + 2..limits::SEATS {
        let guest = town.site.guest(&format!("Guest {guest}")).await;
        town.site.services.games.request(&guest, &town.id, Request::Join).await.unwrap();
    }
    town.site.advance(60).await;
    town.meet("Bob").await;
    town.meet("Cy").await;
    let (bob, cy) = tokio::join!(town.request("Bob", Request::Join), town.request("Cy", Request::Join));
    assert_ne!(bob.is_ok(), cy.is_ok());
    let loser = if bob.is_ok() { "Cy" } else { "Bob" };
    assert_eq!(refused(bob.and(cy)), "problem.city_full");
    assert_eq!(town.view(loser).await.header.your_seat, None);
    assert_eq!(town.names().await.into_iter().collect::<std::collections::BTreeSet<_>>().len(), limits::SEATS);

    town.request("Ann", Request::Start).await.unwrap();
    assert_eq!(town.game_of(loser).await.hand, None);
    assert!(town.view(loser).await.chat.iter().all(|panel| panel.channel == Channel::City));
}

#[tokio::test]
async fn look_alikes_in_one_city_are_refused_or_told_apart() {
    let mut town = Town::lobby(Preset::Mafia, &["Alice", "Basil"]).await;
    town.meet("AIice").await;
    assert_eq!(refused(town.request("AIice", Request::Join).await), "problem.name_seated");
    let token = town.site.services.accounts.enter_as_guest(&town.people["AIice"], "Ally").await.unwrap();
    town.people.insert("Ally", town.site.holder(&token).await);
    town.people.insert("alice", town.site.user("alice").await);
    for who in ["Ally", "alice", "alice"] {
        town.request(who, Request::Join).await.unwrap();
    }
    town.request("Ann", Request::AddBot).await.unwrap();
    assert_eq!(town.names().await, ["Ann", "Alice", "Basil", "Ally", "alice 2", "Clover"]);
}

#[tokio::test]
async fn only_the_host_runs_the_lobby_and_a_stranger_can_only_look() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    let before = town.view("Ann").await;
    let requests = [
        Request::Configure(before.lobby.clone().unwrap().settings),
        Request::AddBot,
        remove("Cy"),
        Request::Mute { name: "Cy".to_owned(), muted: true },
        Request::MoreTime { seconds: None },
        Request::Start,
        Request::PlayAgain,
    ];
    for request in requests {
        assert_eq!(refused(town.request("Bob", request).await), "problem.host_only");
    }
    let join = town.site.services.games.request(&town.site.stranger().await, &town.id, Request::Join).await;
    assert_eq!(refused(join), "problem.sign_in_first");
    assert_eq!(town.view("Ann").await, before);
}

#[tokio::test]
async fn somebody_who_was_removed_stays_out_for_a_while() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    assert_eq!(refused(town.request("Ann", remove("Ann")).await), "problem.not_the_host");
    town.request("Ann", remove("Bob")).await.unwrap();
    assert_eq!(refused(town.request("Ann", remove("Bob")).await), "problem.no_such_resident");
    assert_eq!(town.site.services.directory.home(&town.people["Bob"]).await.unwrap().mine, []);
    assert_eq!(refused(town.request("Bob", Request::Join).await), "problem.barred");
    town.site.advance(300).await;
    town.request("Bob", Request::Join).await.unwrap();
    assert_eq!(town.narration().await[1..], ["Bob has moved in.", "The host has removed Bob.", "Bob has moved in."]);
}

#[tokio::test]
async fn a_leaving_host_hands_over_to_a_person_and_the_last_one_closes_the_city() {
    let mut town = Town::lobby(Preset::Mafia, &[]).await;
    town.request("Ann", Request::AddBot).await.unwrap();
    town.seat("Bob").await;
    town.request("Ann", Request::Leave).await.unwrap();
    assert!(town.view("Bob").await.header.you_host);
    assert_eq!(town.narration().await.last().unwrap(), "Bob is now the host.");

    let mut page = town.open("Ann").await;
    town.request("Bob", Request::Leave).await.unwrap();
    assert_eq!(page.farewell().await, "problem.city_abandoned");
    assert_eq!(refused(town.request("Ann", Request::Join).await), "problem.no_such_city");
    assert_eq!(town.site.services.directory.home(&town.people["Ann"]).await.unwrap(), Home::default());
}

#[tokio::test]
async fn settings_that_no_head_count_could_mend_are_refused() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    town.configure(|settings| settings.setup.options.ballots = Ballots::Open).await.unwrap();
    let void_votes = town.configure(|settings| settings.setup.options.cover_votes = CoverVotes::Void).await;
    assert_eq!(refused(void_votes), "fault.covers_with_open_ballots");
    assert_eq!(refused(town.configure(|settings| settings.setup.day_seconds = 1).await), "fault.phase_length");
    assert_eq!(refused(town.configure(|settings| settings.name = " ".into()).await), "problem.city_name_empty");
    assert_eq!(refused(town.configure(|settings| settings.pack = "klingon".into()).await), "problem.no_such_pack");
    town.configure(|settings| settings.name = " New\n\u{202E}York ".into()).await.unwrap();
    assert_eq!(town.view("Ann").await.header.name, "New York");
}

#[tokio::test]
async fn an_impossible_deal_can_be_saved_but_not_started() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]).await;
    town.configure(|settings| settings.setup.deal = Deal::List(vec![RoleId::new("mafia").into(); 4])).await.unwrap();
    assert_eq!(town.view("Bob").await.lobby.unwrap().faults[0].key, "fault.too_many_mafia");
    assert_eq!(refused(town.request("Ann", Request::Start).await), "fault.too_many_mafia");
    town.request("Ann", Request::AddBot).await.unwrap();
    town.request("Ann", Request::Start).await.unwrap();
}

#[tokio::test]
async fn after_the_start_nobody_joins_leaves_or_changes_the_rules() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    let settings = town.view("Ann").await.lobby.unwrap().settings;
    town.request("Ann", Request::Start).await.unwrap();
    town.meet("Di").await;
    assert_eq!(refused(town.request("Di", Request::Join).await), "problem.already_started");
    assert_eq!(refused(town.command("Di", Command::Resign).await), "problem.not_a_resident");
    assert_eq!(refused(town.request("Bob", Request::Leave).await), "problem.too_late_to_leave");
    for request in [Request::Start, Request::AddBot, Request::Configure(settings)] {
        assert_eq!(refused(town.request("Ann", request).await), "problem.already_started");
    }
}

#[tokio::test]
async fn a_quick_game_starts_by_itself_after_five_minutes() {
    let mut town = Town::found(Founding::Quick).await;
    for name in ["Bob", "Cy", "Di", "Ed", "Flo"] {
        town.seat(name).await;
    }
    town.site.advance(299).await;
    assert_eq!(registration(&town).await, Registration::Until(START + 300_000));
    town.site.advance(2).await;
    let clock = town.clock().await;
    assert_eq!((clock.phase, clock.began), (Phase::Night, START + 300_000 + 90_000), "after the time to read");
    assert_eq!(town.view("Ann").await.header.name, "Ann's village");
}

#[tokio::test]
async fn a_quick_game_with_too_few_lapses_and_can_be_opened_again() {
    let town = Town::found(Founding::Quick).await;
    town.request("Ann", Request::MoreTime { seconds: None }).await.unwrap();
    assert_eq!(registration(&town).await, Registration::Until(START + 420_000));
    town.site.advance(500).await;
    assert_eq!(registration(&town).await, Registration::Lapsed);
    assert!(town.narration().await.last().unwrap().contains("5 players short"));

    for seconds in [0, 3601, u32::MAX] {
        let request = Request::MoreTime { seconds: Some(seconds) };
        assert_eq!(refused(town.request("Ann", request).await), "problem.more_time");
    }
    town.request("Ann", Request::MoreTime { seconds: Some(30) }).await.unwrap();
    assert_eq!(registration(&town).await, Registration::Until(START + 530_000));
}

#[tokio::test]
async fn a_guest_founds_quick_games_but_no_city() {
    let site = Site::new().await;
    let guest = site.guest("Bob").await;
    let city = Founding::City { name: "Mine".to_owned(), preset: Preset::Mafia, unlisted: false };
    assert_eq!(refused(site.services.games.found_city(&guest, city, None).await), "problem.guest_cannot_found");
    site.services.games.found_city(&guest, Founding::Quick, None).await.unwrap();
}

#[tokio::test]
async fn the_open_cities_are_listed_lobbies_in_which_something_has_happened_lately() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    let open = async || town.site.services.directory.home(&town.site.stranger().await).await.unwrap().open;
    assert_eq!((open().await[0].name.as_str(), open().await[0].residents), ("Testville", 3));
    assert_eq!(town.site.services.directory.home(&town.people["Bob"]).await.unwrap().open, []);
    town.configure(|settings| settings.listed = false).await.unwrap();
    assert_eq!(open().await, []);
    town.configure(|settings| settings.listed = true).await.unwrap();
    town.site.advance(86_400).await;
    assert_eq!(open().await, []);
    town.speak("Bob", Channel::City, "anyone?").await.unwrap();
    assert_eq!(open().await.len(), 1);
    town.request("Ann", Request::Start).await.unwrap();
    assert_eq!(open().await, []);
}
