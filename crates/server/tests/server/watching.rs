use alibi_protocol::*;
use alibi_server::limits::{CHANGES_BEHIND, PAGES_PER_RESIDENT, SPECTATORS};

use crate::support::*;

#[tokio::test]
async fn frames_alone_keep_a_page_as_a_reload_would_find_it_from_lobby_to_ending() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    let mut page = town.open("Bob").await;
    town.seat("Cy").await;
    town.seat("Di").await;
    assert_eq!(page.latest().await, &town.view("Bob").await);
    town.site.services.cities.fix_next_deal(vec![("Cy".to_owned(), RoleId::new("mafia"))], None);
    town.request("Ann", Request::Start).await.unwrap();
    assert_eq!(page.latest().await, &town.view("Bob").await);
    town.act("Bob", "vote", "Cy").await.unwrap();
    assert_eq!(page.latest().await, &town.view("Bob").await);
    town.end_phase().await;
    assert_eq!(page.latest().await, &town.view("Bob").await);
    assert_eq!(page.view.game.unwrap().ending.unwrap().winner, Some(Winner::TOWN));
}

#[tokio::test]
async fn a_vote_sends_only_the_ballots_that_it_changed() {
    let town = Town::werewolf(Half::Day).await;
    let mut pages = [town.open("Gus").await, Page::open(&town, &town.site.stranger().await, false).await];
    let votes =
        [("Ann", "Bob"), ("Cy", "Bob"), ("Di", "Bob"), ("Bob", "Di"), ("Flo", "Cy"), ("Ann", "Di"), ("Flo", "Di")];
    for (voter, target) in votes {
        town.act(voter, "vote", target).await.unwrap();
        assert_eq!(pages[0].latest().await, &town.view("Gus").await);
        assert_eq!(pages[1].latest().await.game.as_ref().unwrap().ballots, town.game_of("Gus").await.ballots);
    }
    town.act("Gus", "vote", "Ann").await.unwrap();
    let frames = pages[1].frames().await;
    let [Frame::Changes { changes, .. }] = &frames[..] else { panic!("{frames:?}") };
    let ballot = Ballot { target: Some(Seat(0)), voters: vec![town.seat_of("Gus").await], extra: 0, leading: false };
    assert_eq!(changes[0], Change::Ballots(vec![ballot]));
}

#[tokio::test]
async fn the_hidden_acts_of_others_send_no_frame_and_leave_no_gap() {
    let town = Town::mafia(Half::Night).await;
    let mut citizen = town.open("Ann").await;
    let mut spectator = Page::open(&town, &town.site.stranger().await, false).await;

    town.command("Bob", Command::OpenEnvelope).await.unwrap();
    town.command("Bob", Command::CloseEnvelope { play: true, word: Some("owl".to_owned()) }).await.unwrap();
    town.act("Bob", "kill", "Ann").await.unwrap();
    town.act_behind("Bob", "owl", "kill", "Gus").await.unwrap();
    town.act_sealed("Flo", "detective", "investigate", "Bob").await.unwrap();
    town.command("Cy", Command::AskForWord { word: "fox".to_owned() }).await.unwrap();
    town.ready("Gus").await;
    for _ in 0..CHANGES_BEHIND {
        town.assume("Di", "doctor").await;
        town.assume("Di", "detective").await;
    }
    assert_eq!(citizen.frames().await, []);
    assert_eq!(spectator.frames().await, []);

    town.speak("Gus", Channel::City, "quiet night").await.unwrap();
    assert!(matches!(citizen.frames().await[..], [Frame::Changes { n: 1, .. }]));
}

#[tokio::test]
async fn a_second_tab_has_the_same_seat_choice_and_history() {
    let town = Town::mafia(Half::Day).await;
    let mut first = town.open("Ann").await;
    town.speak("Bob", Channel::City, "hello").await.unwrap();
    town.act("Ann", "vote", "Bob").await.unwrap();
    let second = town.open("Ann").await;
    assert_eq!(&second.view, first.latest().await);
    assert!(second.view.header.you_host);
    assert_eq!(said(&second.view, Channel::City), ["Bob: hello"]);
    assert!(second.view.game.unwrap().hand.unwrap().prompts.iter().any(|prompt| prompt.pending.is_some()));
}

#[tokio::test]
async fn a_reader_who_fell_far_behind_gets_the_whole_view_and_numbers_from_one() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let mut page = town.open("Ann").await;
    for _ in 0..=CHANGES_BEHIND {
        town.request("Ann", Request::AddBot).await.unwrap();
    }
    assert!(matches!(page.frames().await[..], [Frame::Fresh { .. }]));
    assert_eq!(page.view, town.view("Ann").await);
    town.request("Ann", Request::AddBot).await.unwrap();
    assert!(matches!(page.frames().await[..], [Frame::Changes { n: 1, .. }]));
}

#[tokio::test]
async fn the_table_view_is_a_strangers_view_even_on_a_wolfs_own_device() {
    let town = Town::werewolf(Half::Night).await;
    let mut table = Page::open(&town, &town.people["Bob"], true).await;
    town.speak("Bob", Channel::Team, "whom tonight?").await.unwrap();
    town.act("Bob", "kill", "Ann").await.unwrap();
    assert_eq!(table.frames().await, []);
    let strangers = town.site.services.games.city_view(&town.site.stranger().await, &town.id, false).await.unwrap();
    assert_eq!(table.view, strangers);
    assert_eq!(town.site.services.games.city_view(&town.people["Bob"], &town.id, true).await.unwrap(), strangers);
    assert_eq!(strangers.chat.iter().map(|chat| chat.channel).collect::<Vec<_>>(), [Channel::City]);
    assert_eq!(strangers.game.unwrap().hand, None);
}

#[tokio::test]
async fn neither_a_crowd_nor_their_own_old_pages_keep_a_resident_out() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let (services, stranger) = (&town.site.services, town.site.stranger().await);
    let mut crowd = Vec::new();
    for n in 0..SPECTATORS {
        let spectator = services.sessions.caller(None, [192, 0, 2, (n % 10) as u8].into()).await.unwrap();
        crowd.push(services.feeds.watch(&spectator, &town.id, false).await.unwrap());
    }
    assert_eq!(
        refused(services.feeds.watch(&stranger, &town.id, false).await.map(drop)),
        "problem.too_many_spectators"
    );
    let mut pages = Vec::new();
    for _ in 0..=PAGES_PER_RESIDENT {
        pages.push(town.open("Ann").await);
    }
    assert_eq!(pages[0].farewell().await, "problem.too_many_pages");
    assert_eq!(pages[1].frames().await, []);
}
