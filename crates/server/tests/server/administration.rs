use alibi_protocol::*;
use alibi_server::admin::{CityEdit, Clearance, ReportState};
use alibi_server::{Browse, Caller, spreadsheet};

use crate::support::*;

/// Ann, who hosts every town, is the Super Admin. This is an Admin.
async fn admin(town: &Town, name: &str) -> Caller {
    let site = &town.site;
    let token = site.hall.register(&site.stranger().await, name, PASSWORD).await.unwrap();
    site.hall.set_role(&town.people["Ann"], &site.id_of(name).await, Rank::Admin).await.unwrap();
    site.holder(&token).await
}

fn searching(words: &str) -> Browse {
    Browse { search: words.to_owned(), ..Browse::default() }
}

fn complaint(channel: Channel, name: &str, text: &str, word: Option<&str>) -> LineReport {
    let (name, text, word) = (name.to_owned(), text.to_owned(), word.map(str::to_owned));
    LineReport { channel, name, text, word, note: String::new() }
}

async fn whisper(town: &Town, who: &str, text: &str, under: Option<Seat>) {
    let word = Some("owl".to_owned());
    let utterance = Utterance { channel: Channel::Team, text: text.to_owned(), word, under, turn: None, sealed: false };
    town.site.hall.speak(&town.people[who], &town.id, utterance).await.unwrap();
}

/// Bob has written to the team, and Cy has reported it.
async fn town_with_a_hidden_report() -> Town {
    let town = Town::mafia(Half::Night).await;
    for who in ["Bob", "Cy"] {
        town.command(who, Command::OpenEnvelope).await.unwrap();
        town.command(who, Command::CloseEnvelope { play: true, word: Some("owl".to_owned()) }).await.unwrap();
    }
    whisper(&town, "Bob", "you oaf", None).await;
    let mut page = town.open("Cy").await;
    page.watch.signal(ClientFrame::Word(Some("owl".to_owned()))).await;
    let report = complaint(Channel::Team, "Bob", "you oaf", Some("owl"));
    town.site.hall.report_line(&town.people["Cy"], &town.id, report).await.unwrap();
    town
}

#[tokio::test]
async fn users_are_searched_as_typed_and_filtered_by_the_role_that_counts() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    for name in ["Željko", "a_b", "axb"] {
        site.guest(name).await;
    }
    site.user("Bob").await;
    let names = async |browse: Browse| {
        site.hall.users(&ann, &browse).await.unwrap().rows.into_iter().map(|user| user.name).collect::<Vec<_>>()
    };
    assert_eq!(names(searching("  žELJ ")).await, ["Željko"]);
    assert_eq!(names(searching("a_b")).await, ["a_b"]);
    for nothing in ["%", "' OR 1=1 --", "a\0zz"] {
        assert_eq!(names(searching(nothing)).await, [""; 0]);
    }
    let by_name = Browse { sort: "name".to_owned(), descending: true, ..Browse::default() };
    assert_eq!(names(by_name).await, ["Željko", "Bob", "axb", "Ann", "a_b"]);
    assert_eq!(names(Browse { sort: "1; DROP TABLE people".to_owned(), ..searching("bob") }).await, ["Bob"]);

    let admins = || Browse::default().with("role", "admin");
    site.hall.grant(&ann, &site.id_of("Bob").await, Rank::Admin, START + 5000, "").await.unwrap();
    assert_eq!(names(admins()).await, ["Bob"]);
    site.advance(5).await;
    assert_eq!(names(admins()).await, [""; 0]);
    assert_eq!(site.hall.grants(&ann, &Browse::default().with("state", "expired")).await.unwrap().total, 1);
}

#[tokio::test]
async fn pages_hold_every_row_once_and_a_page_out_of_range_gives_the_nearest() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    site.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 119)
         INSERT INTO people (id, name, created) SELECT 'p' || i, 'Twin', 0 FROM n",
    )
    .await;
    let mut ids = std::collections::BTreeSet::new();
    for page in [0, 2, usize::MAX] {
        let paged =
            site.hall.users(&ann, &Browse { page, sort: "name".to_owned(), ..Browse::default() }).await.unwrap();
        assert_eq!((paged.total, paged.pages), (120, 3));
        ids.extend(paged.rows.into_iter().map(|user| user.id));
    }
    assert_eq!(ids.len(), 120);
}

