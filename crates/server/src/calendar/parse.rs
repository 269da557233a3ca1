//! Times, days and dates as people type them.

use std::iter::successors;

use alibi_protocol::limits::DAYS_OFF;
use alibi_protocol::{Cycle, MINUTES_A_DAY, Message, Millis};
use alibi_store::tidy;
use jiff::Timestamp;
use jiff::civil::DateTime;

use super::schedule::{date, instant, quoted, zone};
use crate::error::Outcome;

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const NOON: u16 = MINUTES_A_DAY / 2;

/// Normalises text to lower case and plain spaces, with a hyphen for every way of writing a range.
fn plain(typed: &str) -> String {
    let dashes = ["–", "—", "−", "..", " to ", " until "];
    let text = dashes.iter().fold(tidy(typed).to_lowercase(), |text, dash| text.replace(dash, "-"));
    text.split('-').map(|part| part.trim_start_matches('.').trim()).collect::<Vec<_>>().join("-")
}

fn unreadable<T>(key: &str, typed: &str) -> Outcome<T> {
    Err(Message::new(key).with("typed", quoted(typed)).into())
}

/// Reads a dawn and a dusk, such as `09:00-20:00`, `9-17`, `9am – 8.30pm` or `noon to midnight`.
pub fn cycle(typed: &str) -> Outcome<Cycle> {
    let text = plain(typed);
    let Some((dawn, dusk)) = text.split_once('-') else { return unreadable("problem.calendar.not_a_cycle", typed) };
    let time = |text| minutes(text).map_or_else(|| unreadable("problem.calendar.not_a_time", text), Ok);
    let mut cycle = Cycle { dawn: time(dawn)?, dusk: time(dusk)? };
    let bare = |time: &str| !time.starts_with('0') && !time.contains(char::is_alphabetic);
    // "9-5" may end in the afternoon or before the next sunrise.
    let hour_alone = dusk.len() <= 2 && bare(dusk);
    if hour_alone && (1..cycle.dawn).contains(&cycle.dusk) && cycle.dawn < NOON + 60 && !dawn.starts_with('0') {
        return unreadable("problem.calendar.unclear_dusk", typed);
    }
    // In "1-5pm" both are in the afternoon.
    if bare(dawn) && dusk.contains('p') && cycle.dawn + NOON < cycle.dusk {
        cycle.dawn += NOON;
    }
    Ok(cycle)
}

fn minutes(text: &str) -> Option<u16> {
    let (digits, suffix) = text.split_at(text.find(['a', 'p', 'n', 'm']).unwrap_or(text.len()));
    let suffix = suffix.replace(['.', ' '], "");
    let digits = digits.trim().trim_end_matches('h');
    let (hours, minutes) = match digits.split([':', '.', 'h']).collect::<Vec<_>>()[..] {
        [""] if suffix == "noon" => return Some(NOON),
        [""] if suffix == "midnight" => return Some(0),
        [joined] if joined.len() > 2 => joined.split_at_checked(joined.len() - 2)?,
        [hours] => (hours, "00"),
        [hours, minutes] | [hours, minutes, "00"] if minutes.len() == 2 => (hours, minutes),
        _ => return None,
    };
    let (hours, minutes): (u16, u16) = (hours.parse().ok()?, minutes.parse().ok()?);
    let hours = match (suffix.as_str(), hours, minutes) {
        (_, _, 60..) => return None,
        ("", 0..24, _) => hours,
        ("", 24, 0) => 0,
        ("am" | "a", 1..=12, _) => hours % 12,
        ("pm" | "p", 1..=12, _) => hours % 12 + 12,
        _ => return None,
    };
    Some(hours * 60 + minutes)
}

/// Reads days such as `Mon-Fri`, `mon, wed & Saturday`, `fri-mon` or `weekdays`. The result starts with Monday.
pub fn weekdays(typed: &str) -> Outcome<[bool; 7]> {
    let text = plain(typed).replace("every day", "daily");
    let mut chosen = [false; 7];
    for part in text.split([',', ';', '/', '&', '+', ' ']).filter(|part| !["", "and"].contains(part)) {
        let (first, last) = match part {
            "daily" | "all" | "everyday" => (0, 6),
            "weekdays" | "workdays" => (0, 4),
            "weekend" | "weekends" => (5, 6),
            _ => part.split_once('-').map_or_else(|| range(part, part), |(first, last)| range(first, last))?,
        };
        (0..=(last + 7 - first) % 7).for_each(|step| chosen[(first + step) % 7] = true);
    }
    Ok(chosen)
}

fn range(first: &str, last: &str) -> Outcome<(usize, usize)> {
    let day = |typed: &str| {
        let word = typed.trim_end_matches('.');
        let fits = |name: &&str| word.len() > 1 && (name.starts_with(word) || word.strip_suffix('s') == Some(*name));
        WEEKDAYS.iter().position(fits).map_or_else(|| unreadable("problem.calendar.not_a_weekday", typed), Ok)
    };
    Ok((day(first)?, day(last)?))
}

/// Reads `2027-03-29`, or `2027-12-24..2027-12-26`, or several of these with commas between them.
pub fn dates(typed: &str) -> Outcome<Vec<String>> {
    let mut dates = Vec::new();
    for part in typed.split([',', ';']).filter(|part| !part.trim().is_empty()) {
        let (first, last) = part.split_once("..").unwrap_or((part, part));
        let (first, last) = (date(first)?, date(last)?);
        let days = successors(Some(first.min(last)), |day| day.tomorrow().ok());
        // One past the limit is enough for the calendar to refuse them.
        dates.extend(days.take_while(|&day| day <= first.max(last)).take(DAYS_OFF + 1).map(|day| day.to_string()));
    }
    Ok(dates)
}

/// Reads `2027-03-26T00:00:00Z`, or a date with or without a time, which is taken to be in the given zone.
pub fn moment(typed: &str, zone_name: &str) -> Outcome<Millis> {
    if let Ok(moment) = typed.trim().parse::<Timestamp>() {
        return Ok(moment.as_millisecond());
    }
    let zone = zone(zone_name)?;
    let read = |wall: DateTime| instant(&zone, wall.date(), wall.hour() as u16 * 60 + wall.minute() as u16);
    typed.trim().parse().ok().and_then(read).map_or_else(|| unreadable("problem.calendar.not_a_moment", typed), Ok)
}
