//! The passing of time: days, nights, windows, fuses and pauses.

use alibi_protocol::{Choice, Clock, Half, Millis, Phase, Refusal, Seat, Trigger, Turn, Value, limits};

use super::applied::{Applied, require};
use crate::{
    config::millis,
    history::When,
    record::Cause,
    results::DEPARTURE,
    state::{PendingAction, Seal, State, opening_clock},
};

/// A tick that is this late or less is only the delay of a busy server.
const GRACE: Millis = 2000;

impl State {
    /// When the game next needs a [tick](Self::tick). It is a secret, since it may be a fuse.
    pub fn due(&self) -> Option<Millis> {
        let fuses = self.residents.iter().flat_map(|resident| &resident.pending).filter_map(|action| action.fuse);
        fuses.chain([self.clock.deadline]).min().filter(|_| !self.is_over() && self.clock.paused.is_none())
    }

    /// However late it comes, it ends one phase, and the next one gets its full length.
    pub fn tick(&mut self, now: Millis) -> Applied {
        if self.clock.paused.is_some() {
            return Applied::PUBLIC;
        }
        self.fire_fuses(now.min(self.clock.deadline), now);
        if !self.is_over() && now >= self.clock.deadline {
            self.end_phase(now);
            self.fire_fuses(now, now);
        }
        Applied::SNAPSHOT
    }

    /// Moves the deadline and every fuse later, to give back time lost to an outage or a pause.
    pub fn postpone(&mut self, by: Millis) -> Applied {
        // Resuming will give back the whole pause, this time included.
        if self.clock.paused.is_some() {
            return Applied::PUBLIC;
        }
        let fuses = self.residents.iter_mut().flat_map(|resident| &mut resident.pending).flat_map(|a| &mut a.fuse);
        for time in fuses.chain([&mut self.clock.began, &mut self.clock.deadline]) {
            *time = time.saturating_add(by);
        }
        Applied::PUBLIC
    }

    /// Moves a phase that has yet to begin, with its whole length.
    pub fn begin_at(&mut self, began: Millis) {
        (self.clock.began, self.clock.deadline) = (began, began + self.clock.deadline - self.clock.began);
    }

    pub fn pause(&mut self, now: Millis) -> Result<Applied, Refusal> {
        require(self.clock.paused.is_none(), Refusal::Paused)?;
        self.clock.paused = Some(now);
        Ok(Applied::PUBLIC)
    }

    /// The phase and every fuse go on with the time that they had left.
    pub fn resume(&mut self, now: Millis) -> Result<Applied, Refusal> {
        let since = self.clock.paused.take().ok_or(Refusal::NotPaused)?;
        self.postpone(now.saturating_sub(since).max(0));
        self.end_phase_if_ready(now);
        Ok(Applied::SNAPSHOT)
    }

    pub fn set_deadline(&mut self, deadline: Millis) -> Result<Applied, Refusal> {
        require(self.clock.phase != Phase::Window, Refusal::WindowRunsInFull)?;
        self.clock.deadline = deadline;
        Ok(Applied::PUBLIC)
    }

    /// Fires every fuse that ends by `until`, earliest first.
    pub fn fire_fuses(&mut self, until: Millis, now: Millis) -> Applied {
        loop {
            let fuses = self.seats().flat_map(|seat| {
                let pending = self.resident(seat).pending.iter().enumerate();
                pending.filter_map(move |(at, action)| Some((action.fuse?, seat, at)))
            });
            let Some((_, seat, at)) = fuses.min().filter(|&(ends, ..)| ends <= until) else {
                return Applied::SNAPSHOT;
            };
            let pending = &mut self.residents[seat.index()].pending;
            pending[at].fuse = None;
            if self.config.catalogue.ability(pending[at].ability).is_some_and(|it| it.trigger == Trigger::Timer) {
                let action = pending.remove(at);
                self.resolve_between_triggers(seat, action, now);
            }
        }
    }

    pub fn set_ready(&mut self, seat: Seat, turn: Turn, ready: bool, now: Millis) -> Result<Applied, Refusal> {
        let before = self.clock;
        require(!self.config.rulebook.scheduled, Refusal::NoReadyOnSchedule)?;
        require(turn == before.turn, Refusal::PhaseEnded)?;
        require(before.phase != Phase::Window, Refusal::WindowRunsInFull)?;
        require(self.publicly_alive(seat), Refusal::YouAreDead)?;
        self.resident_mut(seat).ready = ready;
        self.end_phase_if_ready(now);
        Ok(match before.phase {
            _ if self.clock != before => Applied::SNAPSHOT,
            Phase::Day => Applied::PUBLIC,
            _ => Applied::private(seat),
        })
    }

