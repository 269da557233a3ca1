//! One trigger: actions are classified, the resolver runs on the valid ones, and its log is applied to the state.

use alibi_protocol::{Choice, Class, Half, ResolvedAction, Seat, Value, Votes};

use super::failures::failure_of;
use crate::{
    catalogue::{COLLATERALS, Catalogue, ChosenBy, REVEAL_AFTER},
    history::When,
    record::Cause,
    resolver::{self, Action, GroupKill, Log, Participant, TriggerInput},
    results::RESCUER,
    state::{PendingAction, Resolved, State, StateEvent},
};

const INSTANT_ACTIONS_PER_TURN: usize = 20;

impl State {
    /// Whether an action would be valid, void or malformed if it fired now.
    pub fn class(&self, seat: Seat, action: &PendingAction) -> Class {
        let catalogue = self.catalogue();
        let counts = action.genuine && self.resident(seat).alive;
        let class = |valid| if valid { Class::Valid } else { Class::Void };
        let vote = catalogue.vote();
        if action.ability == vote.id && self.is_shared(vote) {
            return class(counts && self.role(seat).votes != Votes::None);
        }
        match catalogue.role(action.role).ability(action.ability) {
            None => Class::Malformed,
            // Somebody who was revived in secret has no vote by day.
            Some(ability) if ability.chosen_by == ChosenBy::City => class(counts && self.publicly_alive(seat)),
            Some(ability) => class(counts && self.uses_left(seat, ability) != Some(0)),
        }
    }

