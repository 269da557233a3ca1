//! Deaths, revivals and changes of role.

use std::collections::BTreeMap;

use alibi_protocol::{Choice, Goal, RoleId, Seat, Slot};

use crate::{
    catalogue::{Ability, ChosenBy, Passive, RoleChange, Target},
    history::When,
    resolver::{Grave, SeatSampler},
    state::{PendingAction, State, StateEvent},
};

impl State {
    /// A public death. The resident is removed from the targets of actions that need them alive.
    pub(super) fn mark_dead(&mut self, seat: Seat, cleaned: bool) {
        if !self.publicly_alive(seat) {
            return;
        }
        let grave = Grave { burial: self.burials, role: self.role(seat).id, cleaned };
        self.burials += 1;
        if self.role(seat).is_office() {
            self.vacancies.push(self.resident(seat).slot.clone());
        }
        let resident = self.resident_mut(seat);
        (resident.alive, resident.grave) = (false, Some(grave));
        // A revival must not bring back actions that were submitted before the death.
        resident.pending.clear();
        self.record_change(seat, false);
        self.victim.take_if(|victim| *victim == seat);
        self.events.push(StateEvent::Died(seat));
        self.untarget(seat, |ability| !ability.only_asks());
    }

    /// A revived resident becomes publicly alive.
    pub(super) fn reveal_risen(&mut self, seat: Seat) {
        self.resident_mut(seat).grave = None;
        self.untarget(seat, |ability| ability.target == Target::Dead);
        self.join_groups(seat);
        self.events.push(StateEvent::Returned(seat));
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
        let had_armour = self.role(seat).has(Passive::Armour);
        let (from, known) = (self.known_role(seat).id, role.dealt_as.unwrap_or(role.id));
        let resident = &mut self.residents[seat.index()];
        let carries_over = |action: &PendingAction| {
            Some(action.ability) == shared || role.ability(action.ability).is_some_and(Ability::is_ballot)
        };
        if covers {
            // A choice that was made under this role as a cover never counts, so it must not stay on show.
            let was_pretended = |it: &PendingAction| it.role == known && !it.genuine && Some(it.ability) != shared;
            resident.pending.retain(|action| !was_pretended(action));
            resident.pending.iter_mut().for_each(|action| action.genuine &= carries_over(action));
        } else {
            resident.pending.retain(carries_over);
            resident.pending.iter_mut().for_each(|action| action.role = known);
        }
        self.events.push(StateEvent::Changed { seat, from, to: Slot { role: known, ..slot.clone() }, when });
        (resident.slot, resident.spent, resident.took_office) = (slot, BTreeMap::new(), burials);
        resident.armour = resident.armour.saturating_sub(had_armour.into()) + u32::from(role.has(Passive::Armour));
        self.record_change(seat, self.resident(seat).alive);
        // One who rises joins the list only when the city sees them.
        if self.publicly_alive(seat) {
            self.join_groups(seat);
        }
    }

    /// A new holder of such a goal needs a quarry of their own.
    pub(super) fn draw_quarries(&mut self, changed: impl Iterator<Item = Seat>, when: When) {
        for seat in changed {
            if self.role(seat).goal == Goal::QuarryLynched
                && let Some(quarry) = self.draw_one(self.possible_quarries())
            {
                self.give_quarry(seat, quarry, when.turn);
            }
        }
    }

    /// The resolver does this after a public death. It is for one who leaves while they pass for dead.
    pub(super) fn replace_the_team(&mut self) {
        let next = |change: &RoleChange| if let RoleChange::WhenTeamIsGone(role) = *change { Some(role) } else { None };
        let is_member = |seat| self.resident(seat).alive && self.role(seat).is_in_team();
        if self.catalogue().roles().iter().all(|role| role.changes.is_empty()) || self.seats().any(is_member) {
            return;
        }
        for seat in self.seats() {
            if let Some(role) = self.role(seat).changes.iter().find_map(next).filter(|_| self.resident(seat).alive) {
                self.change_role(seat, role.into(), When::during(self.clock.turn));
            }
        }
    }

    /// Fills empty offices with living Citizens, as far as they last.
    pub(super) fn fill_offices(&mut self, when: When) {
        self.vacancies.sort_by_key(|office| self.config.catalogue.rank(office.role));
        while !self.vacancies.is_empty() {
            let citizens = self.seats().filter(|&seat| self.holds(seat, RoleId::CITIZEN)).collect();
            let Some(heir) = self.draw_one(citizens) else { return };
            let office = self.vacancies.remove(0);
            self.change_role(heir, office, when);
        }
    }
}
