//! Drawing a random deal that meets a set of constraints.
//!
//! Seats with constraints take their roles first, the most constrained before the rest. Swaps by the Metropolis rule
//! then remove the bias of that order, and repair what only the whole deal shows: that the game would still be running,
//! and that each public result had somebody to cause it. No deal is stored, since drawing a new one among those that
//! fit the earlier answers is equivalent.

use std::ops::Range;

use alibi_engine::{
    catalogue::{Role, RoleSet},
    history::When,
    random::GameRng,
    victory::HeadCount,
};
use alibi_protocol::{RoleId, Seat};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::facts::{Constraints, CountConstraint, PairConstraint, PublicFacts, SeatConstraint, weight};
use super::{lots, running};

/// Swaps tried for each seat that has a constraint or is dead.
const SWEEPS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// One search, which may break a constraint that is hard to meet.
    Quick,
    /// Several searches, so that a constraint that is still broken is very likely impossible.
    Thorough,
    /// Like `Thorough`, but it skips the swaps that remove bias. It only tells which constraints can be met.
    Check,
}

pub struct ImaginedDeal<'a> {
    /// As dealt, by seat.
    pub roles: Vec<&'a Role>,
    /// In seat order.
    pub constraints: Vec<SeatConstraint>,
    /// The sources of the constraints that it breaks, each with the seat in question.
    pub broken: Vec<(usize, Option<Seat>)>,
    cost: f32,
}

impl<'a> ImaginedDeal<'a> {
    pub fn draw(facts: &PublicFacts<'a>, constraints: &Constraints, effort: Effort, rng: &mut GameRng) -> Self {
        let sweeps = if effort == Effort::Check { 0 } else { SWEEPS };
        let mut best = DealSearch::new(facts, constraints, rng).run(sweeps, 60, rng);
        let restarts = if effort == Effort::Quick { 0 } else { 4 };
        for _ in 0..restarts {
            // The news may rule out the seat's own role. Any other broken constraint is worth another search.
            if best.cost == 0.0 || (best.cost == weight::OWN_ROLE && best.broken.is_empty()) {
                break;
            }
            let next = DealSearch::new(facts, constraints, rng).run(sweeps, 200, rng);
            if next.cost < best.cost {
                best = next;
            }
        }
        best
    }
}

fn cost_of(constraint: &SeatConstraint, role: &Role) -> f32 {
    match (constraint.roles.contains(role), constraint.by_change.contains(role)) {
        (true, _) => 0.0,
        (_, true) => weight::CHANGE.min(constraint.weight),
        _ => constraint.weight,
    }
}

/// No change of role is undone, so a seat cannot have met one constraint by a change that a later one rules out.
fn rule_out_undone_changes(facts: &PublicFacts<'_>, own: &mut [SeatConstraint]) {
    for at in 0..own.len() {
        let SeatConstraint { seat, roles, when, .. } = own[at];
        // A list does not say when its members joined, only that it was before they died.
        let is_later = |other: When| match when == When::default() {
            true => facts.history.first_death(seat).is_some_and(|died| other >= died),
            false => other > when,
        };
        let rules_out = |later: &SeatConstraint| {
            is_later(later.when) && later.weight >= weight::FORGERY && !(later.roles | later.by_change).meets(roles)
        };
        if own.iter().any(rules_out) {
            own[at].deny_change();
        }
    }
}

struct DealSearch<'s, 'a> {
    facts: &'s PublicFacts<'a>,
    constraints: Vec<SeatConstraint>,
    /// By seat, its range in `constraints`.
    spans: Vec<Range<usize>>,
    /// In the order of their checkpoints.
    on_counts: Vec<&'s CountConstraint>,
    on_pairs: &'s [PairConstraint],
    /// The constraints that succession could meet, in the order of their times.
    heirs: Vec<SeatConstraint>,
    /// The seats that have a constraint or have died.
    in_question: Vec<Seat>,
    /// By seat, whether [`Self::overall`] looks at it.
    affects_overall: Vec<bool>,
    roles: Vec<&'a Role>,
    /// By role, how many are dealt.
    counts: Vec<usize>,
    overall: f32,
}

