//! The order of a trigger. No stage looks at who handed in first.

use alibi_protocol::{KillNeeds, Seat};

use super::log::{Action, Attempt, Kill, Log, Lots, Scene};
use crate::{
    catalogue::{Attack, ChosenBy, Effect, Grant, Mark, Question, Reaction, Redirect, Shield, Who},
    count::Count,
};

pub fn resolve<'a>(scene: &Scene<'a>, lots: &mut impl Lots) -> Log<'a> {
    let attempt =
        |action: &Action| Attempt { target: action.choice.target(), blocked: false, idle: action.ability.is_ballot() };
    let log = Log { attempts: scene.actions.iter().map(attempt).collect(), ..Log::default() };
    let mut trigger = Trigger { scene, log, uncarried: None, wounds: Vec::new() };
    if scene.dawn {
        trigger.count_kill(lots);
        trigger.redirect();
        trigger.block();
        trigger.disguise();
        trigger.attack_and_protect();
        trigger.rescue();
        trigger.wound();
        trigger.revive();
    } else {
        trigger.lynch(lots);
        trigger.shoot_and_blast(lots);
    }
    trigger.change_holders();
    trigger.follow_deaths();
    trigger.log
}

/// The resident that the group's votes agree on, if any.
pub fn settle_kill(scene: &Scene<'_>, lots: &mut impl Lots) -> Option<Seat> {
    let count = votes(scene, ChosenBy::Group);
    match scene.options.kill_needs {
        KillNeeds::Majority => {
            let members = scene.people.iter().filter(|person| person.alive && person.role.is_in_team()).count();
            count.votes.into_iter().find(|&(_, votes)| usize::from(votes) > members / 2).map(|(target, _)| target)
        }
        KillNeeds::Plurality => lots.draw_one(count.condemned(scene.options.ties)),
    }
}

fn votes(scene: &Scene<'_>, by: ChosenBy) -> Count {
    scene.actions.iter().filter(|action| action.ability.chosen_by == by).map(|action| &action.choice).collect()
}

struct Trigger<'s, 'a> {
    scene: &'s Scene<'a>,
    log: Log<'a>,
    /// The target of a kill that needs no carrier, or has none left.
    uncarried: Option<Seat>,
    /// The attacks that nothing has stopped so far.
    wounds: Vec<(Seat, Option<Seat>)>,
}

