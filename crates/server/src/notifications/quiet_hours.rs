//! Quiet hours, in a person's own time zone.

use alibi_protocol::{MINUTE, Millis, QuietHours};
use jiff::Timestamp;
use jiff::tz::TimeZone;

const MINUTES_IN_A_DAY: i64 = alibi_protocol::MINUTES_A_DAY as i64;

/// Returns when the quiet hours end, if they apply now. It steps minute by minute, which is right across any change of
/// clocks.
pub(super) fn ends(hours: QuietHours, zone: &TimeZone, now: Millis) -> Option<Millis> {
    let (from, until) = (i64::from(hours.from), i64::from(hours.until));
    let is_quiet = |moment: &Millis| {
        Timestamp::from_millisecond(*moment).is_ok_and(|moment| {
            let wall = zone.to_datetime(moment);
            let minute = i64::from(wall.hour()) * 60 + i64::from(wall.minute());
            (minute - from).rem_euclid(MINUTES_IN_A_DAY) < (until - from).rem_euclid(MINUTES_IN_A_DAY)
        })
    };
    let mut minutes = (1..=2 * MINUTES_IN_A_DAY).map(|ahead| (now / MINUTE + ahead) * MINUTE);
    if is_quiet(&now) { minutes.find(|moment| !is_quiet(moment)) } else { None }
}