    fn participants<'a>(&self, catalogue: &'a Catalogue) -> Vec<Participant<'a>> {
        let mut participants: Vec<Participant> = (self.residents.iter())
            .map(|resident| Participant {
                role: catalogue.role(resident.slot.role),
                alive: resident.alive,
                grave: resident.grave,
                hiding: resident.hiding,
                took_office: resident.took_office,
                armour: resident.armour,
                immune: false,
            })
            .collect();
        self.immune.iter().for_each(|seat| participants[seat.index()].immune = true);
        participants
    }

    /// Counts the group's votes as the window opens.
    pub(super) fn lock_kill(&mut self) {
        let (catalogue, options) = (self.config.catalogue.clone(), *self.options());
        let Some(ability) = catalogue.kill() else { return };
        let pending = self.seats().flat_map(|seat| self.resident(seat).pending.iter().map(move |it| (seat, it)));
        let votes = pending.filter(|&(seat, it)| it.ability == ability.id && self.class(seat, it) == Class::Valid);
        let actions: Vec<_> =
            votes.map(|(seat, it)| Action { seat, ability, choice: it.choice.clone(), amount: 0 }).collect();
        self.start_segment(|| Cause::Window(actions.iter().map(|vote| (vote.seat, vote.choice.clone())).collect()));
        let participants = self.participants(&catalogue);
        let input = TriggerInput {
            catalogue: &catalogue,
            options: &options,
            participants: &participants,
            actions: &actions,
            kill: GroupKill::Open,
            dawn: true,
        };
        self.victim = resolver::settle_kill(&input, self);
    }

    /// Resolves these actions as that half of a day ends, or between triggers. Returns whether that ends the day early.
    pub(super) fn resolve(&mut self, ended: Option<Half>, mut submitted: Vec<(Seat, PendingAction)>) -> bool {
        let (catalogue, options, now) = (self.config.catalogue.clone(), *self.options(), self.clock.turn);
        let when = if ended.is_some() { When::opening(now.next()) } else { When::during(now) };
        // Void actions that fire at once could be repeated without end, so only a few of them are recorded.
        let recorded = ended.is_some() || submitted.iter().any(|(seat, action)| self.has_room_on_record(*seat, action));
        if recorded {
            self.start_segment(|| ended.map_or(Cause::Meanwhile, Cause::EndOf));
        }
        let earlier = self.record.actions.len();
        let actions: Vec<_> =
            submitted.iter().filter_map(|(seat, it)| self.classify(&catalogue, *seat, it, recorded)).collect();
        for (seat, action) in submitted.iter_mut().filter(|_| self.config.pretends()) {
            action.genuine = self.class(*seat, action) == Class::Valid;
        }
        let participants = self.participants(&catalogue);
        let kill = if self.has_window() { GroupKill::Locked(self.victim) } else { GroupKill::Open };
        let dawn = ended == Some(Half::Night);
        let input = TriggerInput {
            catalogue: &catalogue,
            options: &options,
            participants: &participants,
            actions: &actions,
            kill,
            dawn,
        };
        let log = resolver::resolve(&input, self);
        for (at, done) in self.record.actions[earlier..].iter_mut().filter(|it| it.class == Class::Valid).enumerate() {
            done.failure = failure_of(&input, &log, at);
        }

        resolver::news(&input, &log, ended == Some(Half::Day), when.turn).into_iter().for_each(|it| self.publish(it));
        self.deliver_results(&input, &log, when);
        if self.config.pretends() {
            let roles = participants.iter().map(|participant| participant.role.id).collect();
            submitted.retain(|(seat, _)| participants[seat.index()].grave.is_none());
            self.events.push(StateEvent::Resolved(Resolved { when, ended, roles, actions: submitted }));
        }
        self.apply_log(&log, dawn, when);
        log.ends_day
    }

    fn has_room_on_record(&self, seat: Seat, action: &PendingAction) -> bool {
        let this_turn = self.record.actions.iter().rev().take_while(|done| done.turn == self.clock.turn);
        self.class(seat, action) == Class::Valid
            || this_turn.filter(|done| done.seat == seat).count() < INSTANT_ACTIONS_PER_TURN
    }

    /// Records an action. If it is valid, returns it in the resolver's form.
    fn classify<'a>(
        &mut self,
        catalogue: &'a Catalogue,
        seat: Seat,
        action: &PendingAction,
        recorded: bool,
    ) -> Option<Action<'a>> {
        let (class, ability) = (self.class(seat, action), catalogue.ability(action.ability)?);
        let (mut role, mut choice) = (action.role, action.choice.clone());
        if self.is_shared(ability) {
            role = self.resident(seat).slot.role;
        }
        if let (ChosenBy::City, Choice::Targets(names)) = (ability.chosen_by, &mut choice)
            && class == Class::Valid
            && self.role(seat).votes != Votes::Many
        {
            names.truncate(1);
        }
        if recorded && !self.config.simulated {
            let turn = self.clock.turn;
            let failure = (class == Class::Void).then(|| self.why_void(seat, action, ability));
            let (ability, choice) = (ability.id, choice.clone());
            self.record.actions.push(ResolvedAction { turn, seat, role, ability, choice, class, failure });
        }
        (class == Class::Valid).then(|| {
            let param = if ability.is_shot_or_blast() { COLLATERALS } else { REVEAL_AFTER };
            let amount = if ability.is_ballot() { None } else { self.param(seat, param) };
            Action { seat, ability, choice, amount: amount.unwrap_or(0) }
        })
    }

    fn deliver_results<'a>(&mut self, input: &TriggerInput<'a>, log: &Log<'a>, when: When) {
        for (at, &Action { seat, ability, .. }) in input.actions.iter().enumerate() {
            let role = input.participants[seat.index()].role.id;
            self.events.extend(resolver::answer(input, log, at, when.turn).map(|entry| StateEvent::RoleResult {
                seat,
                role,
                entry,
            }));
            if ability.counts_uses() && !log.attempts[at].idle && !(ability.only_asks() && log.kills(seat)) {
                *self.resident_mut(seat).spent.entry(ability.id).or_default() += 1;
                self.events.push(StateEvent::Spent { seat, role, ability: ability.id });
            }
        }
        if let Some((seat, rescuer)) = log.rescue.filter(|&(rescued, _)| !log.kills(rescued)) {
            self.events
                .push(StateEvent::SeatResult { seat, entry: RESCUER.entry(when.turn, [Value::Seat(Some(rescuer))]) });
        }
    }

    fn apply_log(&mut self, log: &Log<'_>, dawn: bool, when: When) {
        log.armour_lost.iter().for_each(|&seat| self.resident_mut(seat).armour -= 1);
        log.armour_gained.iter().for_each(|&seat| self.resident_mut(seat).armour += 1);
        for &(seat, dawns) in &log.risen {
            let risen = self.resident_mut(seat);
            (risen.alive, risen.hiding) = (true, Some(dawns));
        }
        log.changes.iter().for_each(|&(seat, role)| self.change_role(seat, role.id.into(), when));
        for resident in self.residents.iter_mut().filter(|_| dawn) {
            resident.hiding = resident.hiding.and_then(|dawns| dawns.checked_sub(1));
        }
        log.returned.iter().for_each(|&seat| self.reveal_risen(seat));
        log.deaths.iter().for_each(|&seat| self.mark_dead(seat));
        self.fill_offices(when);
    }
}
