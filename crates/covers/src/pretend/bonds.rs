//! Made-up quarries, idols and matches. What becomes of those residents has to fit the role that named them.

use alibi_engine::{
    catalogue::{Effect, Mark, Question, RoleChange},
    history::{Checkpoint, When},
    random::{GameRng, Stream},
    results::{QUARRY, ResultKind, TARGET, TARGETS},
};
use alibi_protocol::{Entry, Faction, Seat, Turn, Value};
use rand::{RngExt, seq::IndexedRandom};

use super::pretender::Pretender;
use crate::imagine::{Constraints, Effort, ImaginedDeal};

/// How often somebody who is lynched, and may be a townsperson, becomes a quarry that nobody has seen yet.
const HOUNDED: f64 = 0.85;
/// How often two who died together become a match that nobody has seen yet: at a dawn, and at any other time.
const GRIEVED: [f64; 2] = [0.75, 0.95];

impl Pretender<'_, '_> {
    /// Gives a made-up quarry at the deal.
    pub fn take_quarry(&mut self) {
        let quarry = self.quarry(&self.constraints(None), &mut self.assumptions.rng(self.role.id, Stream::Quarry, 0));
        quarry.into_iter().for_each(|entry| self.persona.receive(entry));
    }

    pub(super) fn quarry(&self, constraints: &Constraints, rng: &mut GameRng) -> Option<Entry> {
        let deal = ImaginedDeal::draw(self.assumptions.facts, constraints, Effort::Quick, rng);
        let mut others = self.never_died();
        others.retain(|seat| deal.roles[seat.index()].faction == Faction::TOWN);
        others.choose(rng).copied().map(quarry_entry)
    }

    /// Names others where the news shows that the role would have changed, or that two lovers were parted.
    pub(super) fn repair_bonds(&mut self) {
        let is_bond = |it: &&Entry| it.kind == QUARRY.id || ResultKind::of(it).question == Some(Question::Done);
        let is_made_up = |it: &&Entry| Some(When::of(it)) > self.persona.true_until;
        let Some(old) = self.persona.told.iter().filter(is_made_up).find(is_bond).cloned() else { return };
        let rng = &mut self.assumptions.fresh_rng(self.role.id, Stream::Quarry);
        let naming = |seats: Vec<Seat>| {
            let mut new = old.clone();
            new.fields.insert(TARGETS, Value::Seats(seats));
            new
        };
        let new = if old.kind == QUARRY.id {
            self.other_quarry(&old, rng)
        } else if self.role.can(|it| it.has(Effect::Mark(Mark::Lovers))) {
            self.other_match(&old, rng).map(naming)
        } else if self.role.changes.iter().any(|it| matches!(it, RoleChange::WhenIdolDies(_))) {
            let has_died = old.seats(TARGETS).iter().any(|&it| self.died(it).is_some());
            self.never_died().choose(rng).filter(|_| has_died).map(|&idol| naming(vec![idol]))
        } else {
            None
        };
        if new.is_some() {
            self.persona.replace(&old, new);
        }
    }

    fn other_quarry(&self, old: &Entry, rng: &mut GameRng) -> Option<Entry> {
        let (facts, quarry) = (self.assumptions.facts, old.seat(TARGET)?);
        let lynched = |it: &Checkpoint| it.died.first().copied().filter(|_| it.dusk);
        if facts.history.checkpoints.iter().any(|it| lynched(it) == Some(quarry)) {
            return None;
        }
        let town = facts.catalogue.those(|role| role.faction == Faction::TOWN);
        let fits =
            |&seat: &Seat| seat != self.assumptions.seat && facts.published(seat).is_none_or(|it| it.meets(town));
        // Whoever has a quarry talks the city into lynching them.
        match facts.history.checkpoints.iter().rfind(|it| !it.follows).and_then(lynched).filter(fits) {
            Some(seat) if self.persona.is_unseen() && rng.random_bool(HOUNDED) => Some(quarry_entry(seat)),
            _ => self.died(quarry).and_then(|_| self.quarry(&self.constraints(Some(std::slice::from_ref(old))), rng)),
        }
    }

    fn other_match(&self, old: &Entry, rng: &mut GameRng) -> Option<Vec<Seat>> {
        let [one, other] = old.seats(TARGETS)[..] else { return None };
        let fates = (self.died(one), self.died(other));
        if fates.0.is_some() && fates.0 == fates.1 {
            return None;
        }
        let is_parted = fates.0 != fates.1;
        // Earlier deaths had their chance to draw a match that the news still allows.
        let events = self.assumptions.facts.history.checkpoints.chunk_by(|_, next| next.follows).rev();
        let open = if is_parted { usize::MAX } else { usize::from(old.turn > self.persona.seen_until) };
        let grieved = events.take(open).find_map(|event| {
            let dead = event.iter().flat_map(|it| it.died.iter().copied());
            let dead: Vec<Seat> = dead.filter(|&seat| seat != self.assumptions.seat).collect();
            (dead.len() >= 2 && rng.random_bool(GRIEVED[usize::from(!event[0].dawn)])).then_some(dead)
        });
        let among = grieved.or_else(|| is_parted.then(|| self.never_died()))?;
        let mut pair: Vec<Seat> = among.sample(rng, 2).copied().collect();
        pair.sort();
        (pair.len() == 2).then_some(pair)
    }

    fn died(&self, seat: Seat) -> Option<Turn> {
        self.assumptions.facts.history.first_death(seat).map(|when| when.turn)
    }

    fn never_died(&self) -> Vec<Seat> {
        let seats = self.assumptions.facts.config.seats();
        seats.filter(|&seat| seat != self.assumptions.seat && self.died(seat).is_none()).collect()
    }
}

fn quarry_entry(seat: Seat) -> Entry {
    QUARRY.entry(Turn(0), [Value::Seat(Some(seat))])
}
