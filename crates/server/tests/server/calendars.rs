//! Calendars by themselves: boundaries, and times and days as people type them.

use alibi_protocol::*;
use alibi_server::calendar::{Calendar, parse, written};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const DAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/// With half-hour changes of clocks, changes at midnight, and a skipped date among them.
const ZONES: [&str; 6] =
    ["UTC", "Europe/Zagreb", "America/Santiago", "Australia/Lord_Howe", "Pacific/Apia", "Asia/Kathmandu"];

pub fn schedule(zone: &str, cycles: &[&str], days: &str) -> Schedule {
    let cycles = cycles.iter().map(|cycle| parse::cycle(cycle).unwrap()).collect();
    Schedule { zone: zone.to_owned(), cycles, weekdays: parse::weekdays(days).unwrap(), days_off: Vec::new() }
}

fn coming(schedule: &Schedule, from: &str, count: usize) -> Vec<String> {
    let name = |ends| if ends == Half::Day { "dusk" } else { "dawn" };
    let line = |it: Boundary| format!("{} {}", name(it.ends), written(it.at, "UTC", "%m-%d %H:%M"));
    Calendar::new(schedule).unwrap().after(parse::moment(from, "UTC").unwrap()).take(count).map(line).collect()
}

#[test]
fn dawn_keeps_its_clock_time_across_a_change_of_clocks() {
    let zagreb = schedule("Europe/Zagreb", &["09:00-20:00"], "daily");
    assert_eq!(coming(&zagreb, "2027-03-27", 3), ["dawn 03-27 08:00", "dusk 03-27 19:00", "dawn 03-28 07:00"]);
}

#[test]
fn a_skipped_time_comes_after_the_gap_and_a_repeated_one_the_first_time() {
    let zagreb = schedule("Europe/Zagreb", &["02:30-12:00"], "sun");
    assert_eq!(coming(&zagreb, "2027-03-27", 1), ["dawn 03-28 01:00"]);
    assert_eq!(coming(&zagreb, "2027-10-30", 2), ["dawn 10-31 00:30", "dusk 10-31 11:00"]);
}

#[test]
fn a_cycle_belongs_to_the_date_of_its_dawn() {
    let mut late = schedule("UTC", &["22:00-02:00", "9-12"], "mon-fri");
    late.days_off = parse::dates("2027-03-30..2027-03-29").unwrap();
    assert_eq!(coming(&late, "2027-03-27T01:00:00Z", 3), ["dusk 03-27 02:00", "dawn 03-31 09:00", "dusk 03-31 12:00"]);
}

#[test]
fn a_faulty_schedule_is_refused_with_its_cause() {
    let fault = |schedule: Schedule| refused(Calendar::new(&schedule).map(drop)).replace("problem.calendar.", "");
    let usual = schedule("UTC", &["9-17"], "daily");
    assert_eq!(fault(schedule("Mars/Olympus", &["9-17"], "daily")), "no_such_zone");
    assert_eq!(fault(schedule("UTC", &[], "daily")), "cycle_count");
    assert_eq!(fault(schedule("UTC", &["9-9"], "daily")), "no_day");
    assert_eq!(fault(schedule("UTC", &["9-17", "17-20"], "daily")), "no_night");
    assert_eq!(fault(schedule("UTC", &["9-17", "22-10"], "daily")), "no_night");
    assert_eq!(fault(schedule("UTC", &["9-17"], "")), "no_weekday");
    assert_eq!(fault(Schedule { days_off: vec!["2027-02-30".to_owned()], ..usual.clone() }), "not_a_date");
    assert_eq!(fault(Schedule { days_off: parse::dates("2027-01-01..9000-01-01").unwrap(), ..usual }), "too_many_off");
}

#[test]
fn times_and_days_are_read_as_people_type_them() {
    for (text, dawn, dusk) in [
        ("9-17", "09:00", "17:00"),
        (" 9AM – 8.30 p.m. ", "09:00", "20:30"),
        ("1-5pm", "13:00", "17:00"),
        ("9-5pm", "09:00", "17:00"),
        ("9-05:00", "09:00", "05:00"),
        ("20-2", "20:00", "02:00"),
        ("noon to midnight", "12:00", "00:00"),
        ("12am-12pm", "00:00", "12:00"),
        ("0930-24:00", "09:30", "00:00"),
        ("9h-17h30", "09:00", "17:30"),
    ] {
        let cycle = parse::cycle(text).unwrap();
        assert_eq!([cycle.dawn, cycle.dusk].map(clock_time), [dawn, dusk], "{text}");
    }
    for text in ["9:60-17", "25-3", "13pm-2", "9:5-17", "9-", "9-17-20"] {
        assert_eq!(refused(parse::cycle(text)), "problem.calendar.not_a_time", "{text}");
    }
    for text in ["9-5", "9am-5", "12-6"] {
        assert_eq!(refused(parse::cycle(text)), "problem.calendar.unclear_dusk", "{text}");
    }
    let days = |text| parse::weekdays(text).unwrap().map(|on| if on { 'x' } else { '.' }).iter().collect::<String>();
    assert_eq!(
        ["Mon - Fri", "fri-mon", "Tues, thurs & Sundays", "weekends"].map(days),
        ["xxxxx..", "x...xxx", ".x.x..x", ".....xx"]
    );
    assert_eq!(refused(parse::weekdays("mon-fry")), "problem.calendar.not_a_weekday");
}