impl<'s, 'a> DealSearch<'s, 'a> {
    fn new(
        facts: &'s PublicFacts<'a>,
        Constraints { on_seats, on_counts, on_pairs }: &'s Constraints,
        rng: &mut GameRng,
    ) -> Self {
        let (players, mut constraints) = (facts.config.players, on_seats.clone());
        constraints.sort_by_key(|constraint| constraint.seat);
        let (mut spans, mut start) = (vec![0..0; players], 0);
        for own in constraints.chunk_by(|one, next| one.seat == next.seat) {
            spans[own[0].seat.index()] = start..start + own.len();
            start += own.len();
        }
        spans.iter().for_each(|span| rule_out_undone_changes(facts, &mut constraints[span.clone()]));
        let mut heirs: Vec<SeatConstraint> =
            constraints.iter().filter(|constraint| !constraint.offices.is_empty()).copied().collect();
        heirs.sort_by_key(|constraint| constraint.when);
        let mut on_counts: Vec<&CountConstraint> = on_counts.iter().collect();
        on_counts.sort_by_key(|required| required.checkpoint);
        let mut affects_overall = vec![false; players];
        let dead = facts.history.checkpoints.iter().flat_map(|checkpoint| checkpoint.died.iter().copied());
        let excepted = on_counts.iter().flat_map(|required| required.except.iter().copied());
        dead.chain(excepted)
            .chain(on_pairs.iter().flat_map(|pair| pair.clue.seats))
            .chain(heirs.iter().map(|heir| heir.seat))
            .for_each(|seat| affects_overall[seat.index()] = true);
        let is_in_question = |seat: &Seat| affects_overall[seat.index()] || !spans[seat.index()].is_empty();
        let in_question = facts.config.seats().filter(is_in_question).collect();
        let roles = match facts.config.rulebook.mix.has_lots() {
            true => lots::fitting_roles(facts, &constraints, rng),
            false => facts.certain_roles.clone(),
        };
        let counts = vec![0; facts.catalogue.roles().len()];
        let mut search = Self {
            facts,
            constraints,
            spans,
            on_counts,
            on_pairs,
            heirs,
            in_question,
            affects_overall,
            roles,
            counts,
            overall: 0.0,
        };
        search.deal(rng);
        search.overall = search.overall(|_| {});
        search
    }

    fn constraints_on(&self, seat: Seat) -> &[SeatConstraint] {
        &self.constraints[self.spans[seat.index()].clone()]
    }

    fn seat_cost(&self, seat: Seat, role: &Role) -> f32 {
        self.constraints_on(seat).iter().map(|constraint| cost_of(constraint, role)).sum()
    }

    fn deal(&mut self, rng: &mut GameRng) {
        let all = self.facts.catalogue.roles();
        let citizen = self.facts.catalogue.role(RoleId::CITIZEN).index;
        self.roles.iter().for_each(|role| self.counts[role.index] += 1);
        for &(role, chance) in &self.facts.chances {
            if self.counts[citizen] > 0 && rng.random::<f32>() < chance {
                self.counts[citizen] -= 1;
                self.counts[role.index] += 1;
            }
        }
        let mut left = self.counts.clone();
        let mut first: Vec<Seat> =
            self.in_question.iter().copied().filter(|&it| !self.constraints_on(it).is_empty()).collect();
        first.shuffle(rng);
        first.sort_by_cached_key(|&seat| {
            let firm = || self.constraints_on(seat).iter().filter(|constraint| constraint.weight >= weight::FORGERY);
            let fitting = all.iter().filter(|role| firm().all(|constraint| constraint.roles.contains(role)));
            (
                firm().all(|constraint| constraint.weight < weight::BLAME),
                fitting.map(|role| left[role.index]).sum::<usize>(),
            )
        });
        let mut costs = vec![0.0; all.len()];
        for &seat in &first {
            for role in all {
                costs[role.index] = if left[role.index] > 0 { self.seat_cost(seat, role) } else { f32::MAX };
            }
            let least = costs.iter().copied().fold(f32::MAX, f32::min);
            let likelihood = |role: &Role| match costs[role.index] - least {
                0.0 => left[role.index] as f32,
                weight::FORGERY.. => 0.0,
                more => left[role.index] as f32 * (-more).exp(),
            };
            let role = all.choose_weighted(rng, likelihood).expect("a role is left for each seat");
            left[role.index] -= 1;
            self.roles[seat.index()] = role;
        }
        let mut rest: Vec<&Role> = all.iter().flat_map(|role| std::iter::repeat_n(role, left[role.index])).collect();
        rest.shuffle(rng);
        let free = self.roles.iter_mut().zip(&self.spans).filter(|(_, span)| span.is_empty());
        free.zip(rest).for_each(|((seat, _), role)| *seat = role);
    }