#[test]
fn no_cell_of_an_export_can_become_a_formula() {
    let cells = ["=1+1", " +1", "\t-1", "@SUM(A1)", "a;=1", "say \"hi\"", "ann@school.example"];
    let csv = String::from_utf8(spreadsheet([cells.map(str::to_owned).to_vec()].into_iter())).unwrap();
    let safe =
        "\u{feff}\"'=1+1\",\" '+1\",\"\t'-1\",\"'@SUM(A1)\",\"a;'=1\",\"say \"\"hi\"\"\",\"ann@school.example\"\r\n";
    assert_eq!(csv, safe);
}

#[tokio::test]
async fn a_running_citys_secrets_take_a_reason_are_logged_and_announced_and_close_again() {
    let town = Town::mafia(Half::Day).await;
    let (hall, eve, max) = (&town.site.hall, admin(&town, "Eve").await, admin(&town, "Max").await);
    town.request("Ann", Request::Steer(ClockControl::Pause)).await.unwrap();
    let file = async |who| hall.city_file(who, &town.id).await.unwrap();
    assert!(file(&eve).await.secrets.is_none());
    assert_eq!(refused(hall.open_secrets(&eve, &town.id, " ..... ").await), "problem.admin.needs_reason");

    hall.open_secrets(&eve, &town.id, "A stuck vote").await.unwrap();
    assert_eq!(file(&eve).await.secrets.unwrap().truth.fates[1].role, RoleId::new("mafia"));
    assert!(file(&max).await.secrets.is_none());
    let told = town.narration().await.pop().unwrap();
    assert!(told.contains("Eve") && told.contains("A stuck vote"), "{told}");
    let entry = hall.audit_log(&max, &Browse::default().with("city", &town.id.0)).await.unwrap().rows.remove(0);
    assert_eq!((&*entry.deed, &*entry.actor.name, &*entry.detail), ("ui.deed.secrets_opened", "Eve", "A stuck vote"));

    town.site.advance(15 * 60).await;
    assert_eq!(file(&eve).await.clearance, Clearance::NeedsReason);
    assert!(file(&eve).await.secrets.is_none());
    hall.steer_city(&town.people["Ann"], &town.id, ClockControl::Stop).await.unwrap();
    assert!(file(&max).await.secrets.is_some());
}

#[tokio::test]
async fn an_admin_who_sits_in_a_city_or_hosts_it_never_sees_its_secrets() {
    let mut town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di", "Ed"]).await;
    town.people.insert("Eve", admin(&town, "Eve").await);
    town.request("Eve", Request::Join).await.unwrap();
    town.request("Ann", Request::StandAside).await.unwrap();
    town.request("Ann", Request::Start).await.unwrap();
    let check = async |who: &str| {
        let (hall, admin) = (&town.site.hall, &town.people[who]);
        assert_eq!(refused(hall.open_secrets(admin, &town.id, "Curiosity").await), "problem.admin.plays_here");
        assert!(hall.city_file(admin, &town.id).await.unwrap().secrets.is_none());
    };
    check("Ann").await;
    check("Eve").await;
    town.request("Eve", Request::Absence(Absence::Ask(true))).await.unwrap();
    town.request("Ann", Request::Absence(Absence::GiveToBot(town.seat_of("Eve").await))).await.unwrap();
    check("Eve").await;
}

#[tokio::test]
async fn whoever_has_seen_the_secrets_can_take_no_seat_even_after_a_restart() {
    let mut town = Town::mafia(Half::Day).await;
    let (eve, max) = (admin(&town, "Eve").await, admin(&town, "Max").await);
    town.site.hall.open_secrets(&eve, &town.id, "A complaint").await.unwrap();
    town.site.crash(3600).await;
    town.request("Bob", Request::Absence(Absence::Ask(true))).await.unwrap();
    town.request("Ann", Request::Absence(Absence::Offer(Seat(1)))).await.unwrap();
    let hall = &town.site.hall;
    let link = hall.attendance(&town.people["Ann"], &town.id).await.unwrap().remove(1).link.unwrap();
    let token = link.rsplit('/').next().unwrap();
    assert_eq!(refused(hall.take_seat(&eve, &town.id, token.to_owned()).await), "problem.seen_secrets");
    hall.take_seat(&max, &town.id, token.to_owned()).await.unwrap();
}

