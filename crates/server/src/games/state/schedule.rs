//! Keeping a scheduled city's clock on its calendar. The engine knows no zones, and is only told each deadline.

use alibi_covers::Input;
use alibi_protocol::limits::PHASE_SECONDS;
use alibi_protocol::{
    Agenda, Deadline, HOUR, Half, MINUTE, Millis, Phase, Registration, SECOND, Schedule, Settings, Setup, Turn,
};

use super::city::City;
use crate::calendar::Calendar;
use crate::limits::{SHORTEST_PHASE_MINUTES, UNVISITED_DAYS};

struct PhaseCalendar {
    calendar: Calendar,
    /// The length of the Witch's window. A night's deadline comes this long before dawn.
    window: Millis,
    shortest_day: Millis,
    shortest_night: Millis,
}

impl PhaseCalendar {
    fn window_after(&self, half: Half) -> Millis {
        if half == Half::Night { self.window } else { 0 }
    }

    /// A phase that opens off schedule and would be shorter than this runs on to the boundary after.
    fn min_length(&self, half: Half) -> Millis {
        let usual = if half == Half::Day { self.shortest_day } else { self.shortest_night };
        ((usual - self.window_after(half)) / 2).clamp(0, Millis::from(SHORTEST_PHASE_MINUTES) * MINUTE)
    }

    /// The dusk or dawn of a day or night that opens at `now`.
    fn end(&self, half: Half, now: Millis) -> Option<Millis> {
        self.calendar.end_of(half, now + self.min_length(half) + self.window_after(half) - 1)
    }

    fn deadline(&self, half: Half, now: Millis) -> Option<Millis> {
        Some(self.end(half, now)? - self.window_after(half))
    }
}

impl City {
    fn window(&self) -> Millis {
        let seconds = match &self.game {
            Some(game) => game.window_seconds(),
            None => alibi_engine::window_seconds(&self.settings.setup, self.residents.len()),
        };
        Millis::from(seconds.unwrap_or(0)) * SECOND
    }

    fn phase_calendar(&self) -> Option<PhaseCalendar> {
        let schedule = self.schedule()?;
        let shortest = |half| Millis::from(schedule.shortest_seconds(half)) * SECOND;
        Some(PhaseCalendar {
            calendar: Calendar::new(schedule).ok()?,
            window: self.window(),
            shortest_day: shortest(Half::Day),
            shortest_night: shortest(Half::Night),
        })
    }

    /// The set-up of a game that starts now. If a scheduled game would begin by day, the calendar decides its first
    /// phase.
    pub(super) fn opening_setup(&self, now: Millis) -> Setup {
        let mut setup = self.settings.setup.clone();
        setup.options.one_room = self.one_room();
        setup.night_seconds = setup.night_seconds.saturating_add(self.passing_seconds()).min(*PHASE_SECONDS.end());
        if let Some(phases) = self.phase_calendar().filter(|_| setup.options.first_phase == Half::Day) {
            setup.options.first_phase = phases.calendar.half_at(now);
        }
        setup
    }

    /// Sets the deadline of a day or night that has just opened. A snapshot follows, so no replay depends on time
    /// zones.
    pub(super) fn set_scheduled_deadline(&mut self, now: Millis) {
        let deadline = self.running().and_then(|game| self.phase_calendar()?.deadline(game.half(), now));
        self.move_deadline(deadline, now);
    }

    /// After a pause that began at `stopped`, the phase keeps the deadline that it `had`, unless too little time is
    /// left.
    pub(super) fn rejoin_schedule(&mut self, had: Millis, stopped: Millis, now: Millis) {
        let deadline = self.running().zip(self.phase_calendar()).and_then(|(game, phases)| {
            let owed = phases.min_length(game.half()).min(had - stopped);
            if had - now >= owed { Some(had) } else { phases.deadline(game.half(), now) }
        });
        self.move_deadline(deadline, now);
    }

