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

/// The part of a day, under the options that divide one. It is public, as `Clock::stage`.
///
/// In one room every day is a trial, and has this shape: `News`, `Talk`, `Open` (the nominations), perhaps a `Runoff`,
/// `Defence`, `Verdict`, `LastWords`. A game that begins by day has no first `News`. Night falls straight after the
/// nominations if they name nobody, and after the verdict if it is not guilty. The condemned dies, and their card is
/// shown, as their last words end. A death in the night is in the feed as `News` begins, but `Phase::Aim` may come first.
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
    /// In one room: the city hears what happened in the night.
    News,
    /// In one room: everybody talks, and nobody votes yet.
    Talk,
    /// In one room: the verdict was guilty, and only the condemned speaks. Its ballots stay in the view.
    LastWords(Seat),
}

impl Stage {
    pub fn is_open(&self) -> bool {
        *self == Self::Open
    }

    /// Whether the city votes in it, if it is a part of a day.
    pub fn is_vote(self) -> bool {
        matches!(self, Self::Open | Self::Runoff | Self::Verdict(_))
    }

    /// Who alone may speak.
    pub fn speaker(self) -> Option<Seat> {
        if let Self::Defence(seat) | Self::LastWords(seat) = self { Some(seat) } else { None }
    }
}
