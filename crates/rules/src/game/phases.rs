//! The passing of time: days, nights, windows and fuses.

use alibi_view::{Choice, Clock, Half, Millis, Phase, Refusal, Seat, Team, Trigger, Turn, Value, limits};

use super::{Action, Effect, Game, Resolution, Standing, require};
use crate::{
    ability::Trait,
    charter::millis,
    news::{DEPARTURE, VICTORY},
    roles::kill,
    victory,
};

/// A tick that is this late or less is only the delay of a busy server.
const GRACE: Millis = 2000;

impl Game {
    /// When the game next needs a [tick](super::Input::Tick). It is a secret, since it may be a fuse.
    pub fn due(&self) -> Option<Millis> {
        let fuses = self.residents.iter().flat_map(|resident| &resident.pending).filter_map(|action| action.fuse);
        fuses.chain([self.clock.deadline]).min().filter(|_| !self.is_over() && self.clock.paused.is_none())
    }

    /// However late it comes, it ends one phase, and the next one gets its full length.
    pub(super) fn tick(&mut self, now: Millis) -> Effect {
        if self.clock.paused.is_some() {
            return Effect::PUBLIC;
        }
        self.burn(now.min(self.clock.deadline), now);
        if self.winner.is_none() && now >= self.clock.deadline {
            self.end_phase(now);
            self.burn(now, now);
        }
        Effect::MILESTONE
    }

    pub(super) fn postpone(&mut self, by: Millis) -> Effect {
        // A pause gives back all of its own time.
        if self.clock.paused.is_some() {
            return Effect::PUBLIC;
        }
        let fuses = self.residents.iter_mut().flat_map(|resident| &mut resident.pending).flat_map(|a| &mut a.fuse);
        for time in fuses.chain([&mut self.clock.began, &mut self.clock.deadline]) {
            *time = time.saturating_add(by);
        }
        Effect::PUBLIC
    }

    /// Fires every fuse that ends by `until`, earliest first.
    pub(crate) fn burn(&mut self, until: Millis, now: Millis) -> Effect {
        loop {
            let fuses = self.seats().flat_map(|seat| {
                let pending = self.resident(seat).pending.iter().enumerate();
                pending.filter_map(move |(at, action)| Some((action.fuse?, seat, at)))
            });
            let Some((_, seat, at)) = fuses.min().filter(|&(ends, ..)| ends <= until) else {
                return Effect::MILESTONE;
            };
            let pending = &mut self.resident_mut(seat).pending;
            pending[at].fuse = None;
            if pending[at].rules().trigger == Trigger::Timer {
                let action = pending.remove(at);
                self.interrupt(seat, action, now);
            }
        }
    }

    pub(super) fn set_ready(&mut self, seat: Seat, turn: Turn, ready: bool, now: Millis) -> Result<Effect, Refusal> {
        let before = self.clock;
        require(!self.charter.rulebook.scheduled, Refusal::NoReadyOnSchedule)?;
        require(turn == before.turn, Refusal::PhaseEnded)?;
        require(before.phase != Phase::Window, Refusal::WindowRunsInFull)?;
        require(self.publicly_alive(seat), Refusal::YouAreDead)?;
        self.resident_mut(seat).ready = ready;
        self.end_phase_if_ready(now);
        Ok(match before.phase {
            _ if self.clock != before => Effect::MILESTONE,
            Phase::Day => Effect::PUBLIC,
            _ => Effect::private(seat),
        })
    }

