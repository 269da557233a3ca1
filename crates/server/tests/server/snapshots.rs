//! No request waits for a snapshot that hidden acts have brought about.

use alibi_protocol::*;

use crate::support::*;

/// Every resident changes the role on show so many times.
pub async fn fidget(town: &Town, times: usize) {
    for (who, _) in MAFIA {
        for role in ["detective", "doctor"].into_iter().cycle().take(times) {
            town.assume(who, role).await;
        }
    }
}

async fn snapshot_row(town: &Town) -> Vec<String> {
    town.site.sql("SELECT CAST(seq AS TEXT) FROM snapshots").await
}

async fn last_row(town: &Town) -> Vec<String> {
    town.site.sql("SELECT CAST(MAX(seq) AS TEXT) FROM journal").await
}

#[tokio::test]
async fn no_number_of_commands_puts_a_snapshot_into_a_commit_and_the_server_writes_one_later() {
    let town = Town::mafia(Half::Night).await;
    let (mut page, first) = (town.open("Bob").await, snapshot_row(&town).await);
    fidget(&town, 150).await;
    assert_eq!(snapshot_row(&town).await, first);

    page.frames().await;
    town.site.advance(1).await;
    assert_eq!(snapshot_row(&town).await, last_row(&town).await);
    assert_eq!(page.frames().await, []);
}

#[tokio::test]
async fn a_departure_or_a_fuse_that_nobody_sees_writes_no_snapshot_and_a_public_one_does() {
    let deal = [MAFIA[0], ("Bob", "terrorist"), MAFIA[2], MAFIA[3], MAFIA[4], MAFIA[5], MAFIA[6]];
    let mut town = Town::game(Preset::Mafia, &deal, Half::Day).await;
    town.request("Ann", Request::Steer(ClockControl::Extend { turn: Turn(0), minutes: 20 })).await.unwrap();
    town.command("Gus", Command::Resign).await.unwrap();
    let public = snapshot_row(&town).await;
    assert_eq!(public, last_row(&town).await);

    town.command("Gus", Command::Resign).await.unwrap();
    town.act_sealed("Flo", "terrorist", "bomb", "Di").await.unwrap();
    let lit = last_row(&town).await;
    town.site.advance(6 * 60).await;
    assert_ne!(last_row(&town).await, lit, "the fuse has burnt down");
    assert_eq!(snapshot_row(&town).await, public);

    let before = town.game_of("Flo").await;
    town.site.crash(0).await;
    assert_eq!(town.game_of("Flo").await, before);
}