    /// The cost of the constraints that the deal breaks as a whole. `note` is called with the source of each.
    fn overall(&self, mut note: impl FnMut((usize, Option<Seat>))) -> f32 {
        let (facts, mut cost) = (self.facts, 0.0);
        let (checkpoints, risen) = (&facts.history.checkpoints, facts.catalogue.risen());
        let mut breaks = |weight, source: Option<usize>, seat| {
            cost += weight;
            source.into_iter().for_each(|source| note((source, seat)));
        };
        for pair in
            self.on_pairs.iter().filter(|pair| !pair.clue.holds(pair.clue.seats.map(|seat| self.roles[seat.index()])))
        {
            breaks(pair.weight, pair.source, Some(pair.clue.seats[0]));
        }
        let (mut living, mut head_count) = ([0; RoleSet::CAPACITY], HeadCount::default());
        for role in facts.catalogue.roles() {
            living[role.index] = self.counts[role.index] as u8;
            head_count.0[role.side] += self.counts[role.index];
        }
        let (mut on_counts, mut heirs) = (self.on_counts.iter().peekable(), self.heirs.iter().peekable());
        let (mut buried, mut hidden) = (RoleSet::EMPTY, 0_usize);
        for at in 0..=checkpoints.len() {
            while let Some(heir) = heirs.next_if(|heir| checkpoints.get(at).is_none_or(|next| heir.when < next.when)) {
                if heir.by_change.contains(self.roles[heir.seat.index()]) && !buried.meets(heir.offices) {
                    breaks(heir.weight, heir.source, Some(heir.seat));
                }
            }
            let Some(checkpoint) = checkpoints.get(at) else { break };
            while let Some(required) = on_counts.next_if(|required| required.checkpoint == at) {
                let holders = |seats: &[Seat]| {
                    seats.iter().filter(|it| required.roles.contains(&self.roles[it.index()].index)).count()
                };
                let alive = || required.roles.iter().map(|&role| usize::from(living[role])).sum::<usize>();
                let found = if required.among_dying {
                    holders(&checkpoint.died)
                } else {
                    alive().saturating_sub(holders(&required.except))
                };
                if found < required.count {
                    breaks(required.weight, required.source, None);
                }
            }
            for &seat in &checkpoint.died {
                // Whoever dies a second time has the role of the revived.
                let again = risen.filter(|_| facts.history.first_death(seat) < Some(checkpoint.when));
                let role = again.unwrap_or(self.roles[seat.index()]);
                living[role.index] = living[role.index].saturating_sub(1);
                head_count.0[role.side] = head_count.0[role.side].saturating_sub(1);
                buried = buried | RoleSet::of(role);
            }
            let side = risen.map_or(0, |role| role.side);
            head_count.0[side] += checkpoint.returned.len();
            hidden = (hidden + checkpoint.rose).saturating_sub(checkpoint.returned.len());

            // Somebody who was revived in secret may have left unannounced.
            let goes_on = (0..=hidden).any(|up| {
                let mut head_count = head_count;
                head_count.0[side] += up;
                running::may_go_on(facts, head_count, checkpoint)
            });
            let ended_here = facts.history.is_over && at + 1 == checkpoints.len();
            let is_unchecked = checkpoints.get(at + 1).is_some_and(|next| next.follows);
            if !goes_on && !ended_here && !is_unchecked {
                breaks(weight::PUBLIC, None, None);
            }
        }
        cost
    }

