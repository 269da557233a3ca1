//! Posting to push services. Only those that a test has started are ever connected to.

use alibi_protocol::{Preference, Preset, PushSubscription, QuietHours, Request};
use alibi_server::{Config, PushServices, Services};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use url::Url;

use crate::calendars::schedule;
use crate::push_service::PushService;
use crate::reminders::reminded;
use crate::support::*;

const UNTIL_THE_LAST_HOUR: u64 = 7 * 3600;

#[test]
fn only_the_browsers_services_over_https_and_those_that_are_named_are_allowed() {
    let services = PushServices::known().and([&Url::parse("https://push.school.example:8443").unwrap()]);
    for (endpoint, allowed) in [
        ("https://fcm.googleapis.com/fcm/send/a", true),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", true),
        ("https://WEB.push.apple.com:443/a", true),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", true),
        ("https://push.school.example:8443/a", true),
        ("https://push.school.example/a", false),
        ("http://push.school.example:8443/a", false),
        ("http://fcm.googleapis.com/a", false),
        ("https://fcm.googleapis.com:8443/a", false),
        ("https://user@fcm.googleapis.com/a", false),
        ("https://fcm.googleapis.com.other.example/a", false),
        ("https://fcm.googleapis.com@other.example/a", false),
        ("https://other.example/web.push.apple.com", false),
        ("https://notpush.apple.com/a", false),
        ("https://192.0.2.1/a", false),
    ] {
        assert_eq!(services.allow(&Url::parse(endpoint).unwrap()), allowed, "{endpoint}");
    }
}

#[tokio::test]
async fn an_unknown_service_is_refused_and_never_connected_to() {
    let (site, unknown) = (Site::new().await, PushService::start().await);
    let ann = site.user("Ann").await;
    assert_eq!(
        refused(site.services.pusher.take_pushes(&ann, Some(unknown.subscription("Ann"))).await),
        "problem.push_service"
    );
    assert_eq!(refused(site.services.pusher.try_push(&ann, "default").await), "problem.push_off");

    // Nor does a redirect lead there, or a subscription from before the site stopped naming it.
    site.push_to(&ann, "Ann").await;
    site.pushes.answer_next(&format!("307 Temporary Redirect\r\nlocation: {}", unknown.url));
    assert_eq!(refused(site.services.pusher.try_push(&ann, "default").await), "problem.push_refused");
    site.sql(&format!("UPDATE push_subscriptions SET endpoint = '{}Ann'", unknown.url)).await;
    assert_eq!(refused(site.services.pusher.try_push(&ann, "default").await), "problem.push_refused");
    assert_eq!(unknown.connections(), 0);
}

#[tokio::test]
async fn a_subscription_that_cannot_be_read_is_refused() {
    let site = Site::new().await;
    let (ann, good) = (site.user("Ann").await, site.pushes.subscription("Ann"));
    for bad in [
        PushSubscription { endpoint: "nowhere".to_owned(), ..good.clone() },
        site.pushes.subscription(&"a".repeat(3000)),
        PushSubscription { public_key: "AAAA".to_owned(), ..good.clone() },
        PushSubscription { auth: "AAAA".to_owned(), ..good.clone() },
    ] {
        assert_eq!(refused(site.services.pusher.take_pushes(&ann, Some(bad)).await), "problem.push_unreadable");
    }
}

#[tokio::test]
async fn a_busy_service_is_tried_again_when_it_asks() {
    let town = reminded().await;
    town.site.pushes.answer_next("503 Service Unavailable");
    town.site.pushes.answer_next("429 Too Many Requests\r\nretry-after: 300");
    town.site.pushes.answer_next("429 Too Many Requests\r\nretry-after: Wed, 15 Nov 2023 05:28:50 GMT");
    for (seconds, tries) in [(UNTIL_THE_LAST_HOUR, 1), (30, 1), (299, 0), (1, 1), (599, 0), (1, 1), (600, 0)] {
        town.site.advance(seconds).await;
        assert_eq!(town.site.pushes.take().len(), tries, "after {seconds} s more");
    }
}

#[tokio::test]
async fn a_push_that_edges_service_throttles_is_tried_for_hours() {
    let town = reminded().await;
    town.site.advance(UNTIL_THE_LAST_HOUR).await;
    town.site.pushes.take();
    (0..9).for_each(|_| town.site.pushes.answer_next("406 Not Acceptable"));
    town.site.advance(5 * 3600).await;
    assert_eq!(town.site.pushes.titles(), ["Testville: Day 1"; 10]);
}

