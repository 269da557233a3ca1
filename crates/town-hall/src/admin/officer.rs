//! Whoever is reading the admin pages.

use alibi_view::{Millis, Permission};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::{Caller, Hall, Outcome};

#[derive(Clone, Debug)]
pub struct Officer {
    pub name: String,
    pub may_write: bool,
    /// Reports that wait for an answer.
    pub reports: i64,
    pub(super) zone: TimeZone,
}

impl Officer {
    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    pub fn local_time(&self, moment: Millis) -> String {
        self.zone.to_datetime(instant(moment)).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// For spreadsheets: in UTC, to the second.
pub fn timestamp(moment: Millis) -> String {
    instant(moment).strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

pub(super) fn instant(moment: Millis) -> Timestamp {
    Timestamp::from_millisecond(moment).unwrap_or_default()
}

impl Hall {
    pub async fn officer(&self, caller: &Caller) -> Outcome<Officer> {
        let person = caller.allowed(Permission::ReadAdmin)?;
        Ok(Officer {
            name: person.name.clone(),
            may_write: caller.may(Permission::WriteAdmin),
            reports: 0,
            zone: TimeZone::UTC,
        })
    }
}
