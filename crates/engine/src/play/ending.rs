//! Ending the game, by a victory or by the host's hand.

use alibi_protocol::{Clock, Goal, Millis, Phase, Seat, Value};

use super::applied::Applied;
use crate::{
    catalogue::{Ability, ChosenBy, Effect},
    results::VICTORY,
    state::State,
    victory::{HeadCount, LONERS, Outcome, Victory, VictoryContext},
};

impl State {
    /// Ends the game if somebody has won it.
    pub(super) fn check_victory(&mut self, day_ended: bool, now: Millis) {
        let living = || self.seats().filter(|&seat| self.resident(seat).alive);
        let mut head_count = HeadCount::default();
        living().for_each(|seat| head_count.0[self.role(seat).side] += 1);
        let can_kill = |seat: Seat| {
            let attacks = |it: &Ability| it.effects.iter().any(|effect| matches!(effect, Effect::Attack(_)));
            self.role(seat)
                .can(|it| it.chosen_by != ChosenBy::City && attacks(it) && self.uses_left(seat, it) != Some(0))
        };
        let mut enemies = self.catalogue().roles().iter().filter(|role| role.is_hostile()).map(|role| role.side);
        let context = VictoryContext {
            rule: self.options().mafia_wins,
            day_ended,
            town_is_armed: head_count.0[LONERS] > 0
                && living().any(|seat| !self.role(seat).is_hostile() && can_kill(seat)),
            sole_enemy: enemies.next().filter(|&side| side != LONERS && enemies.all(|other| other == side)),
        };
        let outcome = match head_count.victory(context) {
            None => return,
            Some(Victory::Draw) => Outcome::Draw,
            Some(Victory::Won(side)) => match living().find(|&seat| self.role(seat).goal == Goal::LastStanding) {
                Some(seat) => Outcome::Won { winner: self.role(seat).id.into(), seats: vec![seat] },
                None => Outcome::Won {
                    winner: self.catalogue().factions()[side].into(),
                    seats: self.seats().filter(|&seat| self.role(seat).side == side).collect(),
                },
            },
        };
        self.finish(outcome, now);
    }

    /// Ends the game with no winner.
    pub fn stop(&mut self, now: Millis) -> Applied {
        self.finish(Outcome::Stopped, now);
        Applied::SNAPSHOT
    }

    fn finish(&mut self, outcome: Outcome, now: Millis) {
        let winner = outcome.winner().map(|winner| winner.as_faction());
        self.outcome = outcome;
        self.publish(VICTORY.entry(self.clock.turn, [Value::Team(winner)]));
        self.clock = Clock { turn: self.clock.turn, phase: Phase::Over, began: now, deadline: now, paused: None };
        self.residents.iter_mut().for_each(|resident| resident.pending.clear());
    }
}
