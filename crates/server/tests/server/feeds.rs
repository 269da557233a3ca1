//! What calendar apps need of a feed, and withdrawing its link.

use alibi_protocol::*;
use alibi_server::Outcome;

use crate::support::*;

impl Town {
    async fn feed_key(&self, who: &str) -> String {
        let url = self.site.services.calendars.agenda(&self.people[who], &self.id).await.unwrap().feed_url;
        url.split_once("key=").unwrap().1.to_owned()
    }

    async fn feed(&self, key: &str) -> Outcome<String> {
        self.site.services.calendars.calendar_feed(&self.id, key.to_owned()).await
    }
}

#[tokio::test]
async fn a_feed_has_a_new_revision_when_a_deadline_moves_and_never_for_a_hidden_act() {
    let town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    let key = town.feed_key("Ann").await;
    let first = town.feed(&key).await.unwrap();
    for line in ["REFRESH-INTERVAL;VALUE=DURATION:PT1H", "SEQUENCE:1", "LAST-MODIFIED:20231116T100000Z"] {
        assert!(first.lines().any(|it| it == line), "{line} in {first}");
    }
    town.site.advance(600).await;
    town.assume("Bob", "detective").await;
    assert_eq!(town.feed(&key).await.unwrap(), first);

    town.request("Ann", Request::Steer(ClockControl::Extend { turn: Turn(0), minutes: 60 })).await.unwrap();
    let second = town.feed(&key).await.unwrap();
    assert!(second.contains("SEQUENCE:2\r") && second.contains("LAST-MODIFIED:20231116T101000Z"), "{second}");
}

#[tokio::test]
async fn a_withdrawn_link_stops_working_even_in_an_open_city_and_costs_nobody_else_theirs() {
    let town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    let (anns, bobs) = (town.feed_key("Ann").await, town.feed_key("Bob").await);
    town.site.services.calendars.withdraw_calendar_links(&town.people["Bob"]).await.unwrap();
    assert_eq!(refused(town.feed(&bobs).await), "problem.no_such_city");
    for key in [anns, town.feed_key("Bob").await] {
        town.feed(&key).await.unwrap();
    }
}
