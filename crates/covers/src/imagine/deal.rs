//! Drawing a deal that meets its demands.
//!
//! Seats with demands take their roles first, the tightest before the rest. Swaps by the Metropolis rule then even out
//! what that order has skewed, and repair what only the whole deal shows: that the game would still be running, and
//! that each piece of news had somebody to cause it. No deal is stored. Drawing afresh among those that fit the
//! earlier answers comes to the same.

use std::ops::Range;

use alibi_engine::{
    catalogue::{Role, RoleSet},
    chance::Dice,
    victory::{Census, Situation},
};
use alibi_protocol::{RoleId, Seat};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::facts::{Demand, Demands, Need, PublicFacts, weight};

/// Swaps tried for each seat that has a demand or is dead.
const SWEEPS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A deal about as likely as it should be, which may break a demand that is hard to meet.
    Quick,
    /// The same, tried until it is fair to say that a demand cannot be met.
    Thorough,
    /// As thorough, where it matters only which demands can be met, and not which deal meets them.
    Check,
}

pub struct ImaginedDeal<'a> {
    /// As dealt, by seat.
    pub roles: Vec<&'a Role>,
    /// In seat order.
    pub demands: Vec<Demand>,
    /// The sources of the demands that it breaks, each with the seat in question.
    pub broken: Vec<(usize, Option<Seat>)>,
    cost: f32,
}

impl<'a> ImaginedDeal<'a> {
    pub fn draw(facts: &PublicFacts<'a>, demands: &Demands, effort: Effort, dice: &mut Dice) -> Self {
        let sweeps = if effort == Effort::Check { 0 } else { SWEEPS };
        let mut best = Search::new(facts, demands, dice).run(sweeps, 60, dice);
        let restarts = if effort == Effort::Quick { 0 } else { 4 };
        for _ in 0..restarts {
            // The seat's own role alone may be beyond help, but nothing else is given up at the first try.
            if best.cost == 0.0 || (best.cost == weight::OWN_ROLE && best.broken.is_empty()) {
                break;
            }
            let next = Search::new(facts, demands, dice).run(sweeps, 200, dice);
            if next.cost < best.cost {
                best = next;
            }
        }
        best
    }
}

fn cost_of(demand: &Demand, role: &Role) -> f32 {
    match (demand.roles.contains(role), demand.by_change.contains(role)) {
        (true, _) => 0.0,
        (_, true) => weight::CHANGE.min(demand.weight),
        _ => demand.weight,
    }
}

struct Search<'s, 'a> {
    facts: &'s PublicFacts<'a>,
    demands: Vec<Demand>,
    /// By seat, its part of `demands`.
    spans: Vec<Range<usize>>,
    /// In the order of their checkpoints.
    needs: Vec<&'s Need>,
    /// The demands that succession could meet, in the order of their times.
    heirs: Vec<Demand>,
    /// The seats that have a demand or have died.
    in_question: Vec<Seat>,
    /// By seat, whether [`Self::overall`] looks at it.
    bears_on_all: Vec<bool>,
    roles: Vec<&'a Role>,
    /// By role, how many are dealt.
    counts: Vec<usize>,
    overall: f32,
}

impl<'s, 'a> Search<'s, 'a> {
    fn new(facts: &'s PublicFacts<'a>, Demands { on_seats, needs }: &'s Demands, dice: &mut Dice) -> Self {
        let (players, mut demands) = (facts.config.players, on_seats.clone());
        demands.sort_by_key(|demand| demand.seat);
        let (mut spans, mut start) = (vec![0..0; players], 0);
        for own in demands.chunk_by(|one, next| one.seat == next.seat) {
            spans[own[0].seat.index()] = start..start + own.len();
            start += own.len();
        }
        let mut heirs: Vec<Demand> = demands.iter().filter(|demand| !demand.offices.is_empty()).copied().collect();
        heirs.sort_by_key(|demand| demand.when);
        let mut needs: Vec<&Need> = needs.iter().collect();
        needs.sort_by_key(|need| need.checkpoint);
        let mut bears_on_all = vec![false; players];
        let dead = facts.history.checkpoints.iter().flat_map(|checkpoint| checkpoint.died.iter().copied());
        let excepted = needs.iter().flat_map(|need| need.except.iter().copied());
        dead.chain(excepted)
            .chain(heirs.iter().map(|heir| heir.seat))
            .for_each(|seat| bears_on_all[seat.index()] = true);
        let is_in_question = |seat: &Seat| bears_on_all[seat.index()] || !spans[seat.index()].is_empty();
        let in_question = facts.config.seats().filter(is_in_question).collect();
        let (roles, counts) = (facts.stock.clone(), vec![0; facts.catalogue.roles().len()]);
        let mut search =
            Self { facts, demands, spans, needs, heirs, in_question, bears_on_all, roles, counts, overall: 0.0 };
        search.deal(dice);
        search.overall = search.overall(|_| {});
        search
    }

