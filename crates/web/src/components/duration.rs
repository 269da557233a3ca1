//! Lengths of time in words.

use alibi_protocol::{Message, Millis};

use crate::text::say;

/// Such as "45 s", "5 min" or "4 h 5 min": the two largest units, the second only if it is not zero.
pub fn duration(seconds: u32) -> String {
    say(&length(seconds))
}

/// The time left until `deadline`: "4:05" within the last hour, and a [`duration`] before it.
pub fn countdown(deadline: Millis, now: Millis) -> String {
    let seconds = u32::try_from((deadline - now).max(0).unsigned_abs().div_ceil(1000)).unwrap_or(u32::MAX);
    if seconds < 3600 { format!("{}:{:02}", seconds / 60, seconds % 60) } else { duration(seconds) }
}

pub fn length(total: u32) -> Message {
    let (days, hours, minutes, seconds) = (total / 86_400, total / 3600 % 24, total / 60 % 60, total % 60);
    match (days, hours, minutes, seconds) {
        (0, 0, 0, _) => Message::new("ui.time.seconds").with("seconds", seconds),
        (0, 0, _, 0) => Message::new("ui.time.minutes").with("minutes", minutes),
        (0, 0, _, _) => Message::new("ui.time.minutes_seconds").with("minutes", minutes).with("seconds", seconds),
        (0, _, 0, _) => Message::new("ui.time.hours").with("hours", hours),
        (0, _, _, _) => Message::new("ui.time.hours_minutes").with("hours", hours).with("minutes", minutes),
        (_, 0, _, _) => Message::new("ui.time.days").with("days", days),
        _ => Message::new("ui.time.days_hours").with("days", days).with("hours", hours),
    }
}
