//! Changes of role, and goals that a death reaches.

use alibi_protocol::{Faction, Goal, Seat};

use super::{
    input::{Action, SeatSampler},
    progress::Resolver,
};
use crate::catalogue::{Effect, Mark, Role, RoleChange, Who};

impl<'a> Resolver<'_, 'a> {
    pub fn revive(&mut self) {
        let Some(role) = self.input.catalogue.risen() else { return };
        for (at, _, target) in self.doing(Effect::Become { who: Who::Target, role: role.id }) {
            // Reviving somebody who is already alive in secret does nothing, but still costs the use.
            if !self.of(target).alive && self.log.risen.iter().all(|&(seat, _)| seat != target) {
                self.log.risen.push((target, self.input.actions[at].amount));
                self.log.changes.push((target, role));
            }
        }
        let hiding = self.seats().zip(self.input.participants).filter_map(|(seat, it)| Some((seat, it.hiding?)));
        let due = hiding.chain(self.log.risen.iter().copied()).filter(|&(_, dawns)| dawns == 0);
        self.log.returned = due.map(|(seat, _)| seat).collect();
        self.log.returned.sort();
    }

    pub fn convert(&mut self) {
        let catalogue = self.input.catalogue;
        for (action, attempt) in self.input.actions.iter().zip(&mut self.log.attempts).filter(|(_, it)| it.is_done()) {
            let Some((role, target)) = action.ability.converts_to().zip(attempt.target) else { continue };
            if self.input.participants[target.index()].role.faction == Faction::TOWN {
                self.joins.push((target, catalogue.role(role)));
            } else {
                attempt.missed = Some(alibi_protocol::Setback::WrongFaction);
            }
        }
        for (_, heir, dead) in self.doing(Effect::Inherit) {
            // The role of those who rise goes with a grave, so nobody living can take it.
            if let Some(role) = self.of(dead).grave.map(|grave| catalogue.role(grave.role)).filter(|role| !role.rises) {
                self.joins.push((heir, role));
                self.log.predecessors.push((heir, dead));
            }
        }
    }

    pub fn change_holders(&mut self) {
        let change = |(action, _): (&Action, _)| {
            Some((action.seat, self.input.catalogue.role(action.ability.new_role_for(Who::Holder)?)))
        };
        let changes: Vec<_> = self.log.done(self.input).filter_map(change).collect();
        self.log.changes.extend(changes);
    }

    /// Whoever dies does so on their old side. Of two sides that take one resident, the earlier in the catalogue wins.
    pub fn change_survivors(&mut self, sampler: &mut impl SeatSampler) {
        self.joins.sort_by_key(|&(seat, role)| (seat, role.index));
        self.joins.dedup_by_key(|&mut (seat, _)| seat);
        self.joins.retain(|&(seat, _)| !self.log.kills(seat));
        self.log.changes.retain(|(seat, _)| self.joins.iter().all(|(other, _)| other != seat));
        self.log.changes.extend(&self.joins);
        if self.log.deaths.is_empty() {
            return;
        }
        if let Some(lynched) = self.log.lynched {
            let wins = |&seat: &Seat| match self.of(seat).role.goal {
                Goal::Lynched => seat == lynched,
                Goal::QuarryLynched => self.of(seat).status.quarry == Some(lynched),
                _ => false,
            };
            self.log.winners = self.seats().filter(wins).collect();
        }
        if self.input.catalogue.roles().iter().any(|role| !role.changes.is_empty()) {
            self.mourn();
            self.succeed(sampler);
            self.replace_the_team();
        }
    }

    fn survivors(&self) -> impl Iterator<Item = (Seat, &'a Role)> {
        let has_risen = |seat: Seat| self.log.risen.iter().any(|&(other, _)| other == seat);
        let living =
            self.seats().filter(move |&seat| (self.of(seat).alive || has_risen(seat)) && !self.log.kills(seat));
        living.map(|seat| {
            let succeeded = self.log.successions.iter().find(|(other, _)| *other == seat);
            (seat, succeeded.map_or_else(|| self.log.role(self.input, seat), |&(_, role)| role))
        })
    }

    /// Gives each survivor the role of the first of their changes that `applies`.
    fn change_where(&mut self, applies: impl Fn(&Self, Seat, &RoleChange) -> bool) {
        let changed = |(seat, role): (Seat, &Role)| {
            let next = role.changes.iter().find(|change| applies(self, seat, change))?.brings()?;
            Some((seat, self.input.catalogue.role(next)))
        };
        let changes: Vec<_> = self.survivors().filter_map(changed).collect();
        self.log.successions.extend(changes);
    }

    fn mourn(&mut self) {
        self.change_where(|this, seat, change| {
            let status = this.of(seat).status;
            let chosen = this.log.marks.iter().find(|it| (it.0, it.1) == (Mark::Idol, seat)).map(|it| it.2);
            match change {
                RoleChange::WhenIdolDies(_) => chosen.or(status.idol).is_some_and(|idol| this.log.kills(idol)),
                RoleChange::WhenQuarryDies(_) => {
                    !status.won && status.quarry.is_some_and(|it| this.log.kills(it) && this.log.lynched != Some(it))
                }
                _ => false,
            }
        });
    }

    fn succeed(&mut self, sampler: &mut impl SeatSampler) {
        for dead in self.log.deaths.clone() {
            let role = self.log.role(self.input, dead);
            let follows =
                |change: &RoleChange| matches!(change, RoleChange::Succeeds(roles) if roles.contains(&role.id));
            let able = self.survivors().filter(|(_, own)| own.changes.iter().any(follows)).map(|(seat, _)| seat);
            if let Some(heir) = sampler.draw_one(able.collect()) {
                self.log.successions.push((heir, role));
                self.log.predecessors.push((heir, dead));
            }
        }
    }

    fn replace_the_team(&mut self) {
        if !self.survivors().any(|(_, role)| role.is_in_team()) {
            self.change_where(|_, _, change| matches!(change, RoleChange::WhenTeamIsGone(_)));
        }
    }
}