    fn demands_on(&self, seat: Seat) -> &[Demand] {
        &self.demands[self.spans[seat.index()].clone()]
    }

    fn seat_cost(&self, seat: Seat, role: &Role) -> f32 {
        self.demands_on(seat).iter().map(|demand| cost_of(demand, role)).sum()
    }

    fn deal(&mut self, dice: &mut Dice) {
        let all = self.facts.catalogue.roles();
        let citizen = self.facts.catalogue.role(RoleId::CITIZEN).index;
        self.roles.iter().for_each(|role| self.counts[role.index] += 1);
        for &(role, chance) in &self.facts.chances {
            if self.counts[citizen] > 0 && dice.random::<f32>() < chance {
                self.counts[citizen] -= 1;
                self.counts[role.index] += 1;
            }
        }
        let mut left = self.counts.clone();
        let mut first: Vec<Seat> =
            self.in_question.iter().copied().filter(|&it| !self.demands_on(it).is_empty()).collect();
        first.shuffle(dice);
        first.sort_by_cached_key(|&seat| {
            let firm = || self.demands_on(seat).iter().filter(|demand| demand.weight >= weight::FORGERY);
            let fitting = all.iter().filter(|role| firm().all(|demand| demand.roles.contains(role)));
            (firm().all(|demand| demand.weight < weight::BLAME), fitting.map(|role| left[role.index]).sum::<usize>())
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
            let role = all.choose_weighted(dice, likelihood).expect("a role is left for each seat");
            left[role.index] -= 1;
            self.roles[seat.index()] = role;
        }
        let mut rest: Vec<&Role> = all.iter().flat_map(|role| std::iter::repeat_n(role, left[role.index])).collect();
        rest.shuffle(dice);
        let free = self.roles.iter_mut().zip(&self.spans).filter(|(_, span)| span.is_empty());
        free.zip(rest).for_each(|((seat, _), role)| *seat = role);
    }

    /// What the deal breaks as a whole. `note` hears the source of each such demand.
    fn overall(&self, mut note: impl FnMut((usize, Option<Seat>))) -> f32 {
        let (facts, mut cost) = (self.facts, 0.0);
        let (checkpoints, risen) = (&facts.history.checkpoints, facts.catalogue.risen());
        let mut breaks = |weight, source: Option<usize>, seat| {
            cost += weight;
            source.into_iter().for_each(|source| note((source, seat)));
        };
        let (mut living, mut census) = ([0; RoleSet::CAPACITY], Census::default());
        for role in facts.catalogue.roles() {
            living[role.index] = self.counts[role.index] as u8;
            census.0[role.side] += self.counts[role.index];
        }
        let (mut needs, mut heirs) = (self.needs.iter().peekable(), self.heirs.iter().peekable());
        let (mut buried, mut hidden) = (RoleSet::EMPTY, 0_usize);
        for at in 0..=checkpoints.len() {
            while let Some(heir) = heirs.next_if(|heir| checkpoints.get(at).is_none_or(|next| heir.when < next.when)) {
                if heir.by_change.contains(self.roles[heir.seat.index()]) && !buried.meets(heir.offices) {
                    breaks(heir.weight, heir.source, Some(heir.seat));
                }
            }
            let Some(checkpoint) = checkpoints.get(at) else { break };
            while let Some(need) = needs.next_if(|need| need.checkpoint == at) {
                let holders = |seats: &[Seat]| {
                    seats.iter().filter(|it| need.roles.contains(&self.roles[it.index()].index)).count()
                };
                let alive = || need.roles.iter().map(|&role| usize::from(living[role])).sum::<usize>();
                let found = if need.among_dying {
                    holders(&checkpoint.died)
                } else {
                    alive().saturating_sub(holders(&need.except))
                };
                if found < need.count {
                    breaks(need.weight, need.source, None);
                }
            }
            for &seat in &checkpoint.died {
                // Whoever dies a second time does so as one who rose.
                let again = risen.filter(|_| facts.history.first_death(seat) < Some(checkpoint.when));
                let role = again.unwrap_or(self.roles[seat.index()]);
                living[role.index] = living[role.index].saturating_sub(1);
                census.0[role.side] = census.0[role.side].saturating_sub(1);
                buried = buried | RoleSet::of(role);
            }
            let side = risen.map_or(0, |role| role.side);
            census.0[side] += checkpoint.returned.len();
            hidden = (hidden + checkpoint.rose).saturating_sub(checkpoint.returned.len());
            let rule = facts.config.options().mafia_wins;
            let situation = Situation { rule, day_ended: checkpoint.day_ended, town_is_armed: true, sole_enemy: None };
            // One in hiding may have left unannounced.
            let goes_on = (0..=hidden).any(|up| {
                let mut census = census;
                census.0[side] += up;
                census.verdict(situation).is_none()
            });
            let ended_here = facts.history.is_over && at + 1 == checkpoints.len();
            if !goes_on && !ended_here {
                breaks(weight::PUBLIC, None, None);
            }
        }
        cost
    }

    /// Gives these seats these roles if the Metropolis rule allows. `prior` is what the change costs beside its demands.
    fn try_change(&mut self, change: &[(Seat, &'a Role)], prior: f32, dice: &mut Dice) {
        let rise =
            |&(seat, role): &(Seat, &Role)| self.seat_cost(seat, role) - self.seat_cost(seat, self.roles[seat.index()]);
        let local = prior + change.iter().map(rise).sum::<f32>();
        let allowed =
            if local <= 0.0 && self.overall == 0.0 { weight::CHANGE } else { -dice.random::<f32>().max(1e-4).ln() };
        let bears_on_all = change.len() == 1 || change.iter().any(|(seat, _)| self.bears_on_all[seat.index()]);
        if local - if bears_on_all { self.overall } else { 0.0 } > allowed {
            return;
        }
        let before = [0, change.len() - 1].map(|at| (change[at].0, self.roles[change[at].0.index()]));
        self.assign(change);
        let overall = if bears_on_all { self.overall(|_| {}) } else { self.overall };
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
    fn holder(&self, role: &Role, dice: &mut Dice) -> Option<Seat> {
        let nth = dice.random_range(0..self.counts[role.index].max(1));
        let mut holders = self.facts.config.seats().zip(&self.roles).filter(|(_, held)| held.index == role.index);
        holders.nth(nth).map(|(seat, _)| seat)
    }

    fn step(&mut self, seat: Seat, other: Seat, dice: &mut Dice) {
        let (own, theirs) = (self.roles[seat.index()], self.roles[other.index()]);
        if !self.facts.chances.is_empty() && dice.random_bool(0.25) {
            let &(role, chance) = self.facts.chances.choose(dice).expect("there are some");
            let odds = (chance / (1.0 - chance)).ln();
            match self.holder(role, dice) {
                Some(holder) => self.try_change(&[(holder, self.facts.catalogue.role(RoleId::CITIZEN))], odds, dice),
                None => {
                    let taker = [seat, other].into_iter().find(|it| self.roles[it.index()].id == RoleId::CITIZEN);
                    taker.into_iter().for_each(|taker| self.try_change(&[(taker, role)], -odds, dice));
                }
            }
        } else if own.index != theirs.index {
            self.try_change(&[(seat, theirs), (other, own)], 0.0, dice);
        }
    }

    fn breaches(&self) -> impl Iterator<Item = &Demand> {
        self.demands.iter().filter(|demand| cost_of(demand, self.roles[demand.seat.index()]) >= weight::FORGERY)
    }

    fn run(mut self, sweeps: usize, repairs: usize, dice: &mut Dice) -> ImaginedDeal<'a> {
        let anybody = |search: &Self, dice: &mut Dice| Seat(dice.random_range(0..search.roles.len()) as u16);
        for _ in 0..sweeps * self.in_question.len() {
            let seat = *self.in_question.choose(dice).expect("there are some");
            self.step(seat, anybody(&self, dice), dice);
        }
        let mut wrong = Vec::new();
        for repair in 0..repairs {
            // The news may rule the seat's own role out, and then no search can help.
            let is_worth_it = |demand: &&Demand| repair < 12 || demand.weight != weight::OWN_ROLE;
            wrong.clear();
            wrong.extend(self.breaches().filter(is_worth_it).map(|demand| demand.seat));
            if wrong.is_empty() && self.overall == 0.0 {
                break;
            }
            let among = if wrong.is_empty() || dice.random_bool(0.4) { &self.in_question } else { &wrong };
            let seat = among.choose(dice).copied().unwrap_or_else(|| anybody(&self, dice));
            // By role and not by seat, since the one who could mend it may be one in two hundred.
            let other = self.facts.catalogue.roles().choose(dice).and_then(|role| self.holder(role, dice));
            self.step(seat, other.unwrap_or_else(|| anybody(&self, dice)), dice);
        }
        let mut broken: Vec<_> =
            self.breaches().filter_map(|demand| Some((demand.source?, Some(demand.seat)))).collect();
        let cost =
            self.breaches().map(|demand| demand.weight).sum::<f32>() + self.overall(|source| broken.push(source));
        ImaginedDeal { roles: self.roles, demands: self.demands, broken, cost }
    }
}
