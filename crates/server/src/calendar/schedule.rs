//! Clock times in a time zone, turned into the moments of dawn and dusk.

use std::collections::BTreeSet;
use std::iter::successors;

use alibi_protocol::limits::{CYCLES, DAYS_OFF};
use alibi_protocol::{Boundary, Cycle, Half, MINUTES_A_DAY, Message, Millis, Problem, Schedule, clock_time};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{AmbiguousOffset, TimeZone};

use crate::error::Outcome;

/// No zone's name and no date is this long.
const NAME_CHARS: usize = 64;

/// A schedule that has been checked.
pub struct Calendar {
    zone: TimeZone,
    cycles: Vec<Cycle>,
    weekdays: [bool; 7],
    days_off: BTreeSet<Date>,
}

impl Calendar {
    /// A problem's field is the part of the schedule that it concerns.
    pub fn new(schedule: &Schedule) -> Outcome<Self> {
        let zone = zone(&schedule.zone)?;
        check_cycles(schedule).map_err(|message| Problem::at("cycles", message))?;
        if !schedule.weekdays.contains(&true) {
            return Err(Problem::at("weekdays", Message::new("problem.calendar.no_weekday")));
        }
        if schedule.days_off.len() > DAYS_OFF {
            return Err(Problem::at("days_off", Message::new("problem.calendar.too_many_off").with("most", DAYS_OFF)));
        }
        let days_off = schedule.days_off.iter().map(|day| date(day)).collect::<Outcome<_>>()?;
        Ok(Self { zone, cycles: schedule.in_order(), weekdays: schedule.weekdays, days_off })
    }

    /// Lists every dawn and dusk later than `moment`, in order. The list ends only with the year 9999.
    pub fn after(&self, moment: Millis) -> impl Iterator<Item = Boundary> {
        let today = Timestamp::from_millisecond(moment).ok().map(|moment| self.zone.to_datetime(moment).date());
        // Yesterday's last dusk may still be to come, and a change of clocks can skip a whole date.
        let first = today.and_then(|today| today.yesterday().ok()?.yesterday().ok());
        let dates = successors(first, |date| date.tomorrow().ok()).filter(|&date| self.is_played(date));
        let cycles = dates.flat_map(move |date| self.cycles.iter().map(move |&cycle| self.boundaries(date, cycle)));
        cycles.map_while(|pair| pair).flatten().filter(move |boundary| boundary.at > moment)
    }

    /// Says whether the schedule has day or night at `moment`.
    pub fn half_at(&self, moment: Millis) -> Half {
        self.after(moment).next().map_or(Half::Night, |boundary| boundary.ends)
    }

    /// The first end of a day, or of a night, that is later than `moment`.
    pub fn end_of(&self, half: Half, moment: Millis) -> Option<Millis> {
        self.after(moment).find(|boundary| boundary.ends == half).map(|boundary| boundary.at)
    }

    fn is_played(&self, date: Date) -> bool {
        let weekday = usize::from(date.weekday().to_monday_zero_offset().unsigned_abs());
        self.weekdays[weekday] && !self.days_off.contains(&date)
    }

    fn boundaries(&self, date: Date, cycle: Cycle) -> Option<[Boundary; 2]> {
        let dusk_date = if cycle.dusk < cycle.dawn { date.tomorrow().ok()? } else { date };
        Some([
            Boundary { ends: Half::Night, at: instant(&self.zone, date, cycle.dawn)? },
            Boundary { ends: Half::Day, at: instant(&self.zone, dusk_date, cycle.dusk)? },
        ])
    }
}

/// Turns a local time into a moment. A time that daylight saving skips gives the first moment after the gap, and one
/// that occurs twice gives the earlier moment.
pub(crate) fn instant(zone: &TimeZone, date: Date, minutes: u16) -> Option<Millis> {
    let wall = date.at((minutes / 60).try_into().ok()?, (minutes % 60).try_into().ok()?, 0, 0);
    let readings = zone.to_ambiguous_timestamp(wall);
    let skipped = matches!(readings.offset(), AmbiguousOffset::Gap { .. });
    let earlier = readings.earlier().ok()?;
    let moment = if skipped { zone.following(earlier).next()?.timestamp() } else { earlier };
    Some(moment.as_millisecond())
}

/// Formats a moment like "2027-03-26 09:00 CET". An unknown zone gives UTC.
pub fn in_zone(at: Millis, zone_name: &str) -> String {
    written(at, zone_name, "%Y-%m-%d %H:%M %Z")
}

/// Formats a moment with a `strftime` format. An unknown zone gives UTC.
pub fn written(at: Millis, zone_name: &str, format: &str) -> String {
    let zone = zone(zone_name).unwrap_or(TimeZone::UTC);
    let moment = Timestamp::from_millisecond(at).map(|moment| moment.to_zoned_datetime(zone));
    moment.map(|moment| moment.strftime(format).to_string()).unwrap_or_default()
}

/// Shortens typed text, so that an error can quote it.
pub(crate) fn quoted(typed: &str) -> String {
    typed.trim().chars().take(NAME_CHARS).collect()
}

pub(crate) fn zone(name: &str) -> Outcome<TimeZone> {
    let known = TimeZone::get(&name.trim().replace(' ', "_")).ok().filter(|zone| !zone.is_unknown());
    let unknown = || Problem::at("zone", Message::new("problem.calendar.no_such_zone").with("zone", quoted(name)));
    known.filter(|_| name.len() <= NAME_CHARS).ok_or_else(unknown)
}

pub(crate) fn date(typed: &str) -> Outcome<Date> {
    let number = |part: &str| part.trim().parse::<i16>().ok();
    let date = match typed.split(['-', '/', '.']).map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[year @ 1970..=9998, month @ 1..=12, day @ 1..=31]) => Date::new(year, month as i8, day as i8).ok(),
        _ => None,
    };
    let bad = || Problem::at("days_off", Message::new("problem.calendar.not_a_date").with("typed", quoted(typed)));
    date.filter(|_| typed.len() <= NAME_CHARS).ok_or_else(bad)
}

fn check_cycles(schedule: &Schedule) -> Result<(), Message> {
    if !(1..=CYCLES).contains(&schedule.cycles.len()) {
        return Err(Message::new("problem.calendar.cycle_count").with("most", CYCLES));
    }
    if let Some(odd) = schedule.cycles.iter().flat_map(|cycle| [cycle.dawn, cycle.dusk]).find(|&at| at >= MINUTES_A_DAY)
    {
        return Err(Message::new("problem.calendar.not_a_time").with("typed", clock_time(odd)));
    }
    let span = |cycle: Cycle| format!("{}–{}", clock_time(cycle.dawn), clock_time(cycle.dusk));
    for (cycle, next, night) in schedule.nights() {
        if cycle.minutes() == 0 {
            return Err(Message::new("problem.calendar.no_day").with("time", clock_time(cycle.dawn)));
        }
        if night <= 0 {
            return Err(Message::new("problem.calendar.no_night")
                .with("first", span(cycle))
                .with("second", span(next)));
        }
    }
    Ok(())
}
