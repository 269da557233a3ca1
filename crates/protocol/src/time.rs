//! The city's calendar.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Milliseconds since the Unix epoch, by the server's clock.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Half {
    Day,
    Night,
}

/// One day or one night, counted from 0. The results of a dawn or a dusk belong to the turn that it opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Turn(pub u16);

impl Turn {
    /// The N of "Day N" and "Night N". It rises when the game's first half comes round again.
    pub fn number(self) -> u16 {
        self.0 / 2 + 1
    }

    pub fn half(self, first: Half) -> Half {
        match (self.0.is_multiple_of(2), first) {
            (true, first) => first,
            (false, Half::Day) => Half::Night,
            (false, Half::Night) => Half::Day,
        }
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Every turn up to and including this one.
    pub fn so_far(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=self.0).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Day,
    Night,
    /// The last moments of a night, in which a Witch may save the victim.
    Window,
    /// A few seconds after a death, in which the dying may aim. Only a live city that could hold a Hunter has it.
    Aim,
    Over,
}

/// When an action takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Dusk,
    Dawn,
    /// At dawn, but it can be handed in only during the window.
    Window,
    /// When its fuse has burnt down.
    Timer,
    /// At the first dawn after its fuse has burnt down.
    TimerThenDawn,
    /// As it is handed in, and only by day.
    AtOnce,
    /// As its holder dies. It can be handed in at any time, and stands until it is replaced.
    Death,
}

impl Trigger {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Dusk => "dusk",
            Self::Dawn => "dawn",
            Self::Window => "window",
            Self::Timer => "timer",
            Self::TimerThenDawn => "timer_then_dawn",
            Self::AtOnce => "at_once",
            Self::Death => "death",
        }
    }
}

/// The part of a day, under the options that divide one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The vote is open on everybody. By trial it only names the accused. Nights have no other stage.
    #[default]
    Open,
    /// A second vote, among those who tied.
    Runoff,
    /// Only the accused speaks.
    Defence(Seat),
    /// A vote on the accused is for guilty, and an abstention for not guilty.
    Verdict(Seat),
}

impl Stage {
    pub fn is_open(&self) -> bool {
        *self == Self::Open
    }
}
