//! The admin who is reading the pages, and times in their zone.

use alibi_protocol::{Message, Millis, Problem};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::error::Outcome;

#[derive(Clone, Debug)]
pub struct AdminUser {
    pub name: String,
    pub may_write: bool,
    /// The number of reports that wait for an answer.
    pub reports: i64,
    pub zone: TimeZone,
}

impl AdminUser {
    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    pub fn local_time(&self, moment: Millis) -> String {
        self.zone.to_datetime(instant(moment)).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// Returns the last moment of the date that was typed into `field`.
    pub fn end_of_day(&self, field: &str, typed: &str) -> Outcome<Millis> {
        let end = |date: Date| date.tomorrow()?.to_zoned_datetime(self.zone.clone());
        match typed.trim().parse().and_then(end) {
            Ok(end) => Ok(end.timestamp().as_millisecond() - 1),
            Err(_) => Err(Problem::at(field, Message::new("problem.admin.date"))),
        }
    }

    pub fn date(&self, moment: Millis) -> Date {
        self.zone.to_datetime(instant(moment)).date()
    }
}

/// Formats a moment for a spreadsheet: in UTC, to the second.
pub fn timestamp(moment: Millis) -> String {
    instant(moment).strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

pub fn read_timestamp(text: &str) -> Option<Millis> {
    text.parse::<Timestamp>().ok().map(Timestamp::as_millisecond)
}

fn instant(moment: Millis) -> Timestamp {
    Timestamp::from_millisecond(moment).unwrap_or_default()
}