    fn end_phase_if_ready(&mut self, now: Millis) {
        if self.clock.paused.is_some() || !self.publicly_living().all(|seat| self.resident(seat).ready) {
            return;
        }
        match self.clock.phase {
            // Everyone is owed a warning before the window.
            Phase::Night if self.has_window() => {
                self.clock.deadline = self.clock.deadline.min(now.saturating_add(millis(limits::WARNING_SECONDS)));
            }
            Phase::Day | Phase::Night => self.end_phase(now),
            Phase::Window | Phase::Over => {}
        }
    }

    /// Ends the day, the night or the window, whatever the time.
    pub fn end_phase(&mut self, now: Millis) {
        if let (Phase::Night, Some(seconds)) = (self.clock.phase, self.config.rulebook.window_seconds) {
            self.lock_kill();
            // On a schedule it ends at dawn. After an outage it still runs in full.
            let punctual = self.config.rulebook.scheduled && (0..=GRACE).contains(&(now - self.clock.deadline));
            let began = if punctual { self.clock.deadline } else { now };
            let deadline = began.saturating_add(millis(seconds));
            self.clock = Clock { phase: Phase::Window, began, deadline, ..self.clock };
            return;
        }
        let half = self.half();
        let due = self.take_due(half);
        self.resolve(Some(half), due);
        self.victim = None;
        self.open_next_turn(now);
        self.check_victory(half == Half::Day, now);
    }

    /// Takes the pending actions that fire as that half of a day ends, and adds the automatic ones.
    fn take_due(&mut self, half: Half) -> Vec<(Seat, PendingAction)> {
        let (catalogue, mut due) = (self.config.catalogue.clone(), Vec::with_capacity(self.config.players));
        let some_are_automatic = catalogue.roles().iter().any(|role| role.can(|ability| ability.automatic));
        for seat in self.seats() {
            let fires = |action: &mut PendingAction| {
                action.fuse.is_none() && catalogue.ability(action.ability).is_some_and(|it| it.fires_after(half))
            };
            due.extend(self.resident_mut(seat).pending.extract_if(.., fires).map(|action| (seat, action)));
            if !some_are_automatic || !self.resident(seat).alive {
                continue;
            }
            let role = self.role(seat);
            for ability in role.abilities().filter(|it| it.automatic && it.fires_after(half)) {
                if self.uses_left(seat, ability).is_none() {
                    let (role, ability, choice) = (role.id, ability.id, Choice::Targets(Vec::new()));
                    due.retain(|(by, action)| (*by, action.role, action.ability) != (seat, role, ability));
                    due.push((
                        seat,
                        PendingAction {
                            role,
                            ability,
                            choice,
                            genuine: true,
                            disarmed: false,
                            fuse: None,
                            seal: Seal::Open,
                        },
                    ));
                }
            }
        }
        due
    }

    fn open_next_turn(&mut self, now: Millis) {
        self.clock = opening_clock(&self.config, self.clock.turn.next(), now);
        self.residents.iter_mut().for_each(|resident| resident.ready = false);
    }

    /// Resolves one action between triggers.
    pub(super) fn resolve_between_triggers(&mut self, seat: Seat, action: PendingAction, now: Millis) {
        let ends_day = self.resolve(None, vec![(seat, action)]);
        self.continue_after_event(ends_day, now);
    }

    /// The host removes a resident. The publicly dead cannot be removed, since that would only affect somebody who was
    /// revived in secret.
    pub fn remove(&mut self, seat: Seat, now: Millis) -> Result<Applied, Refusal> {
        require(self.publicly_alive(seat), Refusal::TargetDead(seat))?;
        self.depart(seat, now)
    }

    /// A resignation or a removal. With covers on, the publicly dead may leave too, so that somebody who was revived in
    /// secret can do so unannounced.
    pub fn depart(&mut self, seat: Seat, now: Millis) -> Result<Applied, Refusal> {
        require(self.publicly_alive(seat) || self.options().covers, Refusal::YouAreDead)?;
        // The dead may leave as often as they like, to no effect.
        if self.resident(seat).alive {
            self.start_segment(|| Cause::Departure(seat));
        }
        if self.publicly_alive(seat) {
            self.publish(DEPARTURE.entry(self.clock.turn, [Value::Seat(Some(seat))]));
            self.mark_dead(seat);
            self.fill_offices(When::during(self.clock.turn));
        } else if self.resident(seat).alive {
            self.record_change(seat, false);
            let resident = self.resident_mut(seat);
            (resident.alive, resident.hiding) = (false, None);
        }
        self.continue_after_event(false, now);
        Ok(Applied::SNAPSHOT)
    }

    fn continue_after_event(&mut self, ends_day: bool, now: Millis) {
        self.check_victory(ends_day, now);
        if self.is_over() {
            return;
        }
        if ends_day {
            let catalogue = &self.config.catalogue;
            for resident in &mut self.residents {
                resident
                    .pending
                    .retain(|it| catalogue.ability(it.ability).is_some_and(|it| it.trigger != Trigger::Dusk));
            }
            self.open_next_turn(now);
        } else {
            self.end_phase_if_ready(now);
        }
    }
}
