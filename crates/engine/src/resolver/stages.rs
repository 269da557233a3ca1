//! The stages of a trigger, in order. None depends on who submitted first.

use alibi_protocol::{KillNeeds, Seat};

use super::{
    input::{Action, GroupKill, SeatSampler, TriggerInput},
    log::{Attempt, Log},
};
use crate::{
    catalogue::{Attack, ChosenBy, Effect, Grant, Mark, Question, Reaction, Redirect, Shield, Who},
    votes::VoteCount,
};

pub fn resolve<'a>(input: &TriggerInput<'a>, sampler: &mut impl SeatSampler) -> Log<'a> {
    let attempt =
        |action: &Action| Attempt { target: action.choice.target(), blocked: false, idle: action.ability.is_ballot() };
    let log = Log { attempts: input.actions.iter().map(attempt).collect(), ..Log::default() };
    let mut resolver = Resolver { input, log, uncarried: None, unstopped_attacks: Vec::new() };
    if input.dawn {
        resolver.count_kill(sampler);
        resolver.redirect();
        resolver.block();
        resolver.disguise();
        resolver.attack_and_protect();
        resolver.rescue();
        resolver.apply_attacks();
        resolver.revive();
    } else {
        resolver.lynch(sampler);
        resolver.shoot_and_blast(sampler);
    }
    resolver.change_holders();
    resolver.follow_deaths();
    resolver.log
}

/// The resident that the group's votes agree on, if any.
pub fn settle_kill(input: &TriggerInput<'_>, sampler: &mut impl SeatSampler) -> Option<Seat> {
    let count = votes(input, ChosenBy::Group);
    match input.options.kill_needs {
        KillNeeds::Majority => {
            let members = input
                .participants
                .iter()
                .filter(|participant| participant.alive && participant.role.is_in_team())
                .count();
            count.votes.into_iter().find(|&(_, votes)| usize::from(votes) > members / 2).map(|(target, _)| target)
        }
        KillNeeds::Plurality => sampler.draw_one(count.condemned(input.options.ties)),
    }
}

fn votes(input: &TriggerInput<'_>, by: ChosenBy) -> VoteCount {
    input.actions.iter().filter(|action| action.ability.chosen_by == by).map(|action| &action.choice).collect()
}

struct Resolver<'s, 'a> {
    input: &'s TriggerInput<'a>,
    log: Log<'a>,
    /// The group's victim, when the kill has no carrier: no member who carries it out.
    uncarried: Option<Seat>,
    /// The attacks that nothing has stopped so far.
    unstopped_attacks: Vec<(Seat, Option<Seat>)>,
}

