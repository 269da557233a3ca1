//! When a bot moves. It follows from the clock and the seat alone, so it says nothing of a role.

use alibi_protocol::{Clock, Millis, Phase, Seat};

use super::rng::{Topic, TurnRng};

const SECOND: Millis = 1000;

/// The times in a phase at which a bot wakes. There are several, so that it can answer what others said before it has
/// to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStep {
    Speak,
    Answer,
    Act,
}

impl BotStep {
    pub fn of(phase: Phase) -> &'static [Self] {
        match phase {
            Phase::Day => &[Self::Speak, Self::Answer, Self::Act],
            Phase::Night => &[Self::Speak, Self::Act],
            Phase::Window | Phase::Aim => &[Self::Act],
            Phase::Over => &[],
        }
    }

    /// Each step with its time, in whole seconds from the opening so that bots wake together.
    fn times(clock: &Clock, seat: Seat) -> impl Iterator<Item = (Self, Millis)> {
        let (steps, began) = (Self::of(clock.phase), clock.began);
        let share = (Self::span(clock) / SECOND - 1) as f32 / steps.len() as f32;
        steps.iter().zip(0u16..).map(move |(&step, nth)| {
            let lag = TurnRng::new(nth.into(), clock.turn).draw(Topic::Delay, seat);
            (step, began + (2 + ((f32::from(nth) + lag) * share) as Millis) * SECOND)
        })
    }

    /// How long into a phase every bot has acted.
    pub fn span(clock: &Clock) -> Millis {
        match clock.phase {
            Phase::Window | Phase::Aim => 4 * SECOND,
            _ => ((clock.deadline - clock.began) / 15).clamp(7 * SECOND, 900 * SECOND),
        }
    }

    /// The last step whose time has come.
    pub fn due(clock: &Clock, seat: Seat, now: Millis) -> Self {
        Self::times(clock, seat).filter(|&(_, at)| at <= now).last().map_or(Self::Speak, |(step, _)| step)
    }

    /// When its next step comes, if it has one left.
    pub fn next(clock: &Clock, seat: Seat, now: Millis) -> Option<Millis> {
        Self::times(clock, seat).map(|(_, at)| at).find(|&at| at > now)
    }

    /// When a bot that had finished wakes again, after something happened at `now`.
    pub fn again(clock: &Clock, seat: Seat, now: Millis) -> Millis {
        now + (2 + Millis::from(seat.0.wrapping_add(clock.turn.0) % 3)) * SECOND
    }
}