#[tokio::test]
async fn a_hidden_act_changes_nothing_that_an_admin_sees_without_a_reason() {
    let town = Town::mafia(Half::Night).await;
    let (hall, ann) = (&town.site.hall, &town.people["Ann"]);
    let seen = async || {
        let (list, file) = (hall.all_cities(ann, &Browse::default()).await, hall.city_file(ann, &town.id).await);
        format!("{:?} {:?} {:?}", list.unwrap(), file.unwrap(), hall.dashboard(ann).await.unwrap())
    };
    let before = seen().await;
    town.site.advance(1).await;
    town.assume("Bob", "mafia").await;
    town.act("Bob", "kill", "Flo").await.unwrap();
    assert_eq!(seen().await, before);
}

#[tokio::test]
async fn only_the_super_admin_changes_a_city_and_only_what_was_done_is_logged() {
    let town = Town::mafia(Half::Day).await;
    let (hall, ann, eve, id) = (&town.site.hall, &town.people["Ann"], admin(&town, "Eve").await, &town.id);
    let edit = || CityEdit { name: " New  Town ".to_owned(), description: String::new(), listed: false };
    assert_eq!(refused(hall.edit_city(&eve, id, edit()).await), "problem.not_allowed");
    assert_eq!(refused(hall.steer_city(&eve, id, ClockControl::Pause).await), "problem.not_allowed");
    assert_eq!(refused(hall.demolish_city(&eve, id, "Testville").await), "problem.not_allowed");

    hall.edit_city(ann, id, edit()).await.unwrap();
    assert_eq!(hall.all_cities(ann, &searching("NEW town")).await.unwrap().total, 1);
    refused(hall.steer_city(ann, id, ClockControl::EndPhase { turn: Turn(5) }).await);
    hall.steer_city(ann, id, ClockControl::Pause).await.unwrap();
    assert_eq!(refused(hall.demolish_city(ann, id, "Testville").await), "problem.admin.not_the_name");
    hall.demolish_city(ann, id, "new town").await.unwrap();
    assert_eq!(refused(hall.city_file(ann, id).await), "problem.no_such_city");
    assert_eq!(town.site.deeds().await, ["role_set", "city_edited", "city_paused", "city_deleted"]);
}

#[tokio::test]
async fn a_report_is_kept_once_names_a_speaker_who_has_left_and_outlives_its_city() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy"]).await;
    let (hall, ann, cy) = (&town.site.hall, &town.people["Ann"], &town.people["Cy"]);
    town.speak("Cy", Channel::City, "hello").await.unwrap();
    town.speak("Bob", Channel::City, "you oaf").await.unwrap();
    town.request("Bob", Request::Leave).await.unwrap();
    let report = async |text| hall.report_line(cy, &town.id, complaint(Channel::City, "Bob", text, None)).await;
    assert_eq!(refused(report("never said").await), "problem.no_such_line");
    for _ in 0..9 {
        report("you oaf").await.unwrap();
    }
    assert_eq!(refused(report("you oaf").await), "problem.too_many_reports");
    hall.delete_city(ann, &town.id, "Testville".to_owned()).await.unwrap();

    let [report] = &hall.reports(ann, &searching("OAF")).await.unwrap().rows[..] else { panic!("not one report") };
    let told = report.testimony.as_ref().unwrap();
    assert_eq!((&told.speaker.id, &*told.reporter.name), (&town.site.id_of("Bob").await, "Cy"));
    assert_eq!(told.evidence.before, [("Cy".to_owned(), "hello".to_owned())]);
    assert_eq!(hall.officer(ann).await.unwrap().reports, 1);
    hall.settle_report(ann, &report.id, ReportState::Upheld).await.unwrap();
    assert_eq!(hall.officer(ann).await.unwrap().reports, 0);
}

