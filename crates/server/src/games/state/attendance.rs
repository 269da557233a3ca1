//! Who counts as away.

use alibi_protocol::{Half, Millis, SECOND, Seat, Turn};

use super::city::City;
use crate::limits::AWAY_PHASES;

impl City {
    /// How long somebody must be gone to count as away. It is three quarters of a day and a night, which leaves room
    /// for daylight saving time or a late start.
    pub(super) fn min_absence(&self) -> Millis {
        let setup = &self.settings.setup;
        let seconds = match self.schedule() {
            Some(schedule) => schedule.shortest_seconds(Half::Day) + schedule.shortest_seconds(Half::Night),
            None => setup.day_seconds + setup.night_seconds,
        };
        Millis::from(seconds) * SECOND * 3 / 4
    }

    /// Decides who is away as `turn` opens. It takes time as well as missed phases, or a host could make everybody away
    /// by ending phases early.
    pub(super) fn mark_absentees(&mut self, turn: Turn, now: Millis) {
        for attendance in self.residents.iter_mut().map(|occupant| &mut occupant.attendance) {
            let missed = turn.0.saturating_sub(attendance.seen.map_or(0, |seen| seen.next().0));
            if missed == 0 {
                attendance.missed_since = Some(now);
            }
            let since = attendance.missed_since.or(self.started).unwrap_or(now);
            attendance.was_away = missed >= AWAY_PHASES && now - since >= self.away_after;
        }
    }

    pub(super) fn note_visits(&mut self, seats: &[Seat]) {
        let Some((turn, half)) = self.running().map(|game| (game.clock().turn, game.half())) else { return };
        for seat in seats {
            if let Some(occupant) = self.residents.get_mut(seat.index()) {
                occupant.attendance.visit(turn, half);
            }
        }
    }
}
