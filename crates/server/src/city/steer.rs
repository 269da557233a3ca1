//! The host's hand on the clock. Every move is announced, and none depends on a secret.

use alibi_covers::{Applied, Input};
use alibi_protocol::limits::{EXTENSION_MINUTES, NOTICE_MINUTES, NOTICE_SECONDS, PHASE_SECONDS, WARNING_SECONDS};
use alibi_protocol::{
    Clock, ClockControl, Half, Message, Millis, Phase, Problem, Refusal, Registration, Schedule, Settings, Turn,
};

use super::state::Event;
use super::{City, Desk};
use crate::accounts::PersonId;
use crate::calendar::{Calendar, in_zone};
use crate::limits::START_DAYS;
use crate::time::{HOUR, MINUTE, SECOND};
use crate::{Outcome, refuse};

/// In what capacity somebody steers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Office {
    Host,
    Admin,
}

impl Office {
    fn says(self, deed: &str) -> Message {
        Message::new(&format!("notice.steer.{}.{deed}", if self == Self::Admin { "admin" } else { "host" }))
    }
}

impl City {
    /// A countdown and a set start mean different things, so each waits until its own pace is chosen again.
    pub(super) fn swap_start(&mut self, now: Millis) {
        let shelved = self.shelved_start.take().filter(|&start| start > now);
        if let Registration::Until(start) = self.registration {
            self.shelved_start = Some(start);
        }
        self.registration = shelved.map_or(Registration::Open, Registration::Until);
    }

    pub(super) fn hold(&mut self, held: bool, now: Millis) -> Outcome<Applied> {
        let mut effect = Applied { seen_by: None, needs_snapshot: false };
        if self.running().is_some() {
            effect = self.play(if held { &Input::Pause } else { &Input::Resume }, now)?;
        } else if let Some(since) = self.held_since.filter(|_| self.game.is_none() && self.schedule().is_none()) {
            self.postpone(now - since, now)?;
        }
        self.held_since = held.then_some(now);
        Ok(effect)
    }
}

impl Desk {
    /// The caller has checked that `person` holds that office.
    pub fn steer(&mut self, person: &PersonId, office: Office, steer: ClockControl) -> Outcome<()> {
        self.attend()?;
        match steer {
            ClockControl::Pause | ClockControl::Resume if self.hall.clocks_held() => refuse("problem.calendar.held"),
            ClockControl::StartAt(start) => self.start_at(start),
            ClockControl::Pause => self.announced(office.says("paused"), Input::Pause),
            ClockControl::Resume => self.announced(office.says("resumed"), Input::Resume),
            ClockControl::Stop => self.announced(office.says("stopped"), Input::Stop),
            ClockControl::Extend { turn, minutes } => self.extend(office, turn, minutes),
            ClockControl::EndPhase { turn } => self.end_phase(person, office, turn),
            ClockControl::Reschedule(schedule) => self.reschedule(person, office, schedule),
        }
    }

    fn announced(&mut self, notice: Message, input: Input) -> Outcome<()> {
        self.happen(Event::Played(input), Some(notice))
    }

    /// Stops or starts this city's clock, if maintenance has begun or ended since it last looked.
    pub(super) fn heed_maintenance(&mut self) -> Outcome<()> {
        let held = self.hall.clocks_held();
        // A clock that stands already is left to whoever stopped it.
        if held == self.city.held_since.is_some() || (held && self.city.due().is_none()) {
            return Ok(());
        }
        match self.city.running() {
            Some(_) => {
                let notice = Message::new(if held { "notice.steer.held" } else { "notice.steer.released" });
                self.happen(Event::Held(held), Some(notice))?;
            }
            None => self.record(Event::Held(held))?,
        }
        self.staged.set_held(&self.city.id, held);
        Ok(())
    }

    /// The clock, if its deadline may be moved.
    fn movable_clock(&self, turn: Turn) -> Outcome<Clock> {
        let clock = self.game()?.clock();
        match clock.phase {
            Phase::Over => Err(Refusal::GameOver.into()),
            _ if clock.turn != turn => Err(Refusal::PhaseEnded.into()),
            _ if clock.paused.is_some() => Err(Refusal::Paused.into()),
            Phase::Window => Err(Refusal::WindowRunsInFull.into()),
            Phase::Day | Phase::Night => Ok(clock),
        }
    }