    pub(super) fn end_phase_if_ready(&mut self, now: Millis) {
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

    pub(crate) fn end_phase(&mut self, now: Millis) {
        let turn = self.clock.turn;
        if let (Phase::Night, Some(seconds)) = (self.clock.phase, self.charter.rulebook.window_seconds) {
            let votes = self.valid(&kill::KILL);
            self.note_window(&votes);
            self.victim = kill::settle(self, &votes);
            // On a schedule it ends at dawn. After an outage it still runs in full.
            let punctual = self.charter.rulebook.scheduled && (0..=GRACE).contains(&(now - self.clock.deadline));
            let began = if punctual { self.clock.deadline } else { now };
            let deadline = began.saturating_add(millis(seconds));
            self.clock = Clock { phase: Phase::Window, began, deadline, ..self.clock };
            return;
        }
        let half = self.charter.half(turn);
        let due = self.take_due(half);
        Resolution::after(self, half).run(due);
        self.victim = None;
        self.open(turn.next(), now);
        self.judge(half == Half::Day, now);
    }

    /// The actions that fire as that half of a day ends, with those that nobody has to hand in.
    fn take_due(&mut self, half: Half) -> Vec<(Seat, Action)> {
        let mut due = Vec::with_capacity(self.charter.players);
        let some_are_automatic = self.charter.roles().any(|role| role.can(Trait::AutomaticWhenUnlimited));
        for seat in self.seats() {
            let fires = |action: &mut Action| action.fuse.is_none() && action.rules().fires_after(half);
            due.extend(self.resident_mut(seat).pending.extract_if(.., fires).map(|action| (seat, action)));
            if !some_are_automatic {
                continue;
            }
            for (role, ability) in self.phones[seat.index()].automatic().filter(|(_, a)| a.fires_after(half)) {
                due.retain(|(by, action)| (*by, action.role, action.ability) != (seat, role, ability.id));
                // As a decoy it is answered like any void action, and left out of the record.
                let standing = if self.holds(seat, role) { Standing::Genuine } else { Standing::Decoy };
                let choice = Choice::Targets(vec![]);
                due.push((seat, Action { role, ability: ability.id, choice, standing, fuse: None }));
            }
        }
        due
    }

    pub(super) fn open(&mut self, turn: Turn, now: Millis) {
        let half = self.charter.half(turn);
        let phase = if half == Half::Day { Phase::Day } else { Phase::Night };
        self.clock =
            Clock { turn, phase, began: now, deadline: now.saturating_add(self.charter.length(half)), paused: None };
        self.residents.iter_mut().for_each(|resident| resident.ready = false);
    }

    /// Resolves one action between triggers.
    pub(super) fn interrupt(&mut self, seat: Seat, action: Action, now: Millis) {
        let ends_day = Resolution::meanwhile(self).run(vec![(seat, action)]);
        self.carry_on(ends_day, now);
    }

    /// Never one who is publicly dead: that could only hit a hidden Zombie.
    pub(super) fn remove(&mut self, seat: Seat, now: Millis) -> Result<Effect, Refusal> {
        require(self.publicly_alive(seat), Refusal::TargetDead(seat))?;
        self.depart(seat, now)
    }

    /// A resignation or a removal. With covers on the dead may leave too, so that a hidden Zombie can, unannounced.
    pub(super) fn depart(&mut self, seat: Seat, now: Millis) -> Result<Effect, Refusal> {
        self.note_departure(seat);
        let mut dying = Vec::new();
        if self.publicly_alive(seat) {
            self.publish(DEPARTURE.entry(self.clock.turn, [Value::Seat(Some(seat))]));
            dying.push(seat);
        } else {
            require(self.options().covers, Refusal::YouAreDead)?;
            let resident = self.resident_mut(seat);
            (resident.alive, resident.hiding) = (false, None);
        }
        let mut resolution = Resolution::meanwhile(self);
        resolution.dying = dying;
        resolution.run(Vec::new());
        self.carry_on(false, now);
        Ok(Effect::MILESTONE)
    }

    fn carry_on(&mut self, ends_day: bool, now: Millis) {
        self.judge(ends_day, now);
        if self.winner.is_some() {
            return;
        }
        if ends_day {
            for resident in &mut self.residents {
                resident.pending.retain(|action| action.rules().trigger != Trigger::Dusk);
            }
            self.open(self.clock.turn.next(), now);
        } else {
            self.end_phase_if_ready(now);
        }
    }

    fn judge(&mut self, day_ended: bool, now: Millis) {
        let (mafia, town) = (self.living(Team::Mafia), self.living(Team::Town));
        self.winner = victory::winner(self.options().mafia_wins, mafia, town, day_ended);
        if self.winner.is_some() {
            self.finish(now);
        }
    }

    pub(super) fn finish(&mut self, now: Millis) -> Effect {
        self.publish(VICTORY.entry(self.clock.turn, [Value::Team(self.winner)]));
        self.clock = Clock { turn: self.clock.turn, phase: Phase::Over, began: now, deadline: now, paused: None };
        self.residents.iter_mut().for_each(|resident| resident.pending.clear());
        Effect::MILESTONE
    }
}
