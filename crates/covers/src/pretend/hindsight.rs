//! Whoever truly finds an enemy votes against them, and tends to get them lynched. A history in which that never
//! happens would give itself away. So after a dusk, a result that nobody has seen yet may be drawn again with that day
//! in mind.

use alibi_engine::{
    catalogue::{Question, Target},
    clues::clues,
    history::{Checkpoint, When},
    random::{GameRng, Stream},
    results::{ResultKind, TARGET, VISITORS},
};
use alibi_protocol::{Entry, Seat};
use rand::{RngExt, seq::IndexedRandom};

use super::pretender::Pretender;
use crate::imagine::PublicFacts;

/// How often an accusation of somebody who lives on is drawn again: after a day with no lynch, and after one with.
const UNHEEDED: [f64; 2] = [0.45, 0.74];
/// How often the question is then put about whomever the seat voted against.
const VOTED_AGAINST: f64 = 0.5;
/// How often a result that cleared the lynched is drawn again: where the lynch showed nothing, and where it showed
/// their side.
const OVERRULED: [f64; 2] = [0.36, 0.08];
/// How often the last question is put about the lynched instead, if it would have accused them. The two cases are those
/// of `OVERRULED`.
const HEEDED: [f64; 2] = [0.92, 0.66];
/// How often a night's protection is drawn again, when the seat has voted against whom it protected.
const TURNED_ON: f64 = 0.8;
/// How often the last watch is moved to the night's victim, if the lynched would have been seen there.
const CAUGHT: f64 = 0.45;

impl Pretender<'_, '_> {
    pub fn use_hindsight(&mut self, dusk: &Checkpoint, voted_against: Option<Seat>) {
        let (facts, persona) = (self.assumptions.facts, &*self.persona);
        let is_unseen = |entry: &&Entry| entry.turn > persona.seen_until && Some(When::of(entry)) > persona.true_until;
        let unseen: Vec<&Entry> =
            persona.told.iter().filter(is_unseen).filter(|it| it.seat(TARGET).is_some()).collect();
        let asks = self.role.can(|ability| ability.only_asks() && ability.target != Target::Nobody);
        let Some(&last) = unseen.last() else { return };

        let rng = &mut self.assumptions.fresh_rng(self.role.id, Stream::Hindsight);
        let lynched = dusk.died.first().copied();
        match ResultKind::of(last).question {
            Some(Question::Saved) => {
                let patient = unseen.iter().find(|entry| entry.seat(TARGET) == voted_against);
                if let Some(&old) = patient.filter(|_| rng.random_bool(TURNED_ON)) {
                    self.draw_again(old.clone(), None, |_| true, rng);
                }
                return;
            }
            Some(Question::Visitors) => {
                let victims = facts.history.victims(last.turn);
                if let Some((&victim, lynched)) = victims.choose(rng).zip(lynched).filter(|_| rng.random_bool(CAUGHT)) {
                    let is_caught =
                        |new: &Entry| new.seat(TARGET) == Some(victim) && new.seats(VISITORS).contains(&lynched);
                    self.draw_again(last.clone(), Some(victim), is_caught, rng);
                }
                return;
            }
            _ if !asks => return,
            _ => {}
        }
        let is_new = |seat: &Seat| {
            *seat != self.assumptions.seat && persona.told.iter().all(|it| it.seat(TARGET) != Some(*seat))
        };
        let lives_on = |seat: &Seat| facts.history.alive_at(*seat, dusk.when);
        let is_unheeded = |it: &&&Entry| {
            accuses(facts, it) && it.seat(TARGET).filter(lives_on).is_some_and(|it| Some(it) != voted_against)
        };
        let unheeded =
            unseen.iter().find(is_unheeded).filter(|_| rng.random_bool(UNHEEDED[usize::from(lynched.is_some())]));
        let overruled = unseen.iter().find(|entry| entry.seat(TARGET) == lynched && !accuses(facts, entry));
        let shown = usize::from(lynched.and_then(|seat| facts.published(seat)).is_some());
        let heeded = lynched.filter(is_new).filter(|_| rng.random_bool(HEEDED[shown]));
        let (old, target, must_accuse) = match (unheeded, overruled) {
            (Some(&old), _) => (old, voted_against.filter(is_new).filter(|_| rng.random_bool(VOTED_AGAINST)), false),
            (_, Some(&old)) if rng.random_bool(OVERRULED[shown]) => (old, None, false),
            _ if heeded.is_some() => (last, heeded, true),
            _ => return,
        };

        let is_wanted = |new: &Entry| !must_accuse || (new.seat(TARGET) == target && accuses(facts, new));
        self.draw_again(old.clone(), target, is_wanted, rng);
    }

    /// Keeps the old result unless the new one is wanted.
    fn draw_again(&mut self, old: Entry, target: Option<Seat>, is_wanted: impl Fn(&Entry) -> bool, rng: &mut GameRng) {
        let before = self.persona.clone();
        let new =
            self.answer_again(&old, target.map(Into::into), &self.constraints(Some(std::slice::from_ref(&old))), rng);
        match new.filter(is_wanted) {
            Some(new) => self.persona.replace(&old, Some(new)),
            None => *self.persona = before,
        }
    }
}

/// Whether the most telling clue of a result makes somebody more likely an enemy than not.
fn accuses(facts: &PublicFacts<'_>, entry: &Entry) -> bool {
    clues(facts.catalogue, facts.history, entry).last().is_some_and(|clue| {
        let holders = facts.certain_roles.iter().filter(|role| clue.roles.contains(role));
        2 * holders.clone().filter(|role| role.is_hostile()).count() > holders.count()
    })
}
