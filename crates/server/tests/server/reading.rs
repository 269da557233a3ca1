use alibi_protocol::*;

use crate::support::*;

async fn dealt() -> Town {
    let town = Town::lobby(Preset::Mafia, &MAFIA[1..].iter().map(|(name, _)| *name).collect::<Vec<_>>()).await;
    town.configure(|settings| settings.setup.options.first_phase = Half::Night).await.unwrap();
    town.request("Ann", Request::Start).await.unwrap();
    town
}

async fn span(town: &Town) -> (Millis, Millis) {
    let clock = town.clock().await;
    ((clock.began - START) / 1000, (clock.deadline - clock.began) / 1000)
}

#[tokio::test]
async fn the_first_night_of_a_live_game_begins_in_full_when_the_last_envelope_is_put_away() {
    let mut town = dealt().await;
    assert_eq!(span(&town).await, (90, 120));
    for (name, _) in &MAFIA[1..] {
        town.take_envelope(name, "owl").await;
    }
    town.site.advance(40).await;
    let mut page = town.open("Bob").await;
    assert_eq!(span(&town).await, (90, 120));
    town.take_envelope("Ann", "owl").await;
    assert_eq!(span(&town).await, (40, 120));
    assert_eq!(page.latest().await.game.as_ref().unwrap().clock, town.clock().await);
    town.site.crash(0).await;
    assert_eq!(span(&town).await, (40, 120));
}

#[tokio::test]
async fn an_envelope_that_nobody_opens_holds_the_game_up_only_for_a_while() {
    let town = dealt().await;
    town.site.advance(100).await;
    for (name, _) in MAFIA {
        town.take_envelope(name, "owl").await;
    }
    assert_eq!(span(&town).await, (90, 120));
    town.site.advance(110).await;
    assert_eq!(town.clock().await.phase, Phase::Day);
}

#[tokio::test]
async fn a_resealed_envelope_holds_the_clock_as_the_true_one_does() {
    let town = dealt().await;
    town.take_envelope("Ann", "owl").await;
    town.command("Ann", Command::Seal { role: RoleId::new("doctor") }).await.unwrap();
    for (name, _) in &MAFIA[1..] {
        town.take_envelope(name, "owl").await;
    }
    assert_eq!(span(&town).await, (90, 120));
    town.take_envelope("Ann", "fox").await;
    assert_eq!(span(&town).await, (0, 120));
}

#[tokio::test]
async fn no_game_waits_for_the_envelopes_of_bots() {
    let town = Town::found(Founding::Practice).await;
    assert_eq!(span(&town).await, (90, 300));
    town.take_envelope("Ann", "owl").await;
    assert_eq!(span(&town).await, (0, 300));
}