fn spelled(minutes: u16, style: usize) -> String {
    let (hours, rest) = (minutes / 60, minutes % 60);
    let (twelve, half) = ((hours + 11) % 12 + 1, if hours < 12 { 'a' } else { 'p' });
    match style {
        0 => clock_time(minutes),
        1 => format!("{hours:02}{rest:02}"),
        2 => format!("{hours:02}.{rest:02}"),
        3 => format!("{twelve}:{rest:02}{half}m"),
        _ => format!("{twelve}.{rest:02} {half}.m.").to_uppercase(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_spelling_of_a_cycle_reads_back(
        (dawn, dusk) in (0..MINUTES_A_DAY, 0..MINUTES_A_DAY),
        style in 0..5_usize,
        dash in prop::sample::select(&["-", " - ", "–", " to ", ".."][..]),
    ) {
        let text = format!(" {}{dash}{} ", spelled(dawn, style), spelled(dusk, style));
        prop_assert_eq!(parse::cycle(&text), Ok(Cycle { dawn, dusk }), "{}", text);
    }

    #[test]
    fn every_list_of_days_reads_back(
        chosen: [bool; 7],
        letters in 2..10_usize,
        shouted: bool,
        between in prop::sample::select(&[",", ", ", " ", ";", " and ", "/"][..]),
    ) {
        let names = DAYS.iter().zip(chosen).filter(|&(_, on)| on).map(|(day, _)| &day[..letters.min(day.len())]);
        let text = names.collect::<Vec<_>>().join(between);
        prop_assert_eq!(parse::weekdays(&if shouted { text.to_uppercase() } else { text }), Ok(chosen));
    }

    #[test]
    fn a_cycle_reads_the_same_in_any_case_and_with_a_line_ending(
        (dawn, dusk, style) in (0..MINUTES_A_DAY, 0..MINUTES_A_DAY, 0..5_usize),
        (lead, dash, end) in ("[ \t\u{a0}\u{feff}]?", "[ \t\u{a0}\u{202f}](-|—|to|until)[ \t\u{a0}\u{202f}]", "( |\r\n)?"),
        space in "[ \u{a0}\u{202f}]",
    ) {
        // Browsers and calendars write a narrow space before "AM".
        let time = |minutes| spelled(minutes, style).replace(' ', &space);
        let text = format!("{lead}{}{dash}{}{end}", time(dawn), time(dusk)).to_uppercase();
        prop_assert_eq!(parse::cycle(&text), Ok(Cycle { dawn, dusk }), "{:?}", text);
    }

    #[test]
    fn every_date_and_moment_reads_back(
        (year, month, day, days) in (1971..2200_i16, 1..=12_i8, 1..=20_i8, 0..8_i8),
        (hour, minute, mark, gap) in (0..24_i8, 0..60_i8, "[-/.]", " ?"),
    ) {
        let date = |day| format!("{year}-{month:02}-{day:02}");
        let range = format!("{gap}{year}{mark}{month}{mark}{day}{gap}..{gap}{}\r\n", date(day + days));
        prop_assert_eq!(parse::dates(&range), Ok((day..=day + days).map(date).collect()));

        let moment = jiff::civil::date(year, month, day).at(hour, minute, 0, 0).in_tz("UTC").unwrap().timestamp();
        for text in [moment.to_string(), moment.to_string().to_lowercase(), format!(" {} {hour:02}:{minute:02}\n", date(day))] {
            prop_assert_eq!(parse::moment(&text, "utc"), Ok(moment.as_millisecond()), "{}", text);
        }
    }

    #[test]
    fn nothing_that_is_typed_panics(text in r"\PC{0,24}|[0-9apmh:.\- –é+]{0,16}|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}") {
        if let Ok(cycle) = parse::cycle(&text) {
            prop_assert!(cycle.dawn < MINUTES_A_DAY && cycle.dusk < MINUTES_A_DAY);
        }
        _ = (parse::weekdays(&text), parse::dates(&text), parse::moment(&text, "UTC"), parse::moment("2027-01-01", &text));
    }

    #[test]
    fn dawn_and_dusk_take_turns_and_do_not_depend_on_where_one_starts(
        zone in prop::sample::select(&ZONES[..]),
        times in prop::collection::btree_set(0..MINUTES_A_DAY, 2..9),
        (shift, mut weekdays, played) in (0..MINUTES_A_DAY, any::<[bool; 7]>(), 0..7_usize),
        from in 1_300_000_000_000..1_900_000_000_000_i64,
    ) {
        let times: Vec<_> = times.into_iter().map(|time| (time + shift) % MINUTES_A_DAY).collect();
        let cycles = times.chunks_exact(2).map(|pair| Cycle { dawn: pair[0], dusk: pair[1] }).collect();
        weekdays[played] = true;
        let calendar = Calendar::new(&Schedule { zone: zone.to_owned(), cycles, weekdays, days_off: Vec::new() }).unwrap();
        let all: Vec<_> = calendar.after(from).take(300).collect();
        prop_assert!(all.len() == 300 && all[0].at > from);
        for pair in all.windows(2) {
            prop_assert!(pair[0].ends != pair[1].ends && pair[0].at <= pair[1].at, "{:?}", pair);
            prop_assert_eq!(calendar.after(pair[0].at).next(), all.iter().copied().find(|it| it.at > pair[0].at).or_else(|| calendar.after(pair[1].at).next()));
        }
    }
}