impl<'a> Trigger<'_, 'a> {
    /// The actions with this effect that are being carried out: their place, their holder and their target.
    fn doing(&self, effect: Effect) -> Vec<(usize, Seat, Seat)> {
        if !self.scene.catalogue.has(|other| other == effect) {
            return Vec::new();
        }
        let all = self.scene.actions.iter().zip(&self.log.attempts).enumerate();
        all.filter(|(_, (action, attempt))| !attempt.blocked && !attempt.idle && action.ability.has(effect))
            .filter_map(|(at, (action, attempt))| Some((at, action.seat, attempt.target?)))
            .collect()
    }

    fn lynch(&mut self, lots: &mut impl Lots) {
        self.log.votes = votes(self.scene, ChosenBy::City);
        self.log.lynched = lots.draw_one(self.log.votes.condemned(self.scene.options.ties));
        self.log.deaths.extend(self.log.lynched);
    }

    fn shoot_and_blast(&mut self, lots: &mut impl Lots) {
        let people = self.scene.people;
        for (_, _, target) in self.doing(Effect::Attack(Attack::Shot)) {
            if !people[target.index()].immune {
                self.log.deaths.push(target);
                self.log.ends_day = true;
            }
        }
        for (at, holder, target) in self.doing(Effect::Attack(Attack::Blast)) {
            let stands_by = |seat: &Seat| people[seat.index()].grave.is_none() && ![holder, target].contains(seat);
            let others: Vec<Seat> = Seat::all(people.len()).filter(stands_by).collect();
            let count = (self.scene.actions[at].amount as usize).min(others.len().saturating_sub(1));
            self.log.deaths.extend(lots.draw(others, count).into_iter().chain([holder, target]));
        }
    }

    fn count_kill(&mut self, lots: &mut impl Lots) {
        let Scene { catalogue, actions, .. } = *self.scene;
        self.log.victim = match self.scene.kill {
            Kill::Open => settle_kill(self.scene, lots),
            Kill::Locked(victim) => victim,
        };
        let Some(victim) = self.log.victim else { return };
        // Where nothing could meet the carrier, none is drawn.
        let meets = |effect: Effect| effect.interferes() || effect == Effect::Learn(Question::Visited);
        let matters = catalogue.has(meets)
            || catalogue.roles().iter().any(|role| role.on_death.contains(&Reaction::KillsAttackers));
        let is_for =
            |action: &Action| action.ability.chosen_by == ChosenBy::Group && action.choice.target() == Some(victim);
        let mut voters: Vec<Seat> = actions.iter().filter(|it| matters && is_for(it)).map(|it| it.seat).collect();
        if !voters.is_empty() {
            let mut busy = vec![false; self.scene.people.len()];
            actions.iter().filter(|it| !it.ability.is_ballot()).for_each(|it| busy[it.seat.index()] = true);
            if voters.iter().any(|voter| !busy[voter.index()]) {
                voters.retain(|voter| !busy[voter.index()]);
            }
        }
        let carrier = lots.draw_one(voters);
        match actions.iter().position(|action| Some(action.seat) == carrier && is_for(action)) {
            Some(at) => self.log.attempts[at].idle = false,
            None => self.uncarried = Some(victim),
        }
    }

    /// Swaps come first, and then control. Neither can be blocked or redirected.
    fn redirect(&mut self) {
        let actions = self.scene.actions;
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
            let is_living = |target: &Seat| self.scene.people[target.index()].grave.is_none();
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
        let mut blocked = vec![false; self.scene.people.len()];
        while !open.is_empty() {
            let mut threatened = vec![false; blocked.len()];
            open.iter().for_each(|&(_, on)| threatened[on.index()] = true);
            let any_free = open.iter().any(|&(by, _)| !threatened[by.index()]);
            for (_, on) in open.extract_if(.., |(by, _)| !any_free || !threatened[by.index()]) {
                blocked[on.index()] = true;
            }
            open.retain(|&(by, _)| !blocked[by.index()]);
        }
        for (action, attempt) in self.scene.actions.iter().zip(&mut self.log.attempts) {
            attempt.blocked = blocked[action.seat.index()] && !action.ability.redirects();
        }
    }

    fn disguise(&mut self) {
        let mut disguises = Vec::new();
        for (action, target) in self.log.done(self.scene) {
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
        self.wounds.clone_from(&self.log.attacks);
        self.wounds.retain(|&(wounded, _)| shields.iter().all(|&(_, _, on)| on != wounded));
    }

    /// A rescuer keeps the power unless they are the one who saves somebody.
    fn rescue(&mut self) {
        for (action, attempt) in self.scene.actions.iter().zip(&mut self.log.attempts) {
            if attempt.blocked || !action.ability.rescues() {
                continue;
            }
            let in_need = |victim: &Seat| *victim != action.seat && self.wounds.iter().any(|(on, _)| on == victim);
            match self.log.victim.filter(in_need) {
                Some(victim) => {
                    self.wounds.retain(|&(on, _)| on != victim);
                    self.log.rescue = Some((victim, action.seat));
                }
                None => attempt.idle = true,
            }
        }
    }

    fn wound(&mut self) {
        for &(on, _) in &self.wounds {
            let lost = self.log.armour_lost.iter().filter(|&&seat| seat == on).count();
            let stopped = lost < self.scene.people[on.index()].armour as usize;
            if stopped { &mut self.log.armour_lost } else { &mut self.log.deaths }.push(on);
        }
        self.log.armour_gained = self.doing(Effect::Grant(Grant::Armour)).into_iter().map(|(_, _, on)| on).collect();
    }

    fn revive(&mut self) {
        let Some(role) = self.scene.catalogue.risen() else { return };
        for (at, _, target) in self.doing(Effect::Become { who: Who::Target, role: role.id }) {
            // Raising one who is already up in secret does nothing, and spends the use like any other try.
            if !self.scene.people[target.index()].alive && self.log.risen.iter().all(|&(seat, _)| seat != target) {
                self.log.risen.push((target, self.scene.actions[at].amount));
                self.log.changes.push((target, role));
            }
        }
        let hiding =
            Seat::all(self.scene.people.len()).zip(self.scene.people).filter_map(|(s, it)| Some((s, it.hiding?)));
        let due = hiding.chain(self.log.risen.iter().copied()).filter(|&(_, dawns)| dawns == 0);
        self.log.returned = due.map(|(seat, _)| seat).collect();
        self.log.returned.sort();
    }

    fn change_holders(&mut self) {
        let change = |(action, _): (&Action, _)| {
            Some((action.seat, self.scene.catalogue.role(action.ability.turns(Who::Holder)?)))
        };
        let changes: Vec<_> = self.log.done(self.scene).filter_map(change).collect();
        self.log.changes.extend(changes);
    }

    /// Each death may bring others, until none is left.
    fn follow_deaths(&mut self) {
        let mut queue = std::mem::take(&mut self.log.deaths);
        while let Some(dead) = queue.pop() {
            let Err(at) = self.log.deaths.binary_search(&dead) else { continue };
            self.log.deaths.insert(at, dead);
            if self.log.role(self.scene, dead).on_death.contains(&Reaction::KillsAttackers) {
                let attackers = self.wounds.iter().filter(|&&(on, _)| on == dead).filter_map(|&(_, by)| by);
                // One who passes for dead cannot be seen to die.
                queue.extend(attackers.filter(|by| self.scene.people[by.index()].grave.is_none()));
            }
        }
    }
}