impl<'a> Resolver<'_, 'a> {
    /// The actions with this effect that are being carried out: their place, their holder and their target.
    fn doing(&self, effect: Effect) -> Vec<(usize, Seat, Seat)> {
        if !self.input.catalogue.has(|other| other == effect) {
            return Vec::new();
        }
        let all = self.input.actions.iter().zip(&self.log.attempts).enumerate();
        all.filter(|(_, (action, attempt))| !attempt.blocked && !attempt.idle && action.ability.has(effect))
            .filter_map(|(at, (action, attempt))| Some((at, action.seat, attempt.target?)))
            .collect()
    }

    fn lynch(&mut self, sampler: &mut impl SeatSampler) {
        self.log.votes = votes(self.input, ChosenBy::City);
        self.log.lynched = sampler.draw_one(self.log.votes.condemned(self.input.options.ties));
        self.log.deaths.extend(self.log.lynched);
    }

    fn shoot_and_blast(&mut self, sampler: &mut impl SeatSampler) {
        let participants = self.input.participants;
        for (_, _, target) in self.doing(Effect::Attack(Attack::Shot)) {
            if !participants[target.index()].immune {
                self.log.deaths.push(target);
                self.log.ends_day = true;
            }
        }
        for (at, holder, target) in self.doing(Effect::Attack(Attack::Blast)) {
            let stands_by =
                |seat: &Seat| participants[seat.index()].grave.is_none() && ![holder, target].contains(seat);
            let others: Vec<Seat> = Seat::all(participants.len()).filter(stands_by).collect();
            let count = (self.input.actions[at].amount as usize).min(others.len().saturating_sub(1));
            self.log.deaths.extend(sampler.draw(others, count).into_iter().chain([holder, target]));
        }
    }

    fn count_kill(&mut self, sampler: &mut impl SeatSampler) {
        let TriggerInput { catalogue, actions, .. } = *self.input;
        self.log.victim = match self.input.kill {
            GroupKill::Open => settle_kill(self.input, sampler),
            GroupKill::Locked(victim) => victim,
        };
        let Some(victim) = self.log.victim else { return };
        // A carrier is drawn only if some role could block, redirect, track or kill them.
        let meets = |effect: Effect| effect.interferes() || effect == Effect::Learn(Question::Visited);
        let matters = catalogue.has(meets)
            || catalogue.roles().iter().any(|role| role.on_death.contains(&Reaction::KillsAttackers));
        let is_for =
            |action: &Action| action.ability.chosen_by == ChosenBy::Group && action.choice.target() == Some(victim);
        let mut voters: Vec<Seat> = actions.iter().filter(|it| matters && is_for(it)).map(|it| it.seat).collect();
        if !voters.is_empty() {
            let mut busy = vec![false; self.input.participants.len()];
            actions.iter().filter(|it| !it.ability.is_ballot()).for_each(|it| busy[it.seat.index()] = true);
            if voters.iter().any(|voter| !busy[voter.index()]) {
                voters.retain(|voter| !busy[voter.index()]);
            }
        }
        let carrier = sampler.draw_one(voters);
        match actions.iter().position(|action| Some(action.seat) == carrier && is_for(action)) {
            Some(at) => self.log.attempts[at].idle = false,
            None => self.uncarried = Some(victim),
        }
    }

    /// Swaps come first, and then control. Neither can be blocked or redirected.
    fn redirect(&mut self) {
        let actions = self.input.actions;
        let pairs = |kind| {
            let found = self.doing(Effect::Redirect(kind)).into_iter();
            found.filter_map(|(at, _, first)| Some((first, *actions[at].choice.targets().get(1)?))).collect::<Vec<_>>()
        };
        let (swaps, controls) = (pairs(Redirect::Swap), pairs(Redirect::Control));
        if swaps.is_empty() && controls.is_empty() {
            return;
        }
        let swap = |seat, &(one, other): &(Seat, Seat)| match seat {
            _ if seat == one => other,
            _ if seat == other => one,
            _ => seat,
        };
        let swapped = |seat: Seat| swaps.iter().fold(seat, swap);
        self.uncarried = self.uncarried.map(swapped);
        for (action, attempt) in actions.iter().zip(&mut self.log.attempts) {
            // What is aimed at the dead stays with the dead.
            let is_living = |target: &Seat| self.input.participants[target.index()].grave.is_none();
            if let Some(target) = attempt.target.filter(|it| is_living(it) && !action.ability.redirects()) {
                let control = controls.iter().find(|(puppet, _)| *puppet == action.seat);
                attempt.target = Some(control.map_or_else(|| swapped(target), |&(_, to)| to));
            }
        }
    }

    /// Blockers whom nobody blocks go first. What is left are circles, in which every block lands.
    fn block(&mut self) {
        let mut open: Vec<(Seat, Seat)> = self.doing(Effect::Block).into_iter().map(|(_, by, on)| (by, on)).collect();
        if open.is_empty() {
            return;
        }
        let mut blocked = vec![false; self.input.participants.len()];
        while !open.is_empty() {
            let mut threatened = vec![false; blocked.len()];
            open.iter().for_each(|&(_, on)| threatened[on.index()] = true);
            let any_free = open.iter().any(|&(by, _)| !threatened[by.index()]);
            for (_, on) in open.extract_if(.., |(by, _)| !any_free || !threatened[by.index()]) {
                blocked[on.index()] = true;
            }
            open.retain(|&(by, _)| !blocked[by.index()]);
        }
        for (action, attempt) in self.input.actions.iter().zip(&mut self.log.attempts) {
            attempt.blocked = blocked[action.seat.index()] && !action.ability.redirects();
        }
    }

    fn disguise(&mut self) {
        let mut disguises = Vec::new();
        for (action, target) in self.log.done(self.input) {
            for effect in &action.ability.effects {
                if let (Effect::Mark(Mark::Seems(faction)), Some(target)) = (effect, target) {
                    disguises.push((target, *faction));
                }
            }
        }
        self.log.disguises = disguises;
    }

    fn attack_and_protect(&mut self) {
        let attacks = self.doing(Effect::Attack(Attack::Night)).into_iter().map(|(_, by, on)| (on, Some(by)));
        self.log.attacks = attacks.chain(self.uncarried.map(|on| (on, None))).collect();
        let shields = self.doing(Effect::Shield(Shield::Target));
        self.unstopped_attacks.clone_from(&self.log.attacks);
        self.unstopped_attacks.retain(|&(wounded, _)| shields.iter().all(|&(_, _, on)| on != wounded));
    }

    /// A rescuer keeps the power unless they are the one who saves somebody.
    fn rescue(&mut self) {
        for (action, attempt) in self.input.actions.iter().zip(&mut self.log.attempts) {
            if attempt.blocked || !action.ability.rescues() {
                continue;
            }
            let in_need =
                |victim: &Seat| *victim != action.seat && self.unstopped_attacks.iter().any(|(on, _)| on == victim);
            match self.log.victim.filter(in_need) {
                Some(victim) => {
                    self.unstopped_attacks.retain(|&(on, _)| on != victim);
                    self.log.rescue = Some((victim, action.seat));
                }
                None => attempt.idle = true,
            }
        }
    }

    fn apply_attacks(&mut self) {
        for &(on, _) in &self.unstopped_attacks {
            let lost = self.log.armour_lost.iter().filter(|&&seat| seat == on).count();
            let stopped = lost < self.input.participants[on.index()].armour as usize;
            if stopped { &mut self.log.armour_lost } else { &mut self.log.deaths }.push(on);
        }
        self.log.armour_gained = self.doing(Effect::Grant(Grant::Armour)).into_iter().map(|(_, _, on)| on).collect();
    }

    fn revive(&mut self) {
        let Some(role) = self.input.catalogue.risen() else { return };
        for (at, _, target) in self.doing(Effect::Become { who: Who::Target, role: role.id }) {
            // Reviving somebody who is already alive in secret does nothing, but still costs the use.
            if !self.input.participants[target.index()].alive && self.log.risen.iter().all(|&(seat, _)| seat != target)
            {
                self.log.risen.push((target, self.input.actions[at].amount));
                self.log.changes.push((target, role));
            }
        }
        let hiding = Seat::all(self.input.participants.len())
            .zip(self.input.participants)
            .filter_map(|(s, it)| Some((s, it.hiding?)));
        let due = hiding.chain(self.log.risen.iter().copied()).filter(|&(_, dawns)| dawns == 0);
        self.log.returned = due.map(|(seat, _)| seat).collect();
        self.log.returned.sort();
    }

    fn change_holders(&mut self) {
        let change = |(action, _): (&Action, _)| {
            Some((action.seat, self.input.catalogue.role(action.ability.new_role_for(Who::Holder)?)))
        };
        let changes: Vec<_> = self.log.done(self.input).filter_map(change).collect();
        self.log.changes.extend(changes);
    }

    /// Each death may bring others, until none is left.
    fn follow_deaths(&mut self) {
        let mut queue = std::mem::take(&mut self.log.deaths);
        while let Some(dead) = queue.pop() {
            let Err(at) = self.log.deaths.binary_search(&dead) else { continue };
            self.log.deaths.insert(at, dead);
            if self.log.role(self.input, dead).on_death.contains(&Reaction::KillsAttackers) {
                let attackers = self.unstopped_attacks.iter().filter(|&&(on, _)| on == dead).filter_map(|&(_, by)| by);
                // One who passes for dead cannot be seen to die.
                queue.extend(attackers.filter(|by| self.input.participants[by.index()].grave.is_none()));
            }
        }
    }
}
