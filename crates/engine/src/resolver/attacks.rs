//! Attacks by night, and all that stops them.

use alibi_protocol::{Faction, Seat, Setback};

use super::{
    input::SeatSampler,
    progress::{Resolver, Strike},
};
use crate::catalogue::{Attack, ChosenBy, Effect, Grant, RoleChange, Shield};

impl Resolver<'_, '_> {
    pub fn attack(&mut self) {
        let strike =
            |by: Seat, on| Strike { on, by: Some(by), by_team: false, unstoppable: self.of(by).modifiers.unstoppable };
        let by_team = |at: usize| self.input.actions[at].ability.chosen_by == ChosenBy::Group;
        let aimed = self.doing(Effect::Attack(Attack::Night)).into_iter();
        let mut strikes: Vec<Strike> =
            aimed.map(|(at, by, on)| Strike { by_team: by_team(at), ..strike(by, on) }).collect();
        strikes.extend(self.uncarried.iter().map(|&on| Strike { on, by: None, by_team: true, unstoppable: false }));
        let igniters = self.holders(Effect::Attack(Attack::Doused));
        if let Some(&by) = igniters.first() {
            let doused = self.seats().filter(|&seat| self.of(seat).status.doused && self.of(seat).grave.is_none());
            strikes.extend(doused.map(|on| strike(by, on)));
        }

        let is_lodging = |it: &Strike| !it.unstoppable && self.lodgings.iter().any(|&(lodger, _)| lodger == it.on);
        let missed: Vec<Strike> = strikes.extract_if(.., |it| self.away.contains(&it.on) || is_lodging(it)).collect();
        // A visitor is found on the doorstep, wherever they sleep.
        for host in self.holders(Effect::Attack(Attack::Visitors)) {
            let mut visitors: Vec<Seat> =
                self.log.visits(self.input).filter(|&(_, on)| on == host).map(|(by, _)| by).collect();
            visitors.sort();
            visitors.dedup();
            // One who passes for dead cannot be seen to die.
            strikes.extend(visitors.into_iter().filter(|&it| self.of(it).grave.is_none()).map(|on| strike(host, on)));
        }
        self.log.ignited = !igniters.is_empty();
        self.log.escapes.extend(missed.iter().map(|it| (it.on, Setback::Away)));
        self.log.attacks = strikes.iter().map(|it| (it.on, it.by)).collect();
        self.strikes = strikes;
    }

    fn protected(&self) -> Vec<Seat> {
        let shield = Effect::Shield(Shield::Target);
        let jails = self.landed.iter().copied().filter(|&at| self.input.actions[at].ability.has(shield));
        let shielded = self.places(shield).into_iter().chain(jails).filter_map(|at| self.log.attempts[at].target);
        shielded.chain(self.holders(Effect::Shield(Shield::Holder))).collect()
    }

    pub fn protect(&mut self) {
        let protected = self.protected();
        self.strikes.retain(|it| it.unstoppable || !protected.contains(&it.on));
        for seat in self.seats() {
            if self.of(seat).status.dosed && self.of(seat).grave.is_none() {
                let is_safe = protected.contains(&seat) || self.away.contains(&seat);
                if is_safe { &mut self.log.cured } else { &mut self.log.deaths }.push(seat);
            }
        }
    }

    /// Each guard takes one attack, the team's before any other. One that a guard has taken is not passed on.
    pub fn guard(&mut self, sampler: &mut impl SeatSampler) {
        let mut guards = self.doing(Effect::Shield(Shield::Guard));
        guards.retain(|&(_, by, on)| by != on);
        if guards.is_empty() {
            return;
        }
        let protected = self.protected();
        let mut strikes = std::mem::take(&mut self.strikes);
        strikes.sort_by_key(|it| !it.by_team);
        for strike in strikes {
            let ready =
                guards.iter().filter(|&&(_, _, on)| on == strike.on && !strike.unstoppable).map(|&(_, by, _)| by);
            let Some(guard) = sampler.draw_one(ready.collect()) else {
                self.strikes.push(strike);
                continue;
            };
            guards.retain(|&(_, by, _)| by != guard);
            self.log.escapes.push((strike.on, Setback::Guarded));
            self.log.attacks.push((guard, strike.by));
            self.strikes.extend((!protected.contains(&guard)).then_some(Strike { on: guard, ..strike }));
        }
    }

    /// A rescuer keeps the power unless they are the one who saves somebody.
    pub fn rescue(&mut self) {
        for (action, attempt) in self.input.actions.iter().zip(&mut self.log.attempts) {
            if attempt.blocked || !action.ability.rescues() {
                continue;
            }
            let can_save = |victim: &Seat| {
                let mut against = self.strikes.iter().filter(|it| it.on == *victim).peekable();
                *victim != action.seat && against.peek().is_some() && against.all(|it| !it.unstoppable)
            };
            match self.log.victim.filter(can_save) {
                Some(victim) => {
                    self.strikes.retain(|it| it.on != victim);
                    self.log.rescue = Some((victim, action.seat));
                }
                None => attempt.idle = true,
            }
        }
    }

    pub fn apply_attacks(&mut self) {
        for Strike { on, by_team, unstoppable, .. } in self.strikes.clone() {
            let lost = self.log.armour_lost.iter().filter(|&&seat| seat == on).count();
            let joins = self.of(on).role.changes.iter().find_map(|change| match *change {
                RoleChange::WhenKilledByTeam(role) if by_team => Some(role),
                _ => None,
            });
            if !unstoppable && lost < self.of(on).armour as usize {
                self.log.armour_lost.push(on);
            } else if let Some(role) = joins {
                self.joins.push((on, self.input.catalogue.role(role)));
                self.log.escapes.push((on, Setback::Cursed));
            } else {
                self.log.deaths.push(on);
            }
        }
        self.log.armour_gained = self.doing(Effect::Grant(Grant::Armour)).into_iter().map(|(_, _, on)| on).collect();
        self.kill_the_rash();
        let doomed: Vec<Seat> = self.seats().filter(|&seat| self.of(seat).doomed).collect();
        self.log.deaths.extend(doomed);
    }

    /// Those who die of where they went. Nothing shields from that.
    fn kill_the_rash(&mut self) {
        let is_deadly = |host: Seat| self.of(host).role.faction == Faction::MAFIA || self.log.deaths.contains(&host);
        let mut rash: Vec<Seat> =
            self.lodgings.iter().filter(|&&(by, on)| by != on && is_deadly(on)).map(|&(by, _)| by).collect();
        for (action, attempt) in self.input.actions.iter().zip(&self.log.attempts) {
            let own = self.of(action.seat);
            let is_enemy = |on: Seat| self.of(on).grave.is_none() && own.role.is_enemy_of(self.of(on).role);
            if own.modifiers.weak && action.ability.is_own_by_night() && attempt.visited().any(is_enemy) {
                rash.push(action.seat);
            }
        }
        self.log.deaths.extend(rash);
    }
}
