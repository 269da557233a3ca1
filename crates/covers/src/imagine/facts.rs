//! What an imagined deal has to fit: the public facts, and whatever one phone adds to them.

use alibi_engine::{
    Catalogue, GameConfig, Seed,
    catalogue::{Ability, Attack, Effect, Mark, Modifiers, Question, Reaction, Role, RoleSet, Shield, Who},
    clues::{Clue, PairClue, attacks_alone, clues, pair_clue},
    deal::{draw_lots, percent},
    history::{Checkpoint, PublicHistory, When},
    results::NO_RESULT,
};
use alibi_protocol::{Entry, RoleId, Seat, Trigger};

/// What it costs a deal to break a constraint. Each point makes a deal less likely by the factor e, so where
/// constraints conflict, the lightest is broken.
pub mod weight {
    pub const PUBLIC: f32 = 2000.0;
    pub const OWN_SIDE: f32 = 600.0;
    pub const OWN_ROLE: f32 = 200.0;
    pub const BLAME: f32 = 70.0;
    pub const TEAMMATE: f32 = 50.0;
    pub const RESULT: f32 = 30.0;
    /// Constraints of this weight or more are requirements. Lighter ones only change the odds.
    pub const FORGERY: f32 = 12.0;
    /// A role that needs an unannounced change.
    pub const CHANGE: f32 = 2.5;
    /// A city lynches its enemies somewhat more often than chance would.
    pub const LYNCHED_INNOCENT: f32 = 0.3;
}

/// A seat held one of these roles at that time.
#[derive(Clone, Copy)]
pub struct SeatConstraint {
    pub seat: Seat,
    pub roles: RoleSet,
    /// The other dealt roles that could have changed into one of them by then.
    pub by_change: RoleSet,
    /// The offices among them, if succession is the only such change.
    pub offices: RoleSet,
    pub when: When,
    pub weight: f32,
    /// A number that the caller chooses, to learn which result a broken constraint came from.
    pub source: Option<usize>,
}

impl SeatConstraint {
    /// Only the role that the seat was dealt can meet it.
    pub fn deny_change(&mut self) {
        (self.by_change, self.offices) = (RoleSet::EMPTY, RoleSet::EMPTY);
    }
}