    /// A new calendar can lengthen the present phase, but never shorten it.
    pub(super) fn reschedule(&mut self, schedule: &Schedule, now: Millis) {
        self.settings.setup.schedule = Some(schedule.clone());
        let deadline = self.running().zip(self.phase_calendar()).and_then(|(game, phases)| {
            let end = phases.calendar.end_of(game.half(), now + phases.window_after(game.half()))?;
            Some(game.clock().deadline.max(end - phases.window_after(game.half())))
        });
        self.move_deadline(deadline, now);
    }

    fn move_deadline(&mut self, deadline: Option<Millis>, now: Millis) {
        if let Some((game, deadline)) = self.game.as_mut().zip(deadline) {
            // This is refused only during a window, which keeps its own length.
            game.apply(&Input::Deadline(deadline), now).ok();
        }
    }

    /// Whether a scheduled game has gone unvisited for so long that it may rest. A weekend without a visit is not
    /// enough.
    pub fn is_abandoned(&self, now: Millis) -> bool {
        now - self.unvisited_since >= UNVISITED_DAYS * 24 * HOUR
    }

    fn start_time(&self) -> Option<Millis> {
        match self.registration {
            Registration::Until(start) if self.game.is_none() => Some(start),
            _ => None,
        }
    }

    /// The turn that runs now, or that a start would open, and its end.
    fn first_deadline(&self, phases: &PhaseCalendar, now: Millis) -> Option<Deadline> {
        let Some(game) = &self.game else {
            let start = self.start_time().unwrap_or(now);
            let half = self.opening_setup(start).options.first_phase;
            return Some(Deadline { turn: Turn(0), half, at: phases.end(half, start)? });
        };
        let (clock, half) = (game.clock(), game.half());
        let window = if clock.phase == Phase::Night { phases.window } else { 0 };
        let runs = !game.is_over() && clock.paused.is_none() && self.resting_since.is_none();
        runs.then_some(Deadline { turn: clock.turn, half, at: clock.deadline + window })
    }

    /// When a scheduled lobby starts by itself.
    pub fn scheduled_start(&self) -> Option<Millis> {
        match self.registration {
            Registration::Until(start) if self.game.is_none() && self.schedule().is_some() => Some(start),
            _ => None,
        }
    }

    /// Swaps the countdown and the scheduled start when the pace changes. They mean different things, so each is kept
    /// until its own pace is chosen again.
    pub(super) fn swap_start(&mut self, now: Millis) {
        let shelved = self.shelved_start.take().filter(|&start| start > now);
        if let Registration::Until(start) = self.registration {
            self.shelved_start = Some(start);
        }
        self.registration = shelved.map_or(Registration::Open, Registration::Until);
    }

    /// The next `count` deadlines. `feed_url` is left empty, since each reader has their own.
    pub fn agenda(&self, now: Millis, count: usize) -> Agenda {
        let Some(phases) = self.phase_calendar() else { return Agenda::default() };
        let first = self.first_deadline(&phases, now);
        let coming = std::iter::successors(first, |last| {
            let half = Turn(1).half(last.half);
            Some(Deadline { turn: last.turn.next(), half, at: phases.end(half, last.at)? })
        });
        Agenda {
            schedule: self.schedule().cloned(),
            opens_with: first.filter(|_| self.game.is_none()).map(|first| first.half),
            coming: coming.take(count).collect(),
            window_seconds: u32::try_from(phases.window / SECOND).ok().filter(|&seconds| seconds > 0),
            feed_url: String::new(),
        }
    }

    /// The settings, start and deadlines for a calendar feed. A lobby with no start time has no deadlines there.
    pub fn calendar_contents(&self, now: Millis, count: usize) -> (Settings, Option<Millis>, Agenda) {
        let start = self.start_time();
        let count = if self.game.is_some() || start.is_some() { count } else { 0 };
        (self.settings.clone(), start, self.agenda(now, count))
    }
}
