//! The passing of time: days, nights, windows, fuses and pauses.

use alibi_protocol::{Choice, Clock, Half, Millis, Phase, Refusal, Seat, Stage, Trigger, Turn, Value, limits};

use super::applied::{Applied, require};
use crate::{
    config::millis,
    record::Cause,
    resolver::Circumstances,
    results::DEPARTURE,
    state::{PendingAction, Seal, Sequel, State, opening_clock},
};

/// A tick that is this late or less is only the delay of a busy server.
const GRACE: Millis = 2000;

impl State {
    /// When the game next needs a [tick](Self::tick). It is a secret, since it may be a fuse.
    pub fn due(&self) -> Option<Millis> {
        let fuses = self.residents.iter().flat_map(|resident| &resident.pending).filter_map(|action| action.fuse);
        // Fuses wait while the dying aim.
        fuses
            .filter(|_| self.last_aim.is_none())
            .chain([self.clock.deadline])
            .min()
            .filter(|_| !self.is_over() && self.clock.paused.is_none())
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
        require(self.clock.phase != Phase::Aim, Refusal::LastAim)?;
        self.clock.deadline = deadline;
        Ok(Applied::PUBLIC)
    }

    /// Adds to the present phase or stage, even to a window.
    pub fn lengthen(&mut self, by: Millis) {
        self.clock.deadline += by;
    }