#[tokio::test]
async fn a_report_of_hidden_chat_is_a_secret_of_its_running_city() {
    let town = town_with_a_hidden_report().await;
    let (hall, ann, eve) = (&town.site.hall, &town.people["Ann"], admin(&town, "Eve").await);
    let sealed = hall.reports(&eve, &Browse::default()).await.unwrap().rows.remove(0);
    assert!(sealed.testimony.is_none() && hall.report(&eve, &sealed.id).await.unwrap().0.testimony.is_none());
    let about_bob = Browse::default().with("person", &town.site.id_of("Bob").await);
    for probe in [searching("oaf"), searching("Bob"), searching("Cy"), about_bob] {
        assert_eq!(hall.reports(&eve, &probe).await.unwrap().total, 0);
    }
    // Ann plays here, and does not learn that there is one.
    assert_eq!(hall.reports(ann, &Browse::default()).await.unwrap().total, 0);
    assert_eq!(hall.officer(ann).await.unwrap().reports, 0);
    assert_eq!(refused(hall.report(ann, &sealed.id).await), "problem.admin.no_such_report");

    hall.open_secrets(&eve, &town.id, "A report").await.unwrap();
    let told = hall.report(&eve, &sealed.id).await.unwrap().0.testimony.unwrap();
    assert_eq!((&*told.line, told.evidence.forged), ("you oaf", false));
    hall.steer_city(ann, &town.id, ClockControl::Stop).await.unwrap();
    assert_eq!(hall.reports(ann, &searching("oaf")).await.unwrap().total, 1);
}

#[tokio::test]
async fn what_follows_from_a_report_of_hidden_chat_is_sealed_until_the_game_is_over() {
    let mut town = town_with_a_hidden_report().await;
    let (eve, max) = (admin(&town, "Eve").await, admin(&town, "Max").await);
    // Ann plays here, so the Super Admin of this test has to be somebody else.
    let trigger =
        if town.site.on_postgres() { "super_admin_stays ON super_admin" } else { "super_admin_is_not_replaced" };
    let crown = "UPDATE super_admin SET person = (SELECT id FROM people WHERE name = 'Root')";
    let token = town.site.hall.register(&town.site.stranger().await, "Root", PASSWORD).await.unwrap();
    town.site.sql(&format!("DROP TRIGGER {trigger}; {crown}")).await;
    town.site.crash(0).await;
    let (hall, root, bob) = (&town.site.hall, town.site.holder(&token).await, town.site.id_of("Bob").await);
    for admin in [&root, &max] {
        hall.open_secrets(admin, &town.id, "A report").await.unwrap();
    }
    let seen_by = async |admin: &Caller| {
        let (log, users) =
            (hall.audit_log(admin, &Browse::default()).await, hall.users(admin, &Browse::default()).await);
        let suspended = hall.users(admin, &Browse::default().with("state", "suspended")).await.unwrap().total;
        let since = hall.rights_of(admin, &bob).await.unwrap().suspended;
        format!("{:?} {:?} {suspended} {since:?}", log.unwrap(), users.unwrap())
    };
    let before = seen_by(&eve).await;

    let report = hall.reports(&root, &Browse::default()).await.unwrap().rows.remove(0);
    hall.settle_report(&root, &report.id, ReportState::Upheld).await.unwrap();
    hall.suspend(&root, &bob, "Abuse in the team's chat").await.unwrap();
    assert_eq!(seen_by(&eve).await, before);
    let whole = seen_by(&root).await;
    assert!(whole.contains("Abuse in") && whole.contains("report_upheld") && whole.contains("suspended: true"));
    assert_eq!(seen_by(&max).await, whole, "he has opened the secrets too");

    hall.steer_city(&root, &town.id, ClockControl::Stop).await.unwrap();
    assert_eq!(seen_by(&eve).await, seen_by(&root).await);
    assert_eq!(hall.audit_log(&eve, &Browse::default().with("person", &bob)).await.unwrap().total, 2);
}

#[tokio::test]
async fn reporting_is_no_way_to_guess_at_the_teams_chat_and_a_forged_line_frames_nobody() {
    let town = town_with_a_hidden_report().await;
    let (hall, ann, flo) = (&town.site.hall, &town.people["Ann"], &town.people["Flo"]);
    town.assume("Flo", "mafia").await;
    let mut page = town.open("Flo").await;
    page.watch.signal(ClientFrame::Word(Some("owl".to_owned()))).await;
    let report =
        async |name, text| hall.report_line(flo, &town.id, complaint(Channel::Team, name, text, Some("owl"))).await;
    assert_eq!(refused(report("Bob", "you oaf").await), "problem.no_such_line");

    whisper(&town, "Flo", "my own notes", None).await;
    whisper(&town, "Flo", "a slur", Some(town.seat_of("Gus").await)).await;
    report("Gus", "a slur").await.unwrap();
    hall.steer_city(ann, &town.id, ClockControl::Stop).await.unwrap();
    let told = hall.reports(ann, &searching("slur")).await.unwrap().rows.remove(0).testimony.unwrap();
    assert!(told.evidence.forged && told.speaker.id.is_empty() && told.evidence.before.is_empty());
}