#[tokio::test]
async fn a_subscription_that_is_gone_gets_nothing_more_and_its_browser_is_asked_for_another() {
    let town = reminded().await;
    let ann = &town.people["Ann"];
    let state = async || {
        let reminders = town.site.services.profiles.reminders(ann).await.unwrap();
        (reminders.push_endpoint.is_some(), reminders.push_lapsed)
    };
    town.site.pushes.answer_next("410 Gone");
    town.site.advance(UNTIL_THE_LAST_HOUR + 7200).await;
    assert_eq!((town.site.pushes.take().len(), state().await), (1, (false, true)));
    town.site.push_to(ann, "Renewed").await;
    assert_eq!(state().await, (true, false));
    town.site.services.pusher.take_pushes(ann, None).await.unwrap();
    assert_eq!(state().await, (false, false));
}

#[tokio::test]
async fn a_push_that_waits_follows_a_renewed_subscription() {
    let town = reminded().await;
    let ann = &town.people["Ann"];
    town.site
        .services
        .profiles
        .prefer(ann, Preference::Quiet(Some(QuietHours { from: 0, until: 8 * 60 })))
        .await
        .unwrap();
    town.site.advance(9 * 3600).await;
    town.site.push_to(ann, "Renewed").await;
    town.site.advance(3600).await;
    let pushes: Vec<_> = town.site.pushes.take().into_iter().map(|push| [push.to, push.title]).collect();
    assert_eq!(pushes, [["Renewed", "Testville: Day 1"]]);
}

#[tokio::test]
async fn a_token_names_a_contact_that_services_take_and_is_reused_for_hours() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    site.push_to(&ann, "Ann").await;
    let token = async |services: &Services| {
        services.pusher.try_push(&ann, "default").await.unwrap();
        site.pushes.take().remove(0).authorization
    };
    let first = token(&site.services).await;
    site.advance(3601).await;
    assert_eq!(token(&site.services).await, first);
    site.advance(10 * 3600).await;
    assert_ne!(token(&site.services).await, first);

    for (public_url, contact) in [
        ("https://alibi.example:8443/", "https://alibi.example:8443"),
        ("http://alibi.example:3000", "https://alibi.example"),
        ("http://localhost:3000", "mailto:nobody@example.org"),
    ] {
        let (public_url, push_services) = (public_url.to_owned(), PushServices::default().and([&site.pushes.url]));
        let config = Config { public_url, push_services, time: site.time.clone(), ..config(&site.database.url) };
        let token = token(&Services::open(config).await.unwrap()).await;
        let claims = URL_SAFE_NO_PAD.decode(token.split('.').nth(1).unwrap()).unwrap();
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&claims).unwrap()["sub"], contact);
    }
}

#[tokio::test]
async fn pushes_end_with_their_session_and_follow_a_guest_who_registers() {
    let town = reminded().await;
    let (services, bob) = (&town.site.services, &town.people["Bob"]);
    town.site.push_to(bob, "Bob").await;
    services.accounts.register(bob, "Bob", PASSWORD).await.unwrap();
    services.sessions.sign_out(&town.people["Ann"]).await.unwrap();
    town.site.advance(UNTIL_THE_LAST_HOUR).await;
    assert_eq!(town.site.pushes.take().iter().map(|push| &push.to).collect::<Vec<_>>(), ["Bob"]);
}

#[tokio::test]
async fn the_sites_key_outlives_a_restart() {
    let mut site = Site::new().await;
    let ann = site.user("Ann").await;
    let key = site.services.profiles.reminders(&ann).await.unwrap().push_key;
    site.crash(1).await;
    assert_eq!(site.services.profiles.reminders(&ann).await.unwrap().push_key, key);
}

#[tokio::test]
async fn no_push_asks_to_be_kept_for_more_than_four_weeks() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di", "Ed"]).await;
    let mut holidays = schedule("UTC", &["9-17"], "daily");
    holidays.days_off = alibi_server::calendar::parse::dates("2023-11-16..2023-12-20").unwrap();
    town.configure(|settings| settings.setup.schedule = Some(holidays)).await.unwrap();
    town.site.push_to(&town.people["Ann"], "Ann").await;
    town.request("Ann", Request::Start).await.unwrap();
    town.site.advance(24 * 3600).await;
    assert_eq!(town.site.pushes.take().pop().unwrap().ttl, 28 * 86_400);
}