    /// Fires every fuse that ends by `until`, earliest first.
    pub fn fire_fuses(&mut self, until: Millis, now: Millis) -> Applied {
        loop {
            let fuses = self.seats().flat_map(|seat| {
                let pending = self.resident(seat).pending.iter().enumerate();
                pending.filter_map(move |(at, action)| Some((action.fuse?, seat, at)))
            });
            let Some((_, seat, at)) = fuses.min().filter(|&(ends, ..)| ends <= until && self.last_aim.is_none()) else {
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
        require(before.phase != Phase::Aim, Refusal::LastAim)?;
        require(self.publicly_alive(seat), Refusal::YouAreDead)?;
        self.resident_mut(seat).ready = ready;
        self.end_phase_if_ready(now);
        Ok(match before.phase {
            _ if self.clock != before => Applied::SNAPSHOT,
            Phase::Day => Applied::PUBLIC,
            _ => Applied::private(seat),
        })
    }

    /// Whether a living resident's Ready counts. In one room a speech ends when its speaker is done.
    pub fn has_a_say(&self, seat: Seat) -> bool {
        self.clock.stage.speaker().is_none_or(|speaker| speaker == seat || !self.options().one_room)
    }

    fn end_phase_if_ready(&mut self, now: Millis) {
        if self.has_majority() {
            return self.end_phase(now);
        }
        let is_ready = |seat| self.resident(seat).ready || !self.has_a_say(seat);
        if self.clock.paused.is_some() || !self.publicly_living().all(is_ready) {
            return;
        }
        match self.clock.phase {
            // Everyone is owed a warning before the window.
            Phase::Night if self.has_window() => {
                self.clock.deadline = self.clock.deadline.min(now.saturating_add(millis(limits::WARNING_SECONDS)));
            }
            Phase::Day | Phase::Night => self.end_phase(now),
            Phase::Window | Phase::Aim | Phase::Over => {}
        }
    }

    /// Ends the day or its present stage, the night, the window or the time to aim, whatever the time.
    pub fn end_phase(&mut self, now: Millis) {
        if self.clock.phase == Phase::Aim {
            return self.fire_last_aims(now);
        }
        if self.clock.phase == Phase::Day && self.open_next_stage(now) {
            return;
        }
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
        let is_verdict = matches!(self.clock.stage, Stage::Verdict(_) | Stage::LastWords(_));
        let condemned = match self.clock.stage {
            Stage::LastWords(seat) if self.publicly_alive(seat) => Some(seat),
            _ => None,
        };
        self.resolve(Some(half), due, Circumstances { is_verdict, condemned, ..Circumstances::default() });
        self.victim = None;
        self.open_next_turn(now);
        let sequel = Sequel { day_ended: half == Half::Day, night_falls: false };
        if !self.open_last_aim(sequel, now) {
            self.check_victory(sequel.day_ended, now);
        }
    }

    /// Returns whether somebody has died who is owed the time to aim. The `sequel` then waits for it.
    fn open_last_aim(&mut self, sequel: Sequel, now: Millis) -> bool {
        let seconds = self.config.rulebook.aim_seconds.filter(|_| self.publicly_living().next().is_some());
        let Some((aim, seconds)) = self.last_aim.as_mut().zip(seconds) else {
            self.last_aim = None;
            return false;
        };
        if aim.interrupted.is_none() {
            (aim.interrupted, aim.sequel) = (Some((self.clock, now)), sequel);
            self.clock =
                Clock { phase: Phase::Aim, began: now, deadline: now.saturating_add(millis(seconds)), ..self.clock };
            // A removal can come in a pause, which the aim then begins with.
            self.clock.paused = self.clock.paused.map(|_| now);
        }
        true
    }

    fn fire_last_aims(&mut self, now: Millis) {
        let Some(aim) = self.last_aim.take() else { return };
        if let Some((clock, since)) = aim.interrupted {
            let lost = now.saturating_sub(clock.paused.unwrap_or(since)).max(0);
            self.clock = Clock {
                began: clock.began.saturating_add(lost),
                deadline: clock.deadline.saturating_add(lost),
                paused: None,
                ..clock
            };
        }
        let shot = |&(seat, earlier): &(Seat, Option<Seat>)| {
            let fires = self.role(seat).can(|ability| ability.trigger == Trigger::Death);
            let target = aim.chosen.get(&seat).copied().filter(|_| fires).or(earlier);
            Some((seat, target.filter(|&target| self.publicly_alive(target))?))
        };
        let shots: Vec<(Seat, Seat)> = aim.dying.iter().filter_map(shot).collect();
        if !shots.is_empty() {
            self.resolve(None, Vec::new(), Circumstances { shots: &shots, ..Circumstances::default() });
        }
        self.continue_after_event(aim.sequel, now);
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
                let modifiers = role.modifiers(&self.resident(seat).slot.params);
                let is_its_night = !ability.is_own_by_night() || modifiers.allow_night(self.clock.turn.number());
                if is_its_night && self.uses_left(seat, ability).is_none() {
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
        if self.half() == Half::Day {
            self.silenced.clear();
        }
        self.runoff.clear();
        self.clock = opening_clock(&self.config, self.clock.turn.next(), now);
        self.residents.iter_mut().for_each(|resident| resident.ready = false);
    }

    /// Resolves one action between triggers.
    pub(super) fn resolve_between_triggers(&mut self, seat: Seat, action: PendingAction, now: Millis) {
        let ends_day = self.resolve(None, vec![(seat, action)], Circumstances::default());
        self.continue_after_event(Sequel { day_ended: ends_day, night_falls: ends_day }, now);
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
            let cause = if self.last_aim.is_some() { Cause::DepartureInAim } else { Cause::Departure };
            self.start_segment(|| cause(seat));
        }
        if self.publicly_alive(seat) {
            self.publish(DEPARTURE.entry(self.clock.turn, [Value::Seat(Some(seat))]));
            self.resolve(None, Vec::new(), Circumstances { departs: Some(seat), ..Circumstances::default() });
        } else if self.resident(seat).alive {
            self.record_change(seat, false);
            let resident = self.resident_mut(seat);
            (resident.alive, resident.hiding) = (false, None);
            self.replace_the_team();
        }
        self.continue_after_event(Sequel::default(), now);
        Ok(Applied::SNAPSHOT)
    }

    fn continue_after_event(&mut self, sequel: Sequel, now: Millis) {
        if self.open_last_aim(sequel, now) {
            return;
        }
        self.check_victory(sequel.day_ended, now);
        if self.is_over() {
            return;
        }
        if sequel.night_falls {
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