#[tokio::test]
async fn once_the_panel_is_shut_a_report_tells_no_notebook_from_the_teams_chat() {
    let town = town_with_a_hidden_report().await;
    town.assume("Flo", "mafia").await;
    whisper(&town, "Flo", "you oaf", Some(town.seat_of("Bob").await)).await;
    for who in ["Cy", "Flo"] {
        let report = complaint(Channel::Team, "Bob", "you oaf", Some("owl"));
        let answer = town.site.hall.report_line(&town.people[who], &town.id, report).await;
        assert_eq!(refused(answer), "problem.no_such_line", "{who}");
    }
}

#[tokio::test]
async fn by_night_the_dashboard_does_not_count_those_with_whom_the_admin_plays() {
    let town = Town::mafia(Half::Night).await;
    let (hall, eve, _page) = (&town.site.hall, admin(&town, "Eve").await, town.open("Bob").await);
    assert_eq!(hall.dashboard(&town.people["Ann"]).await.unwrap().online, 0);
    assert_eq!(hall.dashboard(&eve).await.unwrap().online, 1);
}

#[tokio::test]
async fn maintenance_holds_the_clock_across_a_restart_and_lets_nothing_begin() {
    let mut town = Town::mafia(Half::Day).await;
    let ann = town.people["Ann"].clone();
    let lobby = town.site.hall.found_city(&ann, Founding::Quick, None).await.unwrap();
    let left = town.clock().await.deadline - town.site.hall.now();
    town.site.hall.set_maintenance(&ann, true).await.unwrap();
    town.site.crash(100).await;
    town.site.advance(7200).await;

    let hall = &town.site.hall;
    assert!(hall.visit(&ann).bulletin.maintenance);
    assert_eq!(refused(hall.found_city(&ann, Founding::Practice, None).await), "problem.maintenance");
    assert_eq!(refused(hall.request(&ann, &lobby, Request::Start).await), "problem.maintenance");
    assert_eq!(hall.dashboard(&ann).await.unwrap().counts.overdue, 0);
    town.speak("Bob", Channel::City, "still here").await.unwrap();
    hall.set_maintenance(&ann, false).await.unwrap();
    let clock = town.clock().await;
    assert_eq!((clock.turn, clock.deadline - hall.now()), (Turn(0), left));
}

#[tokio::test]
async fn the_dashboard_counts_people_once_and_games_by_the_day_on_which_they_began() {
    let town = Town::mafia(Half::Day).await;
    let (hall, ann) = (&town.site.hall, &town.people["Ann"]);
    let pages = [town.open("Bob").await, town.open("Bob").await, town.open("Cy").await];
    let board = hall.dashboard(ann).await.unwrap();
    assert_eq!((board.online, board.counts.running, board.counts.overdue), (2, 1, 0));
    assert_eq!((board.games.len(), board.games.last().unwrap()), (30, &("2023-11-14".to_owned(), 1)));
    drop(pages);
    town.site.sql(&format!("UPDATE cities SET due = {}", START - 61_000)).await;
    let board = hall.dashboard(ann).await.unwrap();
    assert_eq!((board.online, board.counts.overdue), (0, 1));
    assert!(hall.all_cities(ann, &Browse::default().with("stage", "overdue")).await.unwrap().rows[0].overdue);
}

#[tokio::test]
async fn deleting_a_user_takes_their_name_and_spares_the_super_admin() {
    let town = Town::mafia(Half::Day).await;
    let (hall, ann) = (&town.site.hall, &town.people["Ann"]);
    let (own, bob) = (town.site.id_of("Ann").await, town.site.id_of("Bob").await);
    assert_eq!(refused(hall.delete_user(ann, &own, "Ann").await), "problem.super_admin_stays");
    assert_eq!(refused(hall.delete_user(ann, &bob, "Cy").await), "problem.admin.not_the_name");
    hall.delete_user(ann, &bob, " bob").await.unwrap();
    assert_eq!(refused(hall.user(ann, &bob).await), "problem.no_such_person");
    assert_eq!(town.site.deeds().await, ["user_deleted"]);
}