    /// Gives these seats these roles if the Metropolis rule allows. `prior` is the cost of the change apart from
    /// constraints.
    fn try_change(&mut self, change: &[(Seat, &'a Role)], prior: f32, rng: &mut GameRng) {
        let rise =
            |&(seat, role): &(Seat, &Role)| self.seat_cost(seat, role) - self.seat_cost(seat, self.roles[seat.index()]);
        let local = prior + change.iter().map(rise).sum::<f32>();
        let allowed =
            if local <= 0.0 && self.overall == 0.0 { weight::CHANGE } else { -rng.random::<f32>().max(1e-4).ln() };
        let affects_overall = change.len() == 1 || change.iter().any(|(seat, _)| self.affects_overall[seat.index()]);
        if local - if affects_overall { self.overall } else { 0.0 } > allowed {
            return;
        }
        let before = [0, change.len() - 1].map(|at| (change[at].0, self.roles[change[at].0.index()]));
        self.assign(change);
        let overall = if affects_overall { self.overall(|_| {}) } else { self.overall };
        if local + overall - self.overall > allowed {
            self.assign(&before);
        } else {
            self.overall = overall;
        }
    }

    fn assign(&mut self, change: &[(Seat, &'a Role)]) {
        for &(seat, role) in change {
            self.counts[self.roles[seat.index()].index] -= 1;
            self.counts[role.index] += 1;
            self.roles[seat.index()] = role;
        }
    }

    /// Any of a role's holders.
    fn holder(&self, role: &Role, rng: &mut GameRng) -> Option<Seat> {
        let nth = rng.random_range(0..self.counts[role.index].max(1));
        let mut holders = self.facts.config.seats().zip(&self.roles).filter(|(_, held)| held.index == role.index);
        holders.nth(nth).map(|(seat, _)| seat)
    }

    fn step(&mut self, seat: Seat, other: Seat, rng: &mut GameRng) {
        let (own, theirs) = (self.roles[seat.index()], self.roles[other.index()]);
        if !self.facts.chances.is_empty() && rng.random_bool(0.25) {
            let &(role, chance) = self.facts.chances.choose(rng).expect("there are some");
            let odds = (chance / (1.0 - chance)).ln();
            match self.holder(role, rng) {
                Some(holder) => self.try_change(&[(holder, self.facts.catalogue.role(RoleId::CITIZEN))], odds, rng),
                None => {
                    let taker = [seat, other].into_iter().find(|it| self.roles[it.index()].id == RoleId::CITIZEN);
                    taker.into_iter().for_each(|taker| self.try_change(&[(taker, role)], -odds, rng));
                }
            }
        } else if own.index != theirs.index {
            self.try_change(&[(seat, theirs), (other, own)], 0.0, rng);
        }
    }

    fn broken_constraints(&self) -> impl Iterator<Item = &SeatConstraint> {
        self.constraints
            .iter()
            .filter(|constraint| cost_of(constraint, self.roles[constraint.seat.index()]) >= weight::FORGERY)
    }

    fn run(mut self, sweeps: usize, repairs: usize, rng: &mut GameRng) -> ImaginedDeal<'a> {
        let anybody = |search: &Self, rng: &mut GameRng| Seat(rng.random_range(0..search.roles.len()) as u16);
        for _ in 0..sweeps * self.in_question.len() {
            let seat = *self.in_question.choose(rng).expect("there are some");
            self.step(seat, anybody(&self, rng), rng);
        }
        let mut wrong = Vec::new();
        for repair in 0..repairs {
            // The news may rule the seat's own role out, and then no search can help.
            let is_worth_it = |constraint: &&SeatConstraint| repair < 12 || constraint.weight != weight::OWN_ROLE;
            wrong.clear();
            wrong.extend(self.broken_constraints().filter(is_worth_it).map(|constraint| constraint.seat));
            if wrong.is_empty() && self.overall == 0.0 {
                break;
            }
            let among = if wrong.is_empty() || rng.random_bool(0.4) { &self.in_question } else { &wrong };
            let seat = among.choose(rng).copied().unwrap_or_else(|| anybody(&self, rng));
            // The partner is drawn by role rather than by seat, since only one seat in two hundred may have the role
            // that is needed.
            let other = self.facts.catalogue.roles().choose(rng).and_then(|role| self.holder(role, rng));
            self.step(seat, other.unwrap_or_else(|| anybody(&self, rng)), rng);
        }
        let mut broken: Vec<_> = self
            .broken_constraints()
            .filter_map(|constraint| Some((constraint.source?, Some(constraint.seat))))
            .collect();
        let cost = self.broken_constraints().map(|constraint| constraint.weight).sum::<f32>()
            + self.overall(|source| broken.push(source));
        ImaginedDeal { roles: self.roles, constraints: self.constraints, broken, cost }
    }
}
