//! A host who vanishes.

use alibi_protocol::*;

use crate::support::*;

const HOUR: u64 = 3600;

async fn minutes(town: &Town, count: usize) {
    for _ in 0..count {
        town.site.advance(60).await;
    }
}

#[tokio::test]
async fn a_live_lobby_passes_to_somebody_who_is_there_until_its_host_is_back() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di"]).await;
    town.request("Ann", Request::StandAside).await.unwrap();
    let (ann, mut cy) = (town.open("Ann").await, town.open("Cy").await);
    minutes(&town, 10).await;
    drop(ann);
    minutes(&town, 4).await;
    assert!(!cy.latest().await.header.you_host);
    minutes(&town, 1).await;
    assert!(cy.latest().await.header.you_host);

    town.site.crash(0).await;
    let (services, cy) = (&town.site.services, &town.people["Cy"]);
    assert_eq!(services.directory.home(&town.people["Ann"]).await.unwrap().mine.len(), 1);
    assert_eq!(
        refused(services.games.delete_city(cy, &town.id, "Testville".to_owned()).await),
        "problem.stand_in.reserved"
    );
    assert_eq!(
        refused(services.lobbies.set_join_policy(cy, &town.id, JoinPolicy::Request, "").await),
        "problem.stand_in.reserved"
    );
    town.request("Cy", Request::AddBot).await.unwrap();
    town.request("Ann", Request::Join).await.unwrap();
    assert!(town.view("Ann").await.header.you_host);
    assert!(town.narration().await.contains(&"Ann is away, so Cy is the host until they are back.".to_owned()));
}

#[tokio::test]
async fn a_stand_in_starts_the_game_and_gives_way_by_day_only() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di"]).await;
    town.configure(|settings| settings.setup.options.first_phase = Half::Night).await.unwrap();
    let mut bob = town.open("Bob").await;
    minutes(&town, 5).await;
    let removal = town.request("Bob", Request::Remove { name: "Ann".to_owned() }).await;
    assert_eq!(refused(removal), "problem.stand_in.keeps_seat");
    town.request("Bob", Request::Start).await.unwrap();
    bob.frames().await;
    let _ann = town.open("Ann").await;
    town.site.advance(1).await;
    assert_eq!(bob.frames().await, []);
    town.end_phase().await;
    assert_eq!(bob.latest().await.header.host, "Ann");
}

#[tokio::test]
async fn after_the_end_or_in_a_pause_somebody_else_can_go_on() {
    for (steer, next) in
        [(ClockControl::Stop, Request::PlayAgain), (ClockControl::Pause, Request::Steer(ClockControl::Resume))]
    {
        let town = Town::mafia(Half::Day).await;
        let _page = town.open("Ed").await;
        town.request("Ann", Request::Steer(steer)).await.unwrap();
        assert_eq!(refused(town.request("Ed", next.clone()).await), "problem.host_only");
        minutes(&town, 5).await;
        town.request("Ed", next).await.unwrap();
    }
}

#[tokio::test]
async fn the_residents_of_a_slow_city_can_claim_hosting_unless_the_host_comes_by() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    assert_eq!(refused(town.seat_request("Bob", SeatRequest::ClaimHosting).await), "problem.stand_in.live");
    town.configure(|settings| settings.setup.day_seconds = 8 * 3600).await.unwrap();
    town.site.give_address("Ann", "ann@example.org").await;
    let ask = async || town.seat_request("Bob", SeatRequest::ClaimHosting).await;
    ask().await.unwrap();
    town.site.advance(HOUR).await;
    assert_eq!(town.site.last_letter("ann@example.org").await.subject, "Testville: are you still there?");
    town.view("Ann").await;
    assert_eq!(refused(ask().await), "problem.stand_in.claimed", "the visit does not show");
    town.site.advance(47 * HOUR).await;

    ask().await.unwrap();
    town.site.advance(47 * HOUR).await;
    assert_eq!(refused(ask().await), "problem.stand_in.claimed");
    town.site.advance(HOUR).await;
    assert!(town.seat_options("Bob").await.hosting.unwrap().may_claim);
    ask().await.unwrap();
    assert!(town.view("Bob").await.header.you_host);
    assert!(town.view("Ann").await.header.you_host);
}

#[tokio::test]
async fn a_stand_in_becomes_the_host_when_the_hosts_account_is_deleted() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    town.request("Ann", Request::HandOver { name: "Bob".to_owned() }).await.unwrap();
    let _page = town.open("Cy").await;
    minutes(&town, 5).await;
    town.site.services.deletion.delete_account(&town.people["Bob"], "").await.unwrap();
    town.site.services.games.delete_city(&town.people["Cy"], &town.id, "Testville".to_owned()).await.unwrap();
}

#[tokio::test]
async fn a_stand_in_can_neither_share_nor_delete_a_finished_game() {
    let town = Town::mafia(Half::Day).await;
    town.request("Ann", Request::Steer(ClockControl::Stop)).await.unwrap();
    let page = town.open("Ed").await;
    minutes(&town, 8).await;
    assert!(town.view("Ed").await.header.you_host);
    drop(page);
    town.site.advance(31 * 24 * HOUR).await;
    let (services, ed) = (&town.site.services, &town.people["Ed"]);
    assert_eq!(refused(services.replays.share_replay(ed, &town.id, true).await), "problem.host_shares");
    assert_eq!(
        refused(services.games.delete_city(ed, &town.id, "Testville".to_owned()).await),
        "problem.stand_in.reserved"
    );
    assert!(services.replays.share_replay(&town.people["Ann"], &town.id, true).await.unwrap().is_some());
}
