//! Which actions reach whom: travel, lodging, redirection and blocks, and the marks of those that arrive.

use alibi_protocol::{Seat, Setback};

use super::progress::Resolver;
use crate::catalogue::{Ability, Effect, Mark, Redirect, Shield};

fn lodges(ability: &Ability) -> bool {
    ability.has(Effect::Shield(Shield::Lodge))
}

fn controls(ability: &Ability) -> bool {
    ability.has(Effect::Redirect(Redirect::Control))
}

impl Resolver<'_, '_> {
    pub fn travel_and_lodge(&mut self) {
        self.away = self.holders(Effect::Shield(Shield::Away));
        self.note_misses(|ability| lodges(ability) || ability.has(Effect::Redirect(Redirect::Swap)));
        self.lodgings = self.doing(Effect::Shield(Shield::Lodge)).into_iter().map(|(_, by, on)| (by, on)).collect();
    }

    fn note_misses(&mut self, among: impl Fn(&Ability) -> bool) {
        let participants = self.input.participants;
        for (action, attempt) in self.input.actions.iter().zip(&mut self.log.attempts) {
            let only_on =
                participants[action.seat.index()].modifiers.only_on.filter(|_| action.ability.is_own_by_night());
            if (self.away.is_empty() && only_on.is_none()) || !attempt.is_done() || !among(action.ability) {
                continue;
            }
            // Control is aimed at its first target. The second only gets what that one does.
            let second = attempt.second.filter(|_| !controls(action.ability));
            let targets = || attempt.target.into_iter().chain(second);
            if targets().any(|target| target != action.seat && self.away.contains(&target)) {
                attempt.missed = Some(Setback::Away);
            } else if only_on.is_some_and(|only| targets().any(|it| participants[it.index()].role.faction != only)) {
                attempt.missed = Some(Setback::WrongFaction);
            }
        }
    }

    /// The targets of the redirections of one kind.
    fn pairs(&self, kind: Redirect) -> Vec<(Seat, Seat)> {
        let found = self.doing(Effect::Redirect(kind)).into_iter();
        found.filter_map(|(at, _, first)| Some((first, self.log.attempts[at].second?))).collect()
    }

    /// Swaps come first, so they reach control too. Neither can be blocked or controlled.
    pub fn redirect(&mut self) {
        let swaps = self.pairs(Redirect::Swap);
        let swap = |seat, &(one, other): &(Seat, Seat)| match seat {
            _ if seat == one => other,
            _ if seat == other => one,
            _ => seat,
        };
        let swapped = |seat: Seat| swaps.iter().fold(seat, swap);
        self.uncarried.iter_mut().for_each(|victim| *victim = swapped(*victim));
        for at in self.places(Effect::Redirect(Redirect::Control)) {
            let attempt = &mut self.log.attempts[at];
            (attempt.target, attempt.second) = (attempt.target.map(swapped), attempt.second.map(swapped));
        }
        self.note_misses(controls);
        let controls = self.pairs(Redirect::Control);
        let is_settled = |ability: &Ability| lodges(ability) || ability.redirects();
        let attempts = self.input.actions.iter().zip(&mut self.log.attempts);
        for (action, attempt) in attempts.filter(|_| !swaps.is_empty() || !controls.is_empty()) {
            // What is aimed at the dead stays with the dead.
            let is_living = |target: &Seat| self.input.participants[target.index()].grave.is_none();
            if let Some(target) = attempt.target.filter(|it| is_living(it) && !is_settled(action.ability)) {
                let control = controls.iter().find(|(puppet, _)| *puppet == action.seat);
                attempt.target = Some(control.map_or_else(|| swapped(target), |&(_, to)| to));
                attempt.second = attempt.second.map(swapped);
            }
        }
        self.note_misses(|ability| !is_settled(ability));
    }

    /// Blockers whom nobody blocks go first. What is left are circles, in which a plain block beats one that also
    /// protects, and equals all land.
    pub fn block(&mut self) {
        let mut open = self.doing(Effect::Block);
        if open.is_empty() {
            return;
        }
        let (actions, participants) = (self.input.actions, self.input.participants);
        let mut blocked = vec![false; participants.len()];
        while !open.is_empty() {
            let mut threatened = vec![false; blocked.len()];
            open.iter()
                .for_each(|&(_, _, on)| threatened[on.index()] = !participants[on.index()].modifiers.unstoppable);
            let rank = |&(at, by, _): &(usize, Seat, Seat)| {
                let is_free = !threatened[by.index()];
                (is_free, is_free || !actions[at].ability.has(Effect::Shield(Shield::Target)))
            };
            let first = open.iter().map(rank).max();
            for (at, _, on) in open.extract_if(.., |block| Some(rank(block)) == first) {
                blocked[on.index()] = !participants[on.index()].modifiers.unstoppable;
                self.landed.push(at);
            }
            open.retain(|&(_, by, _)| !blocked[by.index()]);
        }
        for (action, attempt) in actions.iter().zip(&mut self.log.attempts) {
            attempt.blocked = blocked[action.seat.index()] && !action.ability.is_unblockable();
        }
    }

    pub fn mark(&mut self) {
        if !self.input.catalogue.has(|effect| matches!(effect, Effect::Mark(_))) {
            return;
        }
        for (action, attempt) in self.input.actions.iter().zip(&self.log.attempts).filter(|(_, it)| it.is_done()) {
            for effect in &action.ability.effects {
                match (*effect, attempt.target.zip(attempt.second)) {
                    // A city has one pair of lovers.
                    (Effect::Mark(Mark::Lovers), Some((one, other)))
                        if one != other && self.input.circumstances.lovers.is_none() =>
                    {
                        self.log.lovers.get_or_insert([one.min(other), one.max(other)]);
                    }
                    (Effect::Mark(mark), _) => {
                        self.log.marks.extend(attempt.visited().map(|on| (mark, action.seat, on)))
                    }
                    _ => {}
                }
            }
        }
    }
}
