//! One trigger: actions are classed, the resolver runs on those that count, and its log is carried out.

use alibi_protocol::{Choice, Class, Entry, Half, ResolvedAction, Seat, Value, Votes};

use super::setbacks::what_stopped;
use crate::{
    catalogue::{COLLATERALS, Catalogue, ChosenBy, REVEAL_AFTER},
    history::When,
    record::Cause,
    resolver::{self, Action, Kill, Log, Person, Scene},
    results::{RESCUER, ResultKind, file},
    state::{Event, PendingAction, Resolved, State},
};

const INSTANT_DEEDS_PER_TURN: usize = 20;

impl State {
    /// What an action would come to if it fired now.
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
            // One who passes for dead has no say by day.
            Some(ability) if ability.chosen_by == ChosenBy::City => class(counts && self.publicly_alive(seat)),
            Some(ability) => class(counts && self.uses_left(seat, ability) != Some(0)),
        }
    }

    fn people<'a>(&self, catalogue: &'a Catalogue) -> Vec<Person<'a>> {
        let mut people: Vec<Person> = (self.residents.iter())
            .map(|resident| Person {
                role: catalogue.role(resident.slot.role),
                alive: resident.alive,
                grave: resident.grave,
                hiding: resident.hiding,
                took_office: resident.took_office,
                armour: resident.armour,
                immune: false,
            })
            .collect();
        self.immune.iter().for_each(|seat| people[seat.index()].immune = true);
        people
    }

    /// Counts the group's votes as the window opens.
    pub(super) fn lock_kill(&mut self) {
        let (catalogue, options) = (self.config.catalogue.clone(), *self.options());
        let Some(ability) = catalogue.kill() else { return };
        let pending = self.seats().flat_map(|seat| self.resident(seat).pending.iter().map(move |it| (seat, it)));
        let votes = pending.filter(|&(seat, it)| it.ability == ability.id && self.class(seat, it) == Class::Valid);
        let actions: Vec<_> =
            votes.map(|(seat, it)| Action { seat, ability, choice: it.choice.clone(), amount: 0 }).collect();
        self.cue(|| Cause::Window(actions.iter().map(|vote| (vote.seat, vote.choice.clone())).collect()));
        let people = self.people(&catalogue);
        let scene = Scene {
            catalogue: &catalogue,
            options: &options,
            people: &people,
            actions: &actions,
            kill: Kill::Open,
            dawn: true,
        };
        self.victim = resolver::settle_kill(&scene, self);
    }

    /// Resolves these actions as that half of a day ends, or between triggers. Returns whether that ends the day early.
    pub(super) fn resolve(&mut self, ended: Option<Half>, mut handed_in: Vec<(Seat, PendingAction)>) -> bool {
        let (catalogue, options, now) = (self.config.catalogue.clone(), *self.options(), self.clock.turn);
        let when = if ended.is_some() { When::opening(now.next()) } else { When::during(now) };
        // Void actions that fire at once can be repeated without end.
        let recorded = ended.is_some() || handed_in.iter().any(|(seat, action)| self.has_room_on_record(*seat, action));
        if recorded {
            self.cue(|| ended.map_or(Cause::Meanwhile, Cause::EndOf));
        }
        let earlier = self.record.deeds.len();
        let actions: Vec<_> =
            handed_in.iter().filter_map(|(seat, it)| self.classify(&catalogue, *seat, it, recorded)).collect();
        for (seat, action) in handed_in.iter_mut().filter(|_| self.config.pretends()) {
            action.genuine = self.class(*seat, action) == Class::Valid;
        }
        let people = self.people(&catalogue);
        let kill = if self.has_window() { Kill::Locked(self.victim) } else { Kill::Open };
        let dawn = ended == Some(Half::Night);
        let scene = Scene { catalogue: &catalogue, options: &options, people: &people, actions: &actions, kill, dawn };
        let log = resolver::resolve(&scene, self);
        for (at, deed) in self.record.deeds[earlier..].iter_mut().filter(|it| it.class == Class::Valid).enumerate() {
            deed.failure = what_stopped(&scene, &log, at);
        }

        resolver::news(&scene, &log, ended == Some(Half::Day), when.turn).into_iter().for_each(|it| self.publish(it));
        self.tell(&scene, &log, when);
        if self.config.pretends() {
            let roles = people.iter().map(|person| person.role.id).collect();
            handed_in.retain(|(seat, _)| people[seat.index()].grave.is_none());
            self.events.push(Event::Resolved(Resolved { when, ended, roles, actions: handed_in }));
        }
        self.carry_out(&log, dawn, when);
        log.ends_day
    }

    fn has_room_on_record(&self, seat: Seat, action: &PendingAction) -> bool {
        let this_turn = self.record.deeds.iter().rev().take_while(|deed| deed.turn == self.clock.turn);
        self.class(seat, action) == Class::Valid
            || this_turn.filter(|deed| deed.seat == seat).count() < INSTANT_DEEDS_PER_TURN
    }

    /// Puts an action on the record, and returns it as the resolver takes it if it counts.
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
            self.record.deeds.push(ResolvedAction { turn, seat, role, ability, choice, class, failure });
        }
        (class == Class::Valid).then(|| {
            let param = if ability.is_grave() { COLLATERALS } else { REVEAL_AFTER };
            let amount = if ability.is_ballot() { None } else { self.param(seat, param) };
            Action { seat, ability, choice, amount: amount.unwrap_or(0) }
        })
    }

    fn tell<'a>(&mut self, scene: &Scene<'a>, log: &Log<'a>, when: When) {
        for (at, &Action { seat, ability, .. }) in scene.actions.iter().enumerate() {
            let role = scene.people[seat.index()].role.id;
            self.events.extend(resolver::answer(scene, log, at, when.turn).map(|entry| Event::Told {
                seat,
                role,
                entry,
            }));
            if ability.counts_uses() && !log.attempts[at].idle && !(ability.only_asks() && log.kills(seat)) {
                *self.resident_mut(seat).spent.entry(ability.id).or_default() += 1;
                self.events.push(Event::Spent { seat, role, ability: ability.id });
            }
        }
        if let Some((seat, rescuer)) = log.rescue.filter(|&(rescued, _)| !log.kills(rescued)) {
            self.events.push(Event::Confided { seat, entry: RESCUER.entry(when.turn, [Value::Seat(Some(rescuer))]) });
        }
    }

    fn carry_out(&mut self, log: &Log<'_>, dawn: bool, when: When) {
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
        log.returned.iter().for_each(|&seat| self.unmask(seat));
        log.deaths.iter().for_each(|&seat| self.bury(seat));
        self.succeed(when);
    }

    /// Gives a result to the whole city.
    pub(super) fn publish(&mut self, mut entry: Entry) {
        ResultKind::of(&entry).trim(&mut entry, self.config.options());
        self.events.extend((!self.config.simulated).then(|| Event::Published(entry.clone())));
        file(&mut self.news, entry);
    }

    pub(super) fn cue(&mut self, cause: impl FnOnce() -> Cause) {
        if !self.config.simulated {
            self.record.cue(self.clock.turn, cause());
        }
    }
}
