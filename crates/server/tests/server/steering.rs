//! Scheduled games, and the host's hand on the clock.

use alibi_protocol::*;
use alibi_server::Outcome;
use alibi_server::calendar::written;
use futures_util::future::join_all;

use crate::calendars::schedule;
use crate::support::*;

const HOUR: u64 = 3600;

fn when(at: Millis) -> String {
    written(at, "UTC", "%a %H:%M")
}

impl Town {
    /// Weekdays from 09:00 to 17:00, on a Thursday at 10:00.
    async fn scheduled_lobby(preset: Preset, deal: &[(&'static str, &str)]) -> Self {
        let town = Self::lobby(preset, &deal[1..].iter().map(|(name, _)| *name).collect::<Vec<_>>()).await;
        town.site.advance(35 * HOUR + 46 * 60 + 40).await;
        assert_eq!(when(town.site.services.time.now()), "Thu 10:00");
        town.configure(|settings| settings.setup.schedule = Some(schedule("UTC", &["9-17"], "mon-fri"))).await.unwrap();
        town.site
            .services
            .cities
            .fix_next_deal(deal.iter().map(|(name, role)| ((*name).to_owned(), RoleId::new(role))).collect(), Some(7));
        town
    }

    pub async fn scheduled(preset: Preset, deal: &[(&'static str, &str)], host_plays: bool) -> Self {
        let town = Self::scheduled_lobby(preset, deal).await;
        if !host_plays {
            town.request("Ann", Request::StandAside).await.unwrap();
        }
        town.request("Ann", Request::Start).await.unwrap();
        town
    }

    async fn steer(&self, steer: ClockControl) -> Outcome<()> {
        self.request("Ann", Request::Steer(steer)).await
    }

    async fn stands(&self) -> String {
        let clock = self.clock().await;
        format!("{:?} {} until {}", clock.phase, clock.turn.number(), when(clock.deadline))
    }

    pub async fn last_said(&self) -> String {
        self.narration().await.pop().unwrap()
    }
}

#[tokio::test]
async fn a_night_that_falls_on_friday_ends_on_monday_with_nobody_visiting() {
    let town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    assert_eq!(town.stands().await, "Day 1 until Thu 17:00");
    let ready = Command::Ready { turn: Turn(0), ready: true };
    assert_eq!(refused(town.command("Bob", ready).await), "refusal.no_ready_on_schedule");
    town.site.advance(32 * HOUR).await;
    assert_eq!(town.stands().await, "Night 2 until Mon 09:00");
    town.site.advance(5 * 24 * HOUR).await;
    assert_eq!(town.stands().await, "Night 5 until Thu 09:00");
}

#[tokio::test]
async fn a_set_start_opens_the_game_as_the_clock_says() {
    let town = Town::scheduled_lobby(Preset::Mafia, MAFIA).await;
    let now = town.site.services.time.now();
    for start in [now, Millis::MAX, Millis::MIN] {
        assert_eq!(refused(town.steer(ClockControl::StartAt(Some(start))).await), "problem.calendar.start");
    }
    town.steer(ClockControl::StartAt(Some(now + 8 * 3_600_000))).await.unwrap();
    let agenda = town.site.services.calendars.agenda(&town.people["Bob"], &town.id).await.unwrap();
    assert_eq!((agenda.opens_with, when(agenda.coming[0].at)), (Some(Half::Night), "Fri 09:00".to_owned()));
    town.site.advance(8 * HOUR).await;
    assert_eq!(town.stands().await, "Night 1 until Fri 09:00");
}

#[tokio::test]
async fn the_window_ends_at_dawn() {
    let town = Town::scheduled(Preset::Werewolf, WEREWOLF, true).await;
    for stands in ["Night 1 until Fri 08:30", "Window 1 until Fri 09:00", "Day 1 until Fri 17:00"] {
        assert_eq!(town.stands().await, stands);
        town.end_phase().await;
    }
}

#[tokio::test]
async fn after_an_outage_the_missed_dawn_comes_once_and_nothing_cascades() {
    let mut town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    town.end_phase().await;
    for name in ["Bob", "Cy"] {
        town.assume(name, "mafia").await;
        town.act(name, "kill", "Gus").await.unwrap();
    }
    town.site.crash(3600).await;
    assert_eq!(town.stands().await, "Night 1 until Fri 09:00");
    town.site.crash((4 * 24 + 18) * 3600).await;
    town.site.advance(1).await;
    assert_eq!(town.stands().await, "Day 2 until Tue 17:00");
    assert!(!town.is_alive("Gus").await);
    assert_eq!(results(&town.game_of("Ann").await, "night").len(), 1);
}

#[tokio::test]
async fn a_pause_stops_the_clock_and_the_fuses_even_across_a_restart() {
    let deal: Vec<_> =
        MAFIA.iter().map(|&(name, role)| (name, if name == "Bob" { "terrorist" } else { role })).collect();
    let mut town = Town::game(Preset::Mafia, &deal, Half::Day).await;
    town.steer(ClockControl::Extend { turn: Turn(0), minutes: 5 }).await.unwrap();
    assert_eq!(town.last_said().await, "The host has added 5 minutes to this phase.");
    town.assume("Bob", "terrorist").await;
    town.act("Bob", "bomb", "Gus").await.unwrap();
    town.site.advance(100).await;
    town.steer(ClockControl::Pause).await.unwrap();
    town.act("Di", "vote", "Bob").await.unwrap();
    assert_eq!(refused(town.act("Bob", "bomb", "Flo").await), "refusal.paused");
    town.site.advance(HOUR).await;
    town.site.crash(3600).await;
    town.steer(ClockControl::Resume).await.unwrap();
    assert_eq!(town.clock().await.deadline - town.site.services.time.now(), 500_000);
    town.site.advance(199).await;
    assert!(town.is_alive("Gus").await);
    town.site.advance(1).await;
    assert!(!town.is_alive("Gus").await);
}

#[tokio::test]
async fn a_paused_schedule_rejoins_its_calendar_and_a_new_one_never_shortens_the_phase() {
    let town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    let earlier = ClockControl::Reschedule(schedule("UTC", &["6-11"], "daily"));
    assert_eq!(refused(town.steer(earlier.clone()).await), "problem.calendar.pause_first");
    town.steer(ClockControl::Pause).await.unwrap();
    let hurried = ClockControl::Reschedule(schedule("UTC", &["9:00-9:05"], "daily"));
    assert_eq!(refused(town.steer(hurried).await), "problem.calendar.hurried");
    town.site.advance(10 * HOUR).await;
    town.steer(ClockControl::Resume).await.unwrap();
    assert_eq!(town.stands().await, "Day 1 until Fri 17:00");
    for steer in [ClockControl::Pause, earlier, ClockControl::Resume] {
        town.steer(steer).await.unwrap();
    }
    assert_eq!(town.stands().await, "Day 1 until Fri 17:00");
    town.end_phase().await;
    assert_eq!(town.stands().await, "Night 1 until Sat 06:00");
}

#[tokio::test]
async fn a_host_who_plays_ends_a_phase_only_with_notice() {
    let end = ClockControl::EndPhase { turn: Turn(0) };
    let slow = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    assert_eq!(refused(slow.request("Bob", Request::Steer(end.clone())).await), "problem.host_only");
    slow.steer(end.clone()).await.unwrap();
    assert_eq!(slow.stands().await, "Day 1 until Thu 11:00");
    assert_eq!(slow.last_said().await, "The host gives notice: this phase ends in 60 minutes.");
    assert_eq!(refused(slow.steer(end.clone()).await), "problem.calendar.ends_sooner");

    let live = Town::mafia(Half::Day).await;
    live.command("Ann", Command::Resign).await.unwrap();
    live.steer(end.clone()).await.unwrap();
    assert_eq!(live.clock().await.deadline - live.site.services.time.now(), 30_000);

    let moderated = Town::scheduled(Preset::Mafia, MAFIA, false).await;
    moderated.steer(end.clone()).await.unwrap();
    assert_eq!(moderated.stands().await, "Night 1 until Fri 09:00");
    assert_eq!(refused(moderated.steer(end).await), "refusal.phase_ended");
    for minutes in [0, u32::MAX] {
        assert_eq!(
            refused(moderated.steer(ClockControl::Extend { turn: Turn(1), minutes }).await),
            "problem.calendar.extension"
        );
    }
}

#[tokio::test]
async fn a_stopped_game_shows_everything_and_has_no_winner() {
    let town = Town::mafia(Half::Night).await;
    town.steer(ClockControl::Pause).await.unwrap();
    town.steer(ClockControl::Stop).await.unwrap();
    let ending = town.game_of("Gus").await.ending.unwrap();
    assert!(ending.winner.is_none() && ending.fates.iter().all(|fate| !fate.won));
    assert_eq!(
        town.site.services.directory.home(&town.people["Gus"]).await.unwrap().mine[0].standing,
        CityStatus::Stopped
    );
    assert_eq!(refused(town.steer(ClockControl::Resume).await), "refusal.game_over");
    town.request("Ann", Request::PlayAgain).await.unwrap();
}

#[tokio::test]
async fn maintenance_holds_games_and_countdowns_and_leaves_a_hosts_pause_alone() {
    let mut town = Town::mafia(Half::Day).await;
    let ann = town.people["Ann"].clone();
    let quick = town.site.services.games.found_city(&ann, Founding::Quick, None).await.unwrap();
    town.site.advance(100).await;
    town.site.services.admin_site.set_maintenance(&ann, true).await.unwrap();
    town.site.advance(HOUR).await;
    town.site.crash(3600).await;
    town.steer(ClockControl::Resume).await.unwrap_err();
    town.site.services.admin_site.set_maintenance(&ann, false).await.unwrap();
    town.site.advance(50).await;
    let end = town.site.services.time.now() + 150_000;
    assert_eq!(town.clock().await.deadline, end);
    let lobby = town.site.services.games.city_view(&ann, &quick, false).await.unwrap().lobby.unwrap();
    assert_eq!(lobby.registration, Registration::Until(end));

    town.steer(ClockControl::Pause).await.unwrap();
    for held in [true, false] {
        town.site.services.admin_site.set_maintenance(&ann, held).await.unwrap();
        assert!(town.clock().await.paused.is_some());
    }
}

#[tokio::test]
async fn playing_again_waits_for_the_end_of_maintenance() {
    let town = Town::mafia(Half::Day).await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    town.steer(ClockControl::Stop).await.unwrap();
    services.admin_site.set_maintenance(ann, true).await.unwrap();
    assert_eq!(refused(town.request("Ann", Request::PlayAgain).await), "problem.maintenance");
    services.admin_site.set_maintenance(ann, false).await.unwrap();
    town.request("Ann", Request::PlayAgain).await.unwrap();
}

#[tokio::test]
async fn the_feed_needs_its_key_and_moves_a_deadline_under_the_same_id() {
    let town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    services.lobbies.set_join_policy(ann, &town.id, JoinPolicy::Request, "").await.unwrap();
    assert_eq!(refused(services.calendars.agenda(&town.site.stranger().await, &town.id).await), "problem.private_city");
    assert_eq!(refused(services.calendars.calendar_feed(&town.id, String::new()).await), "problem.no_such_city");
    let url = services.calendars.agenda(ann, &town.id).await.unwrap().feed_url;
    let first_event = async || {
        let feed =
            services.calendars.calendar_feed(&town.id, url.split_once("key=").unwrap().1.to_owned()).await.unwrap();
        let event = feed.split("BEGIN:VEVENT").nth(1)?;
        let value = |name| event.split("\r\n").find_map(|line| line.strip_prefix(name)).unwrap().to_owned();
        Some(["UID:", "SUMMARY:", "DTSTART:"].map(value))
    };
    let [id, summary, start] = first_event().await.unwrap();
    assert_eq!([&summary, &start], ["Testville: Day 1 ends", "20231116T170000Z"]);
    town.steer(ClockControl::Extend { turn: Turn(0), minutes: 60 }).await.unwrap();
    assert_eq!(first_event().await, Some([id, summary, "20231116T180000Z".to_owned()]));
    town.steer(ClockControl::Pause).await.unwrap();
    assert_eq!(first_event().await.unwrap()[1], "Testville: nothing is due");
}

#[tokio::test]
async fn a_private_citys_feed_lasts_while_its_reader_is_inside_and_until_they_sign_out_everywhere() {
    let town = Town::scheduled(Preset::Mafia, MAFIA, true).await;
    let (services, ann, bob) = (&town.site.services, &town.people["Ann"], &town.people["Bob"]);
    let key = async |reader| {
        let url = services.calendars.agenda(reader, &town.id).await.unwrap().feed_url;
        url.split_once("key=").unwrap().1.to_owned()
    };
    let (stranger, onlooker) = (town.site.stranger().await, town.site.guest("Zed").await);
    let keys = [key(ann).await, key(bob).await, key(&stranger).await, key(&onlooker).await];
    let working = async || {
        let feeds = join_all(keys.clone().map(|key| services.calendars.calendar_feed(&town.id, key))).await;
        feeds.iter().map(Result::is_ok).collect::<Vec<_>>()
    };
    assert_eq!(working().await, [true; 4]);
    services.lobbies.set_join_policy(ann, &town.id, JoinPolicy::Request, "").await.unwrap();
    assert_eq!(working().await, [true, true, false, false]);
    services.accounts.revoke_device(bob, None).await.unwrap();
    assert_eq!(working().await, [true, false, false, false]);
    services.accounts.change_password(ann, PASSWORD, "another horse").await.unwrap();
    assert_eq!(working().await, [false; 4]);

    services.calendars.calendar_feed(&town.id, key(ann).await).await.unwrap();
    let other = services.games.found_city(ann, Founding::Quick, None).await.unwrap();
    assert_eq!(refused(services.calendars.calendar_feed(&other, key(ann).await).await), "problem.no_such_city");
}

#[tokio::test]
async fn a_set_start_with_too_few_lapses_and_may_be_set_again() {
    let mut town = Town::scheduled_lobby(Preset::Mafia, &MAFIA[..2]).await;
    let in_an_hour = |town: &Town| ClockControl::StartAt(Some(town.site.services.time.now() + 3_600_000));
    town.steer(in_an_hour(&town)).await.unwrap();
    town.site.advance(HOUR).await;
    assert_eq!(town.view("Ann").await.lobby.unwrap().registration, Registration::Lapsed);

    for (name, _) in &MAFIA[2..] {
        town.seat(name).await;
    }
    town.steer(in_an_hour(&town)).await.unwrap();
    town.site.advance(HOUR).await;
    assert_eq!(town.stands().await, "Day 1 until Thu 17:00");
}

#[tokio::test]
async fn a_set_start_that_fails_is_told_to_everybody_and_the_lobby_stays() {
    let town = Town::scheduled_lobby(Preset::Mafia, &MAFIA[..2]).await;
    town.site.give_address("Ann", "ann@example.org").await;
    town.site.push_to(&town.people["Bob"], "Bob").await;
    town.steer(ClockControl::StartAt(Some(town.site.services.time.now() + 3_600_000))).await.unwrap();
    town.site.advance(HOUR).await;
    assert_eq!(town.site.last_letter("ann@example.org").await.subject, "Testville: the game could not start");
    assert_eq!(town.site.pushes.titles(), ["Testville: a new start time", "Testville: the start is put off"]);
    // As an earlier release left it.
    town.site.sql("UPDATE cities SET expires = changed + 86400000").await;
    town.site.advance(7 * 24 * HOUR).await;
    assert_eq!(town.site.sql("SELECT id FROM cities WHERE expires < changed + 2 * 86400000").await, [""; 0]);
    assert_eq!(town.names().await, ["Ann", "Bob"]);
}

#[tokio::test]
async fn a_look_at_the_other_pace_loses_no_set_start_and_brings_back_none_that_has_passed() {
    let mut town = Town::scheduled_lobby(Preset::Mafia, MAFIA).await;
    let (start, calendar) = (town.site.services.time.now() + 3_600_000, schedule("UTC", &["9-17"], "mon-fri"));
    town.steer(ClockControl::StartAt(Some(start))).await.unwrap();
    for (seconds, kept) in [(60, Registration::Until(start)), (HOUR, Registration::Open)] {
        town.configure(|settings| settings.setup.schedule = None).await.unwrap();
        town.site.crash(0).await;
        town.site.advance(seconds).await;
        town.configure(|settings| settings.setup.schedule = Some(calendar.clone())).await.unwrap();
        assert_eq!(town.view("Ann").await.lobby.unwrap().registration, kept);
    }
}
