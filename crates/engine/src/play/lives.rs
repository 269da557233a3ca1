//! Deaths, revivals and changes of role.

use std::collections::BTreeMap;

use alibi_protocol::{Choice, RoleId, Seat, Slot};

use crate::{
    catalogue::{Ability, ChosenBy, Passive, Target},
    history::When,
    resolver::{Grave, SeatSampler},
    state::{PendingAction, State, StateEvent},
};

impl State {
    /// A public death. The resident is removed from the targets of actions that need them alive.
    pub(super) fn mark_dead(&mut self, seat: Seat) {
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
        if let (true, Err(at)) = (self.role(seat).is_in_team(), self.team.binary_search(&seat)) {
            self.team.insert(at, seat);
        }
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
        let resident = &mut self.residents[seat.index()];
        let carries_over = |action: &PendingAction| {
            Some(action.ability) == shared || role.ability(action.ability).is_some_and(Ability::is_ballot)
        };
        if covers {
            // A choice that was made under this role as a cover never counts, so it must not stay on show.
            let was_pretended = |it: &PendingAction| it.role == role.id && !it.genuine && Some(it.ability) != shared;
            resident.pending.retain(|action| !was_pretended(action));
            resident.pending.iter_mut().for_each(|action| action.genuine &= carries_over(action));
        } else {
            resident.pending.retain(carries_over);
            resident.pending.iter_mut().for_each(|action| action.role = role.id);
        }
        self.events.push(StateEvent::Changed { seat, from: resident.slot.role, to: slot.clone(), when });
        (resident.slot, resident.spent, resident.took_office) = (slot, BTreeMap::new(), burials);
        resident.armour += u32::from(role.has(Passive::Armour));
        self.record_change(seat, self.resident(seat).alive);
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
