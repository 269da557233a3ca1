//! The clock in the hands of a host or a calendar. None of it looks at a role or an action.

use alibi_view::{Millis, Phase, Refusal};

use super::{Effect, Game, require};

impl Game {
    pub(super) fn pause(&mut self, now: Millis) -> Result<Effect, Refusal> {
        require(self.clock.paused.is_none(), Refusal::Paused)?;
        self.clock.paused = Some(now);
        Ok(Effect::PUBLIC)
    }

    /// The phase and every fuse go on with the time that they had left.
    pub(super) fn resume(&mut self, now: Millis) -> Result<Effect, Refusal> {
        let since = self.clock.paused.take().ok_or(Refusal::NotPaused)?;
        self.postpone(now.saturating_sub(since).max(0));
        self.end_phase_if_ready(now);
        Ok(Effect::MILESTONE)
    }

    pub(super) fn set_deadline(&mut self, deadline: Millis) -> Result<Effect, Refusal> {
        require(self.clock.phase != Phase::Window, Refusal::WindowRunsInFull)?;
        self.clock.deadline = deadline;
        Ok(Effect::PUBLIC)
    }
}