    fn extend(&mut self, office: Office, turn: Turn, minutes: u32) -> Outcome<()> {
        let deadline = self.movable_clock(turn)?.deadline + Millis::from(minutes) * MINUTE;
        let longest = Millis::from(*PHASE_SECONDS.end()) * SECOND;
        if !EXTENSION_MINUTES.contains(&minutes) || deadline - self.now > longest {
            let problem = Message::new("problem.calendar.extension").with("days", longest / (24 * HOUR));
            return Err(Problem::at("minutes", problem));
        }
        let notice = match minutes % 60 {
            0 => office.says("added_hours").with("count", minutes / 60),
            _ => office.says("added_minutes").with("count", minutes),
        };
        self.announced(notice, Input::Deadline(deadline))
    }

    /// Whoever plays gives notice, so that they cannot close a vote at the moment that suits them.
    fn end_phase(&mut self, person: &PersonId, office: Office, turn: Turn) -> Outcome<()> {
        let clock = self.movable_clock(turn)?;
        let seconds = match (self.city.has_played(person), self.city.schedule()) {
            (true, Some(_)) => NOTICE_MINUTES * 60,
            (true, None) => NOTICE_SECONDS,
            (false, _) if clock.phase == Phase::Night && self.game()?.window_seconds().is_some() => WARNING_SECONDS,
            (false, _) => 0,
        };
        let deadline = self.now + Millis::from(seconds) * SECOND;
        if deadline >= clock.deadline {
            return refuse("problem.calendar.ends_sooner");
        }
        let notice = match seconds {
            0 => office.says("ended"),
            1..60 => office.says("ends_in_seconds").with("seconds", seconds),
            _ => office.says("ends_in_minutes").with("minutes", seconds / 60),
        };
        self.announced(notice, Input::Deadline(deadline))?;
        if seconds == 0 { self.play(Input::Tick) } else { Ok(()) }
    }

    fn reschedule(&mut self, person: &PersonId, office: Office, schedule: Schedule) -> Outcome<()> {
        let Some(old) = self.city.schedule() else { return refuse("problem.calendar.not_scheduled") };
        if !self.city.is_paused() {
            return refuse("problem.calendar.pause_first");
        }
        Calendar::new(&schedule)?;
        let hurries = |half| schedule.shortest_seconds(half) < old.shortest_seconds(half).min(NOTICE_MINUTES * 60);
        if self.city.has_played(person) && [Half::Day, Half::Night].into_iter().any(hurries) {
            return Err(Problem::at(
                "cycles",
                Message::new("problem.calendar.hurried").with("minutes", NOTICE_MINUTES),
            ));
        }
        let window = self.game()?.window_seconds().unwrap_or(0);
        if schedule.shortest_seconds(Half::Night) < 2 * window {
            let problem = Message::new("problem.calendar.night_too_short").with("minutes", window.div_ceil(30));
            return Err(Problem::at("cycles", problem));
        }
        if self.city.schedule() != Some(&schedule) {
            self.record(Event::Rescheduled(schedule))?;
            self.narrate(office.says("rescheduled"));
        }
        Ok(())
    }

    fn start_at(&mut self, start: Option<Millis>) -> Outcome<()> {
        if self.city.game.is_some() {
            return refuse("problem.already_started");
        }
        let Some(schedule) = self.city.schedule() else { return refuse("problem.calendar.not_scheduled") };
        let notice = match start {
            Some(start) => {
                // A page shows `at` in its reader's own zone, in the place of `time`.
                Message::new("notice.steer.starts_at").with("time", in_zone(start, &schedule.zone)).with("at", start)
            }
            None => Message::new("notice.steer.starts_by_hand"),
        };
        if start.is_some_and(|start| start <= self.now || start > self.now + START_DAYS * 24 * HOUR) {
            return Err(Problem::at("start", Message::new("problem.calendar.start").with("days", START_DAYS)));
        }
        let registration = start.map_or(Registration::Open, Registration::Until);
        if registration != self.city.registration {
            self.record(Event::Registration(registration))?;
            self.narrate(notice);
        }
        Ok(())
    }

    /// Refuses a faulty schedule.
    pub(super) fn change_pace(&mut self, settings: &Settings) -> Outcome<()> {
        let schedule = settings.setup.schedule.as_ref();
        schedule.map(Calendar::new).transpose()?;
        if schedule.is_some() != self.city.schedule().is_some() {
            self.record(Event::PaceChanged)?;
        }
        Ok(())
    }
}
