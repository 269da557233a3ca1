//! Ending the game, by a victory or by the host's hand.

use alibi_protocol::{Clock, FirstKill, Goal, Millis, Phase, Seat, Stage, Value, Winner};

use super::applied::Applied;
use crate::{
    catalogue::{Ability, ChosenBy},
    results::VICTORY,
    state::State,
    victory::{HeadCount, LONERS, Outcome, Victory, VictoryContext, may_keep_one},
};

/// Days and nights with no death that make a stalemate.
const STALEMATE_TURNS: u16 = 6;

impl State {
    /// Ends the game if somebody has won it.
    pub(super) fn check_victory(&mut self, day_ended: bool, now: Millis) {
        // A city in which nobody has a vote might never end otherwise.
        let is_voteless = || self.living().all(|seat| self.role(seat).votes == alibi_protocol::Votes::None);
        let is_stalemate = (self.options().stalemate || is_voteless())
            && self.quiet_since.is_some_and(|since| self.clock.turn.0 >= since.0.saturating_add(STALEMATE_TURNS));
        let decided = self.lone_victory().or_else(|| self.side_victory(day_ended));
        let Some((winner, mut seats)) = decided.or(is_stalemate.then(|| (Winner::DRAW, Vec::new()))) else { return };
        let wins_beside = |&seat: &Seat| match self.role(seat).goal {
            _ if self.resident(seat).status.won => true,
            Goal::StayAlive => self.resident(seat).alive,
            Goal::TownLoses => self.resident(seat).alive && ![Winner::TOWN, Winner::DRAW].contains(&winner),
            _ => false,
        };
        seats.extend(self.seats().filter(wins_beside));
        seats.sort();
        seats.dedup();
        self.finish(
            if winner == Winner::DRAW && seats.is_empty() { Outcome::Draw } else { Outcome::Won { winner, seats } },
            now,
        );
    }

    fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.resident(seat).alive)
    }

    /// Living lovers who cannot win with one faction.
    fn divided_lovers(&self) -> Option<[Seat; 2]> {
        self.lovers.filter(|&[one, other]| {
            self.publicly_alive(one) && self.publicly_alive(other) && self.role(one).faction != self.role(other).faction
        })
    }

    /// The victories that come before those of the sides.
    fn lone_victory(&self) -> Option<(Winner, Vec<Seat>)> {
        let alone = |seat: Seat| (self.role(seat).id.into(), vec![seat]);
        let is_hanged_jester = |&seat: &Seat| self.resident(seat).status.won && self.role(seat).goal == Goal::Lynched;
        let has_charmed_all = |&seat: &Seat| {
            self.role(seat).goal == Goal::CharmAll
                && self.living().all(|other| other == seat || self.resident(other).status.charmed)
        };
        let jester = self.options().jester_ends.then(|| self.seats().find(is_hanged_jester)).flatten();
        let lovers =
            self.divided_lovers().filter(|_| self.living().count() == 2).map(|pair| (Winner::LOVERS, pair.to_vec()));
        // Pipers who have charmed each other too are done at the same moment, and no seat comes before another.
        let pipers: Vec<Seat> = self.living().filter(has_charmed_all).collect();
        let piper = pipers.first().map(|&first| Winner::from(self.role(first).id));
        jester.map(alone).or(lovers).or(piper.map(|winner| (winner, pipers)))
    }

    fn side_victory(&self, day_ended: bool) -> Option<(Winner, Vec<Seat>)> {
        if self.divided_lovers().is_some() {
            return None;
        }
        let mut head_count = HeadCount::default();
        self.living().for_each(|seat| head_count.0[self.role(seat).side] += 1);
        let is_armed = |&seat: &Seat| {
            let role = self.role(seat);
            let has_use = |it: &Ability| role.is_hostile() || self.uses_left(seat, it) != Some(0);
            let is_allowed = |it: &Ability| match it.chosen_by {
                ChosenBy::City => false,
                ChosenBy::Holder if !it.replaces_kill => true,
                _ => self.options().first_kill != FirstKill::Never,
            };
            role.side == LONERS || role.can(|it| it.kills() && is_allowed(it) && has_use(it))
        };
        let mut enemies = self.catalogue().roles().iter().filter(|role| role.is_hostile()).map(|role| role.side);
        let context = VictoryContext {
            rule: self.options().mafia_wins,
            day_ended,
            armed: if head_count.0.iter().sum::<usize>() == 2 { self.living().filter(is_armed).count() } else { 0 },
            may_keep_one: may_keep_one(self.catalogue(), self.options()),
            sole_enemy: enemies.next().filter(|&side| side != LONERS && enemies.all(|other| other == side)),
        };
        Some(match head_count.victory(context)? {
            Victory::Draw => (Winner::DRAW, Vec::new()),
            Victory::Won(LONERS) => {
                let killer = self.living().find(|&seat| self.role(seat).side == LONERS)?;
                (self.role(killer).id.into(), vec![killer])
            }
            Victory::Won(side) => (
                self.catalogue().factions()[side].into(),
                self.seats().filter(|&seat| self.role(seat).side == side).collect(),
            ),
        })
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
        self.clock = Clock {
            turn: self.clock.turn,
            phase: Phase::Over,
            began: now,
            deadline: now,
            paused: None,
            stage: Stage::Open,
        };
        self.last_aim = None;
        self.residents.iter_mut().for_each(|resident| resident.pending.clear());
    }
}
