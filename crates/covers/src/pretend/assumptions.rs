//! What all the roles on one phone take for granted.

use alibi_engine::{
    Seed,
    catalogue::{Role, Uses},
    clues::{Clue, attacks_alone},
    history::{Checkpoint, When},
    random::{GameRng, Stream},
};
use alibi_protocol::{KillNeeds, RoleId, Seat};
use rand::{RngExt, seq::IndexedRandom};

use crate::imagine::{Constraints, PublicFacts, weight};

/// How often a night with no victim of the team is one on which it did something else: where it needs a majority, which
/// it often fails to find, and where it does not.
const OTHERWISE_BUSY: [f64; 2] = [0.8, 0.95];

pub struct Assumptions<'s, 'a> {
    pub facts: &'s PublicFacts<'a>,
    pub seat: Seat,
    pub(super) seed: Seed,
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
        // A team that can give up its kill leaves more of the dead to others.
        let may_give_up = config.dealt(|role| role.can(|it| it.replaces_kill)) > 0;
        let rivals = if may_give_up { 2.0 * rivals + 0.1 } else { rivals };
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

    /// Whether this phone takes the team to have given up that night's kill for another deed.
    pub fn team_gave_up_kill(&self, dawn: &Checkpoint) -> bool {
        let rate = OTHERWISE_BUSY[usize::from(self.facts.config.options().kill_needs != KillNeeds::Majority)];
        self.blamed.on_seats.iter().all(|victim| victim.when != dawn.when)
            && self.rng(RoleId::CITIZEN, Stream::Blame, u32::from(dawn.when.turn.0) << 16).random_bool(rate)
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
}
