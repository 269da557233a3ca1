//! The turns that a life can take, and the end of the game.

use std::collections::BTreeMap;

use alibi_protocol::{Choice, Clock, Goal, Millis, Phase, RoleId, Seat, Slot, Value};

use super::applied::Applied;
use crate::{
    catalogue::{Ability, ChosenBy, Effect, Passive, Target},
    history::When,
    record::StateChange,
    resolver::{Grave, Lots},
    results::VICTORY,
    state::{Event, PendingAction, State},
    victory::{Census, LONERS, Outcome, Situation, Verdict},
};

impl State {
    /// A public death. Actions that need the resident alive lose them as a target.
    pub(super) fn bury(&mut self, seat: Seat) {
        if !self.publicly_alive(seat) {
            return;
        }
        let grave = Grave { burial: self.burials, role: self.role(seat).id };
        self.burials += 1;
        if self.role(seat).is_office() {
            self.vacancies.push(self.resident(seat).slot.clone());
        }
        let resident = self.resident_mut(seat);
        (resident.alive, resident.grave) = (false, Some(grave));
        // A revival must not bring back what was handed in before.
        resident.pending.clear();
        self.note_change(seat, false);
        self.victim.take_if(|victim| *victim == seat);
        self.events.push(Event::Died(seat));
        self.untarget(seat, |ability| !ability.only_asks());
    }

    /// One who rose comes out of hiding.
    pub(super) fn unmask(&mut self, seat: Seat) {
        self.resident_mut(seat).grave = None;
        self.untarget(seat, |ability| ability.target == Target::Dead);
        if let (true, Err(at)) = (self.role(seat).is_in_team(), self.team.binary_search(&seat)) {
            self.team.insert(at, seat);
        }
        self.events.push(Event::Returned(seat));
    }

    fn untarget(&mut self, seat: Seat, applies: impl Fn(&Ability) -> bool) {
        let catalogue = &self.config.catalogue;
        for resident in &mut self.residents {
            resident.pending.retain_mut(|action| {
                let Choice::Targets(targets) = &mut action.choice else { return true };
                if !targets.contains(&seat) {
                    return true;
                }
                let Some(ability) = catalogue.ability(action.ability).filter(|it| applies(it)) else { return true };
                targets.retain(|&target| target != seat);
                ability.chosen_by == ChosenBy::City && !targets.is_empty()
            });
        }
    }

    /// A promotion, a revival or a spent power. A pending vote stays valid if the new role has it too.
    pub(super) fn change_role(&mut self, seat: Seat, slot: Slot, when: When) {
        let (catalogue, covers, burials) = (self.config.catalogue.clone(), self.options().covers, self.burials);
        let (role, shared) = (catalogue.role(slot.role), self.config.shares_ballot().then_some(catalogue.vote().id));
        let resident = &mut self.residents[seat.index()];
        let carries_over = |action: &PendingAction| {
            Some(action.ability) == shared || role.ability(action.ability).is_some_and(Ability::is_ballot)
        };
        if covers {
            // What was chosen in pretence must not stay on show under a role that is now true.
            let was_pretended = |it: &PendingAction| it.role == role.id && !it.genuine && Some(it.ability) != shared;
            resident.pending.retain(|action| !was_pretended(action));
            resident.pending.iter_mut().for_each(|action| action.genuine &= carries_over(action));
        } else {
            resident.pending.retain(carries_over);
            resident.pending.iter_mut().for_each(|action| action.role = role.id);
        }
        self.events.push(Event::Changed { seat, from: resident.slot.role, to: slot.clone(), when });
        (resident.slot, resident.spent, resident.took_office) = (slot, BTreeMap::new(), burials);
        resident.armour += u32::from(role.has(Passive::Armour));
        self.note_change(seat, self.resident(seat).alive);
    }

    /// Fills empty offices with living Citizens, as far as they last.
    pub(super) fn succeed(&mut self, when: When) {
        self.vacancies.sort_by_key(|office| self.config.catalogue.rank(office.role));
        while !self.vacancies.is_empty() {
            let citizens = self.seats().filter(|&seat| self.holds(seat, RoleId::CITIZEN)).collect();
            let Some(heir) = self.draw_one(citizens) else { return };
            let office = self.vacancies.remove(0);
            self.change_role(heir, office, when);
        }
    }

    pub(super) fn note_change(&mut self, seat: Seat, alive: bool) {
        if !self.config.simulated {
            let role = self.resident(seat).slot.role;
            self.record.twists.push(StateChange { turn: self.clock.turn, seat, role, alive });
        }
    }

    /// Ends the game if somebody has won it.
    pub(super) fn judge(&mut self, day_ended: bool, now: Millis) {
        let living = || self.seats().filter(|&seat| self.resident(seat).alive);
        let mut census = Census::default();
        living().for_each(|seat| census.0[self.role(seat).side] += 1);
        let can_kill = |seat: Seat| {
            let attacks = |it: &Ability| it.effects.iter().any(|effect| matches!(effect, Effect::Attack(_)));
            self.role(seat)
                .can(|it| it.chosen_by != ChosenBy::City && attacks(it) && self.uses_left(seat, it) != Some(0))
        };
        let mut enemies = self.catalogue().roles().iter().filter(|role| role.is_hostile()).map(|role| role.side);
        let situation = Situation {
            rule: self.options().mafia_wins,
            day_ended,
            town_is_armed: census.0[LONERS] > 0 && living().any(|seat| !self.role(seat).is_hostile() && can_kill(seat)),
            sole_enemy: enemies.next().filter(|&side| side != LONERS && enemies.all(|other| other == side)),
        };
        let outcome = match census.verdict(situation) {
            None => return,
            Some(Verdict::Draw) => Outcome::Draw,
            Some(Verdict::Won(side)) => match living().find(|&seat| self.role(seat).goal == Goal::LastStanding) {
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
