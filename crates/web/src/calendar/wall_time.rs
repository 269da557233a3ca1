//! What the clocks of the reader's zone show. That is the zone of their profile, which may not be their device's.

use alibi_protocol::{Millis, clock_time};
use js_sys::{Date, Object, Reflect};
use leptos::prelude::*;

use crate::components::{BrowserState, local, own_zone};

const DAY: f64 = 86_400_000.0;

/// Minutes after midnight, in the style of clock that the device's own fields have. The server writes "09:00".
pub fn time_of_day(minutes: u16) -> String {
    match BrowserState::get().hydrated.get() {
        true => local(Millis::from(minutes) * 60_000, r#"{"hour":"numeric","minute":"2-digit","timeZone":"UTC"}"#),
        false => clock_time(minutes),
    }
}

/// As a `datetime-local` input has it. In the browser only.
pub fn wall_time(at: Millis) -> String {
    let options = Object::new();
    _ = Reflect::set(&options, &"timeZone".into(), &own_zone().into());
    // Sweden writes dates and times as ISO 8601 does.
    let written = String::from(Date::new(&(at as f64).into()).to_locale_string("sv-SE", &options));
    written.replacen(' ', "T", 1).chars().take("2027-03-26T09:00".len()).collect()
}

/// A time that occurs twice is its first, and one that a change of clocks skips is as far past the gap.
pub fn moment_of(wall: &str) -> Option<Millis> {
    let as_utc = |wall: &str| Date::parse(&format!("{wall}Z"));
    let typed = Some(as_utc(wall)).filter(|typed| typed.is_finite())?;
    let by_offset_at = |at: f64| (typed - (as_utc(&wall_time(at as Millis)) - at)) as Millis;
    let readings = [by_offset_at(typed - DAY), by_offset_at(typed + DAY)];
    Some(readings.into_iter().find(|&at| wall_time(at) == wall).unwrap_or(readings[0]))
}
