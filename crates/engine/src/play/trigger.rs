//! One trigger: actions are classified, the resolver runs on the valid ones, and its log is applied to the state.

use alibi_protocol::{Choice, Class, Half, Params, ResolvedAction, Seat, Slot, Trigger, Value, Votes};

use super::failures::failure_of;
use crate::{
    catalogue::{COLLATERALS, Catalogue, ChosenBy, Effect, Grant, Mark, Modifiers, Nights, REVEAL_AFTER, Reaction},
    dupe,
    history::When,
    record::Cause,
    resolver::{self, Action, Circumstances, GroupKill, Log, Participant, TriggerInput},
    results::{LOVE, RESCUER},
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
            Some(ability) if ability.nights == Nights::AfterLoss => {
                class(counts && self.second_kill == Some(self.config.coming_night(self.clock.turn)))
            }
            Some(ability) => class(counts && self.uses_left(seat, ability) != Some(0)),
        }
    }

    fn dealt_modifiers(&self, seat: Seat) -> Modifiers {
        let set = self.record.set_seats.iter().find(|(other, _)| *other == seat).map(|(_, slot)| &slot.params);
        self.catalogue().role(self.resident(seat).dealt).modifiers(set.unwrap_or(&Params::new()))
    }

    fn participants<'a>(&self, catalogue: &'a Catalogue) -> Vec<Participant<'a>> {
        let participant = |(seat, resident): (Seat, &crate::state::ResidentState)| {
            let role = catalogue.role(resident.slot.role);
            let aiming = role.abilities().find(|ability| ability.trigger == Trigger::Death);
            let aim = aiming.and_then(|ability| {
                resident.pending.iter().find(|it| it.ability == ability.id && self.class(seat, it) == Class::Valid)
            });
            let mut modifiers = role.modifiers(&resident.slot.params);
            // A link is the seat's, whatever role it comes to have.
            modifiers.linked |= resident.dealt != role.id && self.dealt_modifiers(seat).linked;
            Participant {
                role,
                alive: resident.alive,
                grave: resident.grave,
                hiding: resident.hiding,
                took_office: resident.took_office,
                armour: resident.armour,
                immune: false,
                modifiers,
                status: resident.status,
                aim: aim.and_then(|action| action.choice.target()),
                doomed: false,
            }
        };
        let mut participants: Vec<Participant> = self.seats().zip(&self.residents).map(participant).collect();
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
            circumstances: Circumstances::default(),
        };
        self.victim = resolver::settle_kill(&input, self);
    }

    /// Resolves these actions as that half of a day ends, or between triggers. Returns whether that ends the day early.
    pub(super) fn resolve(
        &mut self,
        ended: Option<Half>,
        mut submitted: Vec<(Seat, PendingAction)>,
        given: Circumstances<'_>,
    ) -> bool {
        let (catalogue, options, now) = (self.config.catalogue.clone(), *self.options(), self.clock.turn);
        let when = if ended.is_some() { When::opening(now.next()) } else { When::during(now) };
        // Void actions that fire at once could be repeated without end, so only a few of them are recorded.
        let recorded = ended.is_some() || submitted.iter().any(|(seat, action)| self.has_room_on_record(*seat, action));
        if recorded {
            self.start_segment(|| ended.map_or(Cause::Meanwhile, Cause::EndOf));
        } else if !given.shots.is_empty() {
            self.start_segment(|| Cause::LastAim);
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
        let circumstances =
            Circumstances { lovers: self.lovers, shots_wait: self.config.rulebook.aim_seconds.is_some(), ..given };
        let input = TriggerInput {
            catalogue: &catalogue,
            options: &options,
            participants: &participants,
            actions: &actions,
            kill,
            dawn,
            circumstances,
        };
        let log = resolver::resolve(&input, self);
        for (at, done) in self.record.actions[earlier..].iter_mut().filter(|it| it.class == Class::Valid).enumerate() {
            done.failure = failure_of(&input, &log, at);
        }

        self.record_shots(&log);
        resolver::news(&input, &log, ended == Some(Half::Day), when.turn).into_iter().for_each(|it| self.publish(it));
        self.deliver_results(&input, &log, when);
        if self.config.pretends() {
            let roles = participants.iter().map(|it| it.role.dealt_as.unwrap_or(it.role.id)).collect();
            submitted.retain(|(seat, _)| participants[seat.index()].grave.is_none());
            self.events.push(StateEvent::Resolved(Resolved { when, ended, roles, actions: submitted }));
        }
        self.apply_log(&input, &log, when);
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
        let class = self.class(seat, action);
        let ability = catalogue.role(action.role).ability(action.ability).or(catalogue.ability(action.ability))?;
        let (mut role, mut choice) = (action.role, action.choice.clone());
        if self.is_shared(ability) {
            role = self.known_role(seat).id;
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
            let amount = if ability.is_ballot() {
                Some(self.resident(seat).status.extra_votes.into())
            } else {
                self.param(seat, param)
            };
            Action { seat, ability, choice, amount: amount.unwrap_or(0) }
        })
    }

    fn deliver_results<'a>(&mut self, input: &TriggerInput<'a>, log: &Log<'a>, when: When) {
        for (at, &Action { seat, ability, .. }) in input.actions.iter().enumerate() {
            let role = self.known_role(seat).id;
            if let Some(mut entry) = resolver::answer(input, log, at, when.turn) {
                if self.role(seat).dealt_as.is_some() {
                    dupe::mislead(&self.config, self.seed, seat, role, &mut entry);
                }
                self.events.push(StateEvent::RoleResult { seat, role, entry });
            }
            if ability.counts_uses() && !log.attempts[at].idle && !(ability.only_asks() && log.kills(seat)) {
                *self.resident_mut(seat).spent.entry(ability.id).or_default() += 1;
                let (named, night) = (input.actions[at].choice.clone(), self.clock.turn);
                self.events.push(StateEvent::Spent { seat, role, ability: ability.id, named, night });
            }
        }
        if let Some([one, other]) = log.lovers.filter(|_| !self.options().covers) {
            for (seat, lover) in [(one, other), (other, one)].into_iter().filter(|&(seat, _)| !log.kills(seat)) {
                self.events
                    .push(StateEvent::SeatResult { seat, entry: LOVE.entry(when.turn, [Value::Seat(Some(lover))]) });
            }
        }
        if let Some((seat, rescuer)) = log.rescue.filter(|&(rescued, _)| !log.kills(rescued)) {
            self.events
                .push(StateEvent::SeatResult { seat, entry: RESCUER.entry(when.turn, [Value::Seat(Some(rescuer))]) });
        }
    }

    fn record_shots(&mut self, log: &Log<'_>) {
        for &(seat, target) in log.shots.iter().filter(|_| !self.config.simulated) {
            let role = self.config.catalogue.role(self.residents[seat.index()].slot.role);
            let fired =
                role.abilities().find(|ability| ability.trigger == Trigger::Death).map(|ability| ResolvedAction {
                    turn: self.clock.turn,
                    seat,
                    role: role.id,
                    ability: ability.id,
                    choice: target.into(),
                    class: Class::Valid,
                    failure: None,
                });
            self.record.actions.extend(fired);
        }
    }

    fn apply_log<'a>(&mut self, input: &TriggerInput<'a>, log: &Log<'a>, when: When) {
        self.apply_statuses(input, log);
        for &(seat, dawns) in &log.risen {
            let risen = self.resident_mut(seat);
            (risen.alive, risen.hiding) = (true, Some(dawns));
        }
        log.changes.iter().for_each(|&(seat, role)| self.change_role(seat, self.new_slot(log, seat, role.id), when));
        for resident in self.residents.iter_mut().filter(|_| input.dawn) {
            resident.hiding = resident.hiding.and_then(|dawns| dawns.checked_sub(1));
        }
        log.returned.iter().for_each(|&seat| self.reveal_risen(seat));
        for &seat in &log.deaths {
            if self.role(seat).on_death.contains(&Reaction::SecondKill) {
                self.second_kill = Some(self.config.coming_night(when.turn));
            }
            if input.circumstances.shots_wait && input.circumstances.departs != Some(seat) {
                self.last_aim.get_or_insert_default().dying.push((seat, input.participants[seat.index()].aim));
            }
            self.mark_dead(seat, log.is_cleaned(seat));
            self.quiet_since = Some(self.clock.turn.next());
        }
        log.successions
            .iter()
            .for_each(|&(seat, role)| self.change_role(seat, self.new_slot(log, seat, role.id), when));
        self.fill_offices(when);

        self.draw_quarries(log.changes.iter().map(|&(seat, _)| seat), when);
    }

    fn new_slot(&self, log: &Log<'_>, seat: Seat, role: alibi_protocol::RoleId) -> Slot {
        let predecessor =
            log.predecessors.iter().find(|&&(heir, _)| heir == seat).map(|&(_, dead)| &self.resident(dead).slot);
        predecessor.filter(|slot| slot.role == role).cloned().unwrap_or_else(|| role.into())
    }

    fn apply_statuses<'a>(&mut self, input: &TriggerInput<'a>, log: &Log<'a>) {
        log.armour_lost.iter().for_each(|&seat| self.resident_mut(seat).armour -= 1);
        log.armour_gained.iter().for_each(|&seat| self.resident_mut(seat).armour += 1);
        for status in self.residents.iter_mut().map(|resident| &mut resident.status).filter(|_| input.dawn) {
            (status.dosed, status.doused) = (false, status.doused && !log.ignited);
        }
        for &(mark, by, on) in &log.marks {
            match mark {
                Mark::Doused => self.resident_mut(on).status.doused = true,
                Mark::Charmed => self.resident_mut(on).status.charmed = true,
                Mark::Dosed => self.resident_mut(on).status.dosed = true,
                Mark::Idol => self.resident_mut(by).status.idol = Some(on),
                Mark::Silenced => self.silenced.push(on),
                Mark::Seems(_) | Mark::Cleaned | Mark::Lovers => {}
            }
        }
        self.lovers = self.lovers.or(log.lovers);
        log.spared.into_iter().for_each(|seat| self.resident_mut(seat).status.spared = true);
        log.winners.iter().for_each(|&seat| self.resident_mut(seat).status.won = true);
        for (action, _) in log.done(input).filter(|(action, _)| action.ability.has(Effect::Grant(Grant::Vote))) {
            self.resident_mut(action.seat).status.extra_votes += 1;
        }
    }
}
