//! The time to read one's role, which comes before the first phase of a live game.

use alibi_protocol::{Millis, SECOND};

use super::city::City;
use crate::limits::READING_SECONDS;

impl City {
    /// Delays the first phase, unless the city is slow and so leaves time enough.
    pub(super) fn allow_time_to_read(&mut self, now: Millis) {
        let (is_needed, seconds) = (!self.is_slow(), READING_SECONDS + self.passing_seconds());
        if let Some(game) = self.game.as_mut().filter(|_| is_needed) {
            game.begin_at(now + Millis::from(seconds) * SECOND);
        }
    }

    /// Begins the first phase once no person has an envelope left. Returns whether it did so.
    /// A resealed envelope counts too, or the clock would tell it from the true one.
    pub(super) fn begin_if_all_have_read(&mut self, now: Millis) -> bool {
        let Some(game) = self.running().filter(|game| game.clock().is_reading_time(now)) else { return false };
        let mut people = self.seats().filter(|(seat, it)| it.person().is_some() && game.publicly_alive(*seat));
        let may_begin = game.clock().paused.is_none() && people.all(|(seat, _)| game.envelope(seat).is_none());
        drop(people);
        self.game.as_mut().filter(|_| may_begin).map(|game| game.begin_at(now)).is_some()
    }
}
