//! Cities that keep clock time, and the host's hand on the clock.

use serde::{Deserialize, Serialize};

use crate::{Half, Millis, Turn};

pub const MINUTES_A_DAY: u16 = 24 * 60;

/// When dawn and dusk come. Only the server can turn it into moments, since only it knows the zones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// An IANA name.
    pub zone: String,
    pub cycles: Vec<Cycle>,
    /// Monday first.
    pub weekdays: [bool; 7],
    /// Dates such as `2027-03-29`, on which no dawn comes.
    pub days_off: Vec<String>,
}

/// One day of the game, in minutes after midnight. It belongs to the date of its dawn, and may run past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cycle {
    pub dawn: u16,
    pub dusk: u16,
}

impl Cycle {
    pub fn minutes(self) -> i32 {
        (i32::from(self.dusk) - i32::from(self.dawn)).rem_euclid(MINUTES_A_DAY.into())
    }
}

impl Schedule {
    pub fn in_order(&self) -> Vec<Cycle> {
        let mut cycles = self.cycles.clone();
        cycles.sort();
        cycles
    }

    /// Each cycle, the one after it, and the minutes of night between them: 0 or less where they overlap.
    pub fn nights(&self) -> Vec<(Cycle, Cycle, i32)> {
        let cycles = self.in_order();
        let night = |(at, &cycle): (usize, &Cycle)| {
            let (next, wait) = cycles.get(at + 1).map_or((cycles[0], MINUTES_A_DAY), |&next| (next, 0));
            (cycle, next, i32::from(next.dawn) + i32::from(wait) - i32::from(cycle.dawn) - cycle.minutes())
        };
        cycles.iter().enumerate().map(night).collect()
    }

    /// The length of the shortest day or night, changes of clocks aside.
    pub fn shortest_seconds(&self, half: Half) -> u32 {
        let minutes =
            self.nights().into_iter().map(|(day, _, night)| if half == Half::Day { day.minutes() } else { night });
        minutes.min().map_or(0, |minutes| minutes.max(0).unsigned_abs() * 60)
    }
}

/// Such as "09:00".
pub fn clock_time(minutes: u16) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// What a host, or an admin, may do to the clock. `turn` is the one they saw, so that a late tap is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockControl {
    /// Sets the time at which a scheduled city starts by itself, or leaves the start to the host.
    StartAt(Option<Millis>),
    Pause,
    Resume,
    Extend {
        turn: Turn,
        minutes: u32,
    },
    EndPhase {
        turn: Turn,
    },
    /// Changes the calendar of a paused game.
    Reschedule(Schedule),
    /// Ends the game with no winner.
    Stop,
}

/// What a city's calendar holds from now on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agenda {
    /// `None` for a live city.
    pub schedule: Option<Schedule>,
    /// In a lobby: the half with which the game would begin.
    pub opens_with: Option<Half>,
    /// Empty while the clock is stopped.
    pub coming: Vec<Deadline>,
    /// How long before each dawn the kill votes lock, in a city that could hold a Witch.
    pub window_seconds: Option<u32>,
    /// Where a calendar app can subscribe to the deadlines.
    pub feed_url: String,
}

/// The end of a day or a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    pub turn: Turn,
    pub half: Half,
    pub at: Millis,
}

/// A dawn or a dusk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boundary {
    /// Dusk ends a day, and dawn a night.
    pub ends: Half,
    pub at: Millis,
}
