//! The clock, which tests and rehearsals stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

use alibi_view::Millis;

pub(crate) const SECOND: Millis = 1000;
pub(crate) const MINUTE: Millis = 60 * SECOND;
pub(crate) const HOUR: Millis = 60 * MINUTE;

/// Where a hall reads the time.
#[derive(Clone, Debug)]
pub struct Time(Option<Arc<AtomicI64>>);

impl Time {
    pub fn real() -> Self {
        Self(None)
    }

    /// A clock that only [`Hall::advance`](crate::Hall::advance) moves.
    pub fn manual(start: Millis) -> Self {
        Self(Some(Arc::new(AtomicI64::new(start))))
    }

    pub(crate) fn now(&self) -> Millis {
        match &self.0 {
            Some(hands) => hands.load(Ordering::SeqCst),
            None => SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis),
        }
    }

    pub(crate) fn is_real(&self) -> bool {
        self.0.is_none()
    }

    /// Moves a manual clock, and never backwards.
    pub(crate) fn move_to(&self, moment: Millis) {
        if let Some(hands) = &self.0 {
            hands.fetch_max(moment, Ordering::SeqCst);
        }
    }
}

impl governor::clock::Clock for Time {
    type Instant = Duration;

    fn now(&self) -> Duration {
        duration(Time::now(self))
    }
}

pub(crate) fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub(crate) fn duration(span: Millis) -> Duration {
    Duration::from_millis(span.try_into().unwrap_or(0))
}
