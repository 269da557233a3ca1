//! The site's clock, which is either real or moved by hand.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use alibi_protocol::Millis;

/// A clock that is no further off than this is not set again.
const NEAR_ENOUGH: Millis = 50;

/// A clock. Its clones all show the same time.
#[derive(Clone, Debug)]
pub struct Time(Arc<ClockState>);

#[derive(Debug)]
struct ClockState {
    /// When a real clock was started. A manual clock has `None`.
    started: Option<Instant>,
    /// How far a manual clock has been advanced.
    advanced: AtomicI64,
    /// The time at the start. A real clock that was never set has 0, and shows the system's time.
    origin: AtomicI64,
}

impl Time {
    pub fn real() -> Self {
        Self::new(Some(Instant::now()), 0)
    }

    /// A clock that only [`Services::advance`](crate::Services::advance) and [`Self::jump`] move.
    pub fn manual(start: Millis) -> Self {
        Self::new(None, start)
    }

    fn new(started: Option<Instant>, origin: Millis) -> Self {
        Self(Arc::new(ClockState { started, advanced: AtomicI64::new(0), origin: AtomicI64::new(origin) }))
    }

    /// Resets a manual clock by so much, forwards or back, with no time passing.
    pub fn jump(&self, by: Millis) {
        if !self.is_real() {
            self.0.origin.fetch_add(by, Ordering::SeqCst);
        }
    }

    pub fn now(&self) -> Millis {
        match self.0.origin.load(Ordering::SeqCst) {
            0 if self.is_real() => SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis),
            origin => origin.saturating_add(millis(self.elapsed())),
        }
    }

    /// Returns the time since the start, which never jumps.
    fn elapsed(&self) -> Duration {
        self.0.started.map_or_else(|| duration(self.0.advanced.load(Ordering::SeqCst)), |started| started.elapsed())
    }

    pub(crate) fn is_real(&self) -> bool {
        self.0.started.is_some()
    }

    /// Makes this clock follow another one, which showed `time` at most `lag` ago.
    pub(crate) fn set(&self, time: Millis, lag: Duration) {
        let (elapsed, origin) = (millis(self.elapsed()), self.0.origin.load(Ordering::SeqCst));
        if !(-NEAR_ENOUGH..=millis(lag) + NEAR_ENOUGH).contains(&(origin + elapsed - time)) {
            self.0.origin.store(time - elapsed, Ordering::SeqCst);
        }
    }

    /// Moves a manual clock, and never backwards.
    pub(crate) fn move_to(&self, moment: Millis) {
        self.0.advanced.fetch_max(moment.saturating_sub(self.0.origin.load(Ordering::SeqCst)), Ordering::SeqCst);
    }
}

/// Rate limits go by elapsed time, so that a clock which is put back does not use them all up.
impl governor::clock::Clock for Time {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.elapsed()
    }
}

pub(crate) fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub(crate) fn duration(span: Millis) -> Duration {
    Duration::from_millis(span.try_into().unwrap_or(0))
}
