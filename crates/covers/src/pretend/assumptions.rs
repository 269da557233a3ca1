//! What all the roles on one phone take for granted, and its made-up team list.

use alibi_engine::{
    Seed,
    catalogue::{Role, Uses},
    clues::{Clue, attacks_alone},
    history::{Checkpoint, When},
    random::{GameRng, Stream},
};
use alibi_protocol::{RoleId, Seat};
use rand::{RngExt, seq::IndexedRandom};

use crate::imagine::{Constraints, Effort, ImaginedDeal, PublicFacts, weight};

const LYNCHED_MEMBER: f64 = 0.1;

pub struct Assumptions<'s, 'a> {
    pub facts: &'s PublicFacts<'a>,
    pub seat: Seat,
    seed: Seed,
    /// The night's dead whom this phone takes to be the team's victims. The team seldom kills its own, so a result
    /// that calls one of them a member would give itself away.
    blamed: Constraints,
}

impl<'s, 'a> Assumptions<'s, 'a> {
    pub fn new(facts: &'s PublicFacts<'a>, seed: Seed, seat: Seat) -> Self {
        let (catalogue, config) = (facts.catalogue, facts.config);
        let rivals =
            |test: fn(Uses) -> bool| config.dealt(|role| role.can(|it| attacks_alone(it) && test(it.uses))) as f64;
        let rivals = 0.35 * rivals(|uses| matches!(uses, Uses::Unlimited | Uses::Uncounted)) + 0.1 * rivals(|_| true);
        let (outsiders, mut blamed) = (catalogue.those(|role| !role.is_in_team()), Constraints::default());
        for dawn in facts.history.dawns().filter(|_| config.dealt(Role::is_in_team) > 0) {
            let mut rng = seed.for_seat(seat, RoleId::CITIZEN, Stream::Blame, dawn.when.turn.0.into());
            let by_team = dawn.died.len() > 1 || rng.random_bool(1.0 / (1.0 + rivals));
            let victim = dawn.rescued.or(dawn.died.choose(&mut rng).copied().filter(|_| by_team));
            let clue = victim.filter(|&it| it != seat).map(|seat| Clue {
                seat,
                roles: outsiders,
                when: dawn.when,
                doubt: 0.0,
            });
            blamed.on_seats.extend(clue.and_then(|clue| facts.constraint(clue, weight::BLAME, None)));
        }
        Self { facts, seat, seed, blamed }
    }

    pub fn rng(&self, role: RoleId, stream: Stream, occasion: u32) -> GameRng {
        self.seed.for_seat(self.seat, role, stream, occasion)
    }

    /// A generator that changes with each public result.
    pub fn fresh_rng(&self, role: RoleId, stream: Stream) -> GameRng {
        self.rng(role, stream, self.facts.history.entries.len() as u32)
    }

    /// The public constraints and those on the team's victims, with the seat in such a role at that time.
    pub fn constraints(&self, test: impl Fn(&Role) -> bool, when: When) -> Constraints {
        let mut constraints = self.facts.around(self.seat, self.facts.catalogue.those(test), when);
        constraints.on_seats.extend(&self.blamed.on_seats);
        constraints
    }

    /// A city lynches members more often than chance would, so a list that nobody has seen may take the lynched in.
    pub fn team_list_in_hindsight(&self, list: &[Seat], dusk: &Checkpoint) -> Vec<Seat> {
        let rng = &mut self.fresh_rng(RoleId::CITIZEN, Stream::Hindsight);
        let lynched = dusk.died.first().filter(|it| !list.contains(it) && self.facts.published(**it).is_none());
        let is_free = |seat: Seat| seat != self.seat && self.facts.history.first_death(seat).is_none();
        let others: Vec<Seat> = list.iter().copied().filter(|&seat| is_free(seat)).collect();
        match lynched.zip(others.choose(rng)).filter(|_| rng.random_bool(LYNCHED_MEMBER)) {
            Some((&lynched, &other)) => {
                let mut list: Vec<Seat> = list.iter().map(|&seat| if seat == other { lynched } else { seat }).collect();
                list.sort();
                self.team_list(&list)
            }
            None => list.to_vec(),
        }
    }

    /// A team list with the seat on it that fits the news. It keeps every name of `list` that it can.
    pub fn team_list(&self, list: &[Seat]) -> Vec<Seat> {
        let (facts, size) = (self.facts, self.facts.config.dealt(Role::is_in_team));
        if size == 0 {
            return Vec::new();
        }
        let team = facts.catalogue.those(Role::is_in_team);
        let mut constraints = self.constraints(Role::is_in_team, When::default());
        // A revived resident is on every list, however they were dealt.
        let joined: Vec<Seat> =
            facts.history.returned().filter(|_| facts.catalogue.risen().is_some_and(Role::is_in_team)).collect();
        let listed = list.iter().filter(|seat| !joined.contains(seat));
        let member = |&seat: &Seat| {
            facts.constraint(Clue { seat, roles: team, when: When::default(), doubt: 0.0 }, weight::RESULT, Some(0))
        };
        constraints.on_seats.extend(listed.filter_map(member));
        let rng = &mut self.fresh_rng(RoleId::CITIZEN, Stream::TeamList);
        if !list.is_empty() && ImaginedDeal::draw(facts, &constraints, Effort::Check, rng).broken.is_empty() {
            return list.to_vec();
        }
        let deal = ImaginedDeal::draw(facts, &constraints, Effort::Thorough, rng);
        // Where the news leaves the seat no place in the team, it takes another's, so that the size stays right.
        let dealt = facts.config.seats().filter(|&seat| seat != self.seat && team.contains(deal.roles[seat.index()]));
        let mut list: Vec<Seat> = dealt.take(size - 1).chain([self.seat]).chain(joined).collect();
        list.sort();
        list.dedup();
        list
    }
}