/// At least `count` holders of these roles, given by index, were alive just before the checkpoint.
#[derive(Clone)]
pub struct CountConstraint {
    pub roles: Vec<usize>,
    pub count: usize,
    /// They were among those who died at it.
    pub among_dying: bool,
    /// Those who cannot have been among them.
    pub except: Vec<Seat>,
    pub checkpoint: usize,
    pub weight: f32,
    pub source: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct PairConstraint {
    pub clue: PairClue,
    pub weight: f32,
    pub source: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Constraints {
    pub on_seats: Vec<SeatConstraint>,
    pub on_counts: Vec<CountConstraint>,
    pub on_pairs: Vec<PairConstraint>,
}

pub struct PublicFacts<'a> {
    pub config: &'a GameConfig,
    pub catalogue: &'a Catalogue,
    pub history: &'a PublicHistory,
    /// One role for each seat: those that are certain to be dealt, any one way in which hidden lots can fall, and Citizens
    /// for the rest.
    pub certain_roles: Vec<&'a Role>,
    /// The roles that may have replaced a Citizen, each with its chance.
    pub chances: Vec<(&'a Role, f32)>,
    /// By role, those of its first seat in the mix.
    pub modifiers: Vec<Modifiers>,
    /// A night can turn on something that an earlier one left behind, such as a dose, a bond or a conversion, or on a rule
    /// that only some seats have.
    pub has_hidden_causes: bool,
    /// The source of a constraint on a seat is the index of its result in the history.
    constraints: Constraints,
}

impl<'a> PublicFacts<'a> {
    pub fn new(config: &'a GameConfig, history: &'a PublicHistory) -> Self {
        let (catalogue, mix) = (&*config.catalogue, &config.rulebook.mix);
        let drawn = mix.has_lots().then(|| draw_lots(catalogue, mix, &mut Seed::from(0).for_draw(0)));
        let mut certain_roles: Vec<&Role> =
            drawn.as_ref().unwrap_or(mix).slots.iter().map(|slot| catalogue.role(slot.role)).collect();
        let villagers = config.players - certain_roles.len();
        certain_roles.resize(config.players, catalogue.role(RoleId::CITIZEN));
        let chance =
            |role: &'a Role| (role, (percent(role.odds.unwrap_or(0), villagers) as f32 / 100.0).clamp(0.02, 0.98));
        let chances = mix.chances.iter().map(|it| chance(catalogue.role(it.role))).collect();
        let usual = |role: &Role| {
            let slot = mix.slots.iter().chain(mix.lists.iter().flatten()).find(|slot| slot.role == role.id);
            role.modifiers(slot.map_or(&Default::default(), |slot| &slot.params))
        };
        let (modifiers, has_hidden_causes) = (catalogue.roles().iter().map(usual).collect(), has_hidden_causes(config));
        let mut facts = Self {
            config,
            catalogue,
            history,
            certain_roles,
            chances,
            modifiers,
            has_hidden_causes,
            constraints: Constraints::default(),
        };

        let mut constraints = Constraints::default();
        for (at, entry) in history.entries.iter().enumerate() {
            let shown = clues(catalogue, history, entry).into_iter();
            constraints.on_seats.extend(shown.filter_map(|clue| facts.constraint(clue, weight::PUBLIC, Some(at))));
        }
        let hostile = catalogue.those(Role::is_hostile);
        for (at, checkpoint) in history.checkpoints.iter().enumerate() {
            let lynched = checkpoint.died.first().filter(|_| checkpoint.dusk);
            let guilty = lynched.map(|&seat| Clue { seat, roles: hostile, when: checkpoint.when, doubt: 0.0 });
            constraints.on_seats.extend(guilty.and_then(|clue| facts.constraint(clue, weight::LYNCHED_INNOCENT, None)));
            constraints.on_counts.extend(facts.causes(at, checkpoint));
        }
        facts.constraints = constraints;
        facts
    }

    /// Somebody must have been there to bring about each piece of news.
    fn causes(&self, at: usize, checkpoint: &Checkpoint) -> impl Iterator<Item = CountConstraint> {
        let roles = self.catalogue.roles();
        let retaliates = roles.iter().any(|role| role.on_death.contains(&Reaction::KillsAttackers));
        let most_attacks = roles.iter().map(|role| role.abilities().filter(|it| attacks_alone(it)).count()).max();
        let attacked = checkpoint.died.len() + usize::from(checkpoint.rescued.is_some());
        let beyond_the_kill =
            if checkpoint.dawn && !retaliates && !self.has_hidden_causes { attacked.saturating_sub(1) } else { 0 };
        let require = |count, does_it, except: &[Seat]| {
            (count > 0).then(|| CountConstraint {
                count,
                except: except.to_vec(),
                ..self.count_constraint(at, does_it, weight::PUBLIC, None)
            })
        };
        let bombing = require(checkpoint.bombing.into(), |it| it.has(Effect::Attack(Attack::Blast)), &[]);
        [
            require(beyond_the_kill.div_ceil(most_attacks.unwrap_or(0).max(1)), attacks_alone, &[]),
            require(checkpoint.rescued.iter().count(), Ability::rescues, checkpoint.rescued.as_slice()),
            require(checkpoint.rose.min(1), |it| it.new_role_for(Who::Target).is_some(), &[]),
            require(checkpoint.notices.min(1), Ability::publishes, &checkpoint.died),
            require(checkpoint.silenced.len().min(1), |it| it.has(Effect::Mark(Mark::Silenced)), &[]),
            require(checkpoint.cleaned.len().min(1), |it| it.has(Effect::Mark(Mark::Cleaned)), &[]),
            bombing.map(|required| CountConstraint { among_dying: true, ..required }),
        ]
        .into_iter()
        .flatten()
    }

    /// That a holder of one of these roles lives. `None` until something has happened.
    pub fn one_lives(&self, roles: RoleSet, weight: f32, source: Option<usize>) -> Option<CountConstraint> {
        let (last, earlier) = self.history.checkpoints.split_last()?;
        let roles = self.catalogue.members(roles).map(|role| role.index).collect();
        let (except, checkpoint) = (last.died.clone(), earlier.len());
        Some(CountConstraint { roles, count: 1, among_dying: false, except, checkpoint, weight, source })
    }

    fn count_constraint(
        &self,
        checkpoint: usize,
        does_it: fn(&Ability) -> bool,
        weight: f32,
        source: Option<usize>,
    ) -> CountConstraint {
        let holders = self.catalogue.those(|role| role.can(does_it));
        let holders = holders | self.changing_into(holders, self.history.checkpoints[checkpoint].when, true);
        let roles = self.catalogue.members(holders).map(|role| role.index).collect();
        CountConstraint { roles, count: 1, among_dying: false, except: Vec::new(), checkpoint, weight, source }
    }

    /// The other roles that could have changed into one of `roles` by then, unannounced. Revival does not count.
    fn changing_into(&self, roles: RoleSet, when: When, with_succession: bool) -> RoleSet {
        let past = self.history.until(when);
        let may_have_fired = |ability: &Ability| match ability.trigger {
            Trigger::AtOnce => past.iter().any(|it| it.shooter.is_some()),
            Trigger::Window => past.iter().any(|it| it.rescued.is_some()),
            _ => true,
        };
        let mut reach = roles;
        loop {
            let succeeds = with_succession && self.catalogue.members(reach).any(Role::is_office);
            let leads_there = |ability: &Ability| {
                ability
                    .new_role_for(Who::Holder)
                    .is_some_and(|next| reach.contains(self.catalogue.role(next)) && may_have_fired(ability))
            };
            let more = self.catalogue.those(|role| {
                (succeeds && role.id == RoleId::CITIZEN)
                    || role.can(leads_there)
                    || self.catalogue.secret_changes(role).meets(reach)
            });
            if more.is_within(reach) {
                return reach.without(roles);
            }
            reach = reach | more;
        }
    }

    /// `None` if the clue says nothing of how the seat was dealt, since it was or may have been revived.
    pub fn constraint(
        &self,
        Clue { seat, mut roles, when, .. }: Clue,
        weight: f32,
        source: Option<usize>,
    ) -> Option<SeatConstraint> {
        if let Some(risen) = self.catalogue.risen() {
            let has_returned = self.history.first_return(seat).is_some_and(|returned| returned <= when);
            match (roles.contains(risen), has_returned) {
                (true, _) if has_returned || self.history.may_be_hiding(seat, when) => return None,
                (false, true) => roles = RoleSet::EMPTY,
                _ => {}
            }
        }
        let mut constraint =
            SeatConstraint { seat, roles, by_change: RoleSet::EMPTY, offices: RoleSet::EMPTY, when, weight, source };
        // Most clues are about a faction, which no such change leaves.
        constraint.by_change = self.changing_into(roles, when, true);
        // No change of side is ever undone, so a role that was shown later rules out one that cannot lead to it.
        if self.catalogue.changes_sides()
            && self.history.first_death(seat) >= Some(when)
            && self.published(seat).is_some_and(|last| !(last | self.changing_into(last, When::END, true)).meets(roles))
        {
            constraint.by_change = RoleSet::EMPTY;
        }
        if !constraint.by_change.is_empty() && self.changing_into(roles, when, false).is_empty() {
            constraint.offices = roles & self.catalogue.those(Role::is_office);
        }
        Some(constraint)
    }

    /// The public constraints, with `seat` in one of these roles at that time. What was published about the seat itself
    /// is left out.
    pub fn around(&self, seat: Seat, roles: RoleSet, when: When) -> Constraints {
        let others = self.constraints.on_seats.iter().filter(|constraint| constraint.seat != seat);
        let mut constraints = Constraints {
            on_seats: others.map(|&it| SeatConstraint { source: None, ..it }).collect(),
            on_counts: self.constraints.on_counts.clone(),
            on_pairs: Vec::new(),
        };
        let when = self.history.first_death(seat).map_or(when, |died| died.min(when));
        let alike = |role: &Role| {
            self.catalogue.members(roles).any(|own| (own.side, own.is_in_team()) == (role.side, role.is_in_team()))
        };
        for (roles, weight) in [(self.catalogue.those(alike), weight::OWN_SIDE), (roles, weight::OWN_ROLE)] {
            constraints.on_seats.extend(self.constraint(Clue { seat, roles, when, doubt: 0.0 }, weight, None));
        }
        constraints
    }

    /// Like [`Self::around`], but the public result at index `at` gets the lightest weight and source 0, so that it is
    /// the first to be broken.
    pub fn around_with_suspect_result(&self, at: usize, seat: Seat, roles: RoleSet) -> Constraints {
        let mut constraints = self.around(seat, roles, When::END);
        let others = self.constraints.on_seats.iter().filter(|constraint| constraint.seat != seat);
        for (copy, _) in constraints.on_seats.iter_mut().zip(others).filter(|(_, original)| original.source == Some(at))
        {
            (copy.weight, copy.source) = (weight::FORGERY, Some(0));
        }
        constraints
    }

    /// Adds what a private result says. With `strict`, what it only suggests must hold too.
    pub fn add_result(
        &self,
        constraints: &mut Constraints,
        entry: &Entry,
        strict: bool,
        weight: f32,
        source: Option<usize>,
    ) {
        let said = clues(self.catalogue, self.history, entry).into_iter().filter(|clue| strict || clue.doubt == 0.0);
        constraints.on_seats.extend(said.filter_map(|clue| self.constraint(clue, weight, source)));
        let pair = pair_clue(self.catalogue, entry).filter(|clue| strict || clue.doubt == 0.0);
        let has_risen = |clue: &PairClue| clue.seats.iter().any(|&seat| self.history.first_return(seat).is_some());
        constraints.on_pairs.extend(pair.filter(|it| !has_risen(it)).map(|clue| PairConstraint {
            clue,
            weight,
            source,
        }));
        if entry.kind == NO_RESULT.id
            && self.history.trigger(entry.turn).is_some()
            && !self.config.has_modifier(|it| it.only_on.is_some())
        {
            let at = self.history.until(When::of(entry)).len() - 1;
            constraints.on_counts.push(self.count_constraint(
                at,
                |it| it.has(Effect::Block) || it.has(Effect::Shield(Shield::Away)),
                weight,
                source,
            ));
        }
    }

    /// The roles that a resident can have had at their death, as far as the city was told.
    pub fn published(&self, seat: Seat) -> Option<RoleSet> {
        let shown = self
            .constraints
            .on_seats
            .iter()
            .filter(|constraint| constraint.seat == seat && constraint.source.is_some());
        let died = self.history.first_death(seat)?;
        shown
            .filter(|constraint| constraint.when == died)
            .map(|constraint| constraint.roles)
            .reduce(|one, other| one & other)
    }
}

fn has_hidden_causes(config: &GameConfig) -> bool {
    let lingers = |effect| match effect {
        Effect::Attack(attack) => matches!(attack, Attack::Parting | Attack::Visitors | Attack::Doused),
        Effect::Shield(shield) => !matches!(shield, Shield::Target | Shield::Victim),
        Effect::Mark(mark) => !matches!(mark, Mark::Seems(_)),
        Effect::Convert(_) | Effect::Inherit | Effect::Learn(Question::Visitors | Question::SameFaction) => true,
        _ => false,
    };
    let is_special = |role: &Role| !role.changes.is_empty() || role.on_death.contains(&Reaction::SecondKill);
    config.catalogue.has(lingers)
        || config.catalogue.roles().iter().any(is_special)
        || config.rulebook.mix.has_lots()
        || config.has_modifier(|it| it != Modifiers::default())
}
