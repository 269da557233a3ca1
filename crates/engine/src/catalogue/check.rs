//! The checks that a file of roles must pass. The resolver and the covers rely on all of them.

use std::fmt;

use alibi_protocol::{AbilityId, Channel, Faction, RoleId, Trigger, goals_of, limits};
use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, ChosenBy, Nights, Target, Uses},
    effect::{Attack, Effect, Grant, Mark, Question, Shield, Who},
    role::{Passive, Reaction, RoleChange, RoleData},
    role_set::RoleSet,
};

const MOST_ABILITIES: usize = 128;
const ABILITIES_PER_ROLE: usize = 6;
const EFFECTS_PER_ABILITY: usize = 3;
/// The town, the lone killers, up to four factions that play for parity, and the other loners.
pub const MOST_SIDES: usize = 7;
/// The side of the loners whom nobody has to be rid of.
pub const NEUTRALS: usize = MOST_SIDES - 1;

/// Every list of roles keeps the order of this file, and so do succession and the automatic deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatalogueFile {
    pub abilities: Vec<Ability>,
    pub roles: Vec<RoleData>,
}

/// One reason why a file is not a valid catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatalogueError {
    Whole(&'static str),
    Ability(AbilityId, &'static str),
    Role(RoleId, &'static str),
}

impl fmt::Display for CatalogueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(rule) => f.write_str(rule),
            Self::Ability(id, rule) => write!(f, "the ability `{id}`: {rule}"),
            Self::Role(id, rule) => write!(f, "the role `{id}`: {rule}"),
        }
    }
}

fn broken<const N: usize>(rules: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    rules.into_iter().filter_map(|(holds, rule)| (!holds).then_some(rule))
}

fn all_differ<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let items: Vec<T> = items.into_iter().collect();
    items.iter().enumerate().all(|(at, item)| !items[..at].contains(item))
}

impl CatalogueFile {
    pub fn errors(&self) -> Vec<CatalogueError> {
        if self.roles.len() > RoleSet::CAPACITY || self.abilities.len() > MOST_ABILITIES {
            return vec![CatalogueError::Whole("a catalogue has at most 128 roles and 128 abilities")];
        }
        let abilities = self
            .abilities
            .iter()
            .flat_map(|it| self.ability_errors(it).map(|rule| CatalogueError::Ability(it.id, rule)));
        let roles = self.roles.iter().flat_map(|it| self.role_errors(it).map(|rule| CatalogueError::Role(it.id, rule)));
        self.whole_errors().map(CatalogueError::Whole).chain(abilities).chain(roles).collect()
    }

    /// The town, the loners, and then the others as they first appear.
    pub(super) fn factions(&self) -> Vec<Faction> {
        let mut factions = vec![Faction::TOWN, Faction::LONER];
        for role in &self.roles {
            if !factions.contains(&role.faction) {
                factions.push(role.faction);
            }
        }
        factions
    }

    fn role(&self, id: RoleId) -> Option<&RoleData> {
        self.roles.iter().find(|role| role.id == id)
    }

    fn abilities_of<'a>(&'a self, role: &'a RoleData) -> impl Iterator<Item = &'a Ability> + Clone {
        self.abilities.iter().filter(|ability| role.abilities.contains(&ability.id))
    }

    fn whole_errors(&self) -> impl Iterator<Item = &'static str> {
        let chosen_by = |who| self.abilities.iter().filter(|ability| ability.chosen_by == who).count();
        let is_plain = |role: &RoleData| role.faction == Faction::TOWN && role.groups.is_empty() && !role.never_dealt;
        let mut risen = self.abilities.iter().filter_map(|ability| ability.new_role_for(Who::Target));
        broken([
            (all_differ(self.roles.iter().map(|role| role.id)), "two roles have one id"),
            (all_differ(self.abilities.iter().map(|ability| ability.id)), "two abilities have one id"),
            (self.role(RoleId::CITIZEN).is_some_and(is_plain), "it needs a `citizen`, of the town and in no group"),
            (chosen_by(ChosenBy::City) == 1, "exactly one ability is chosen by the city"),
            (
                self.abilities.iter().filter(|it| it.is_team_kill()).count() <= 1,
                "at most one ability is the team's kill",
            ),
            (self.factions().len() <= NEUTRALS, "at most four factions play for parity"),
            // The news names who was revived but not their new role, so there must be only one such role.
            (risen.next().is_none_or(|first| risen.all(|role| role == first)), "all who rise take on one role"),
        ])
    }

    fn ability_errors<'a>(&self, ability: &'a Ability) -> impl Iterator<Item = &'static str> + use<'a> {
        let Ability { effects, uses, chosen_by, .. } = ability;
        let kinds = effects.iter().take(EFFECTS_PER_ABILITY + 1).map(std::mem::discriminant);
        let is_plain_vote = |attack| *effects == [Effect::Attack(attack)] && *uses == Uses::Uncounted;
        let chosen_rightly = match chosen_by {
            ChosenBy::City => is_plain_vote(Attack::Lynch),
            ChosenBy::Group => {
                *effects == [Effect::Carry] || (is_plain_vote(Attack::Night) && ability.target == Target::Living)
            }
            ChosenBy::Holder => !ability.has(Effect::Attack(Attack::Lynch)),
        };
        let fixed_uses = matches!(uses, Uses::Once | Uses::Uncounted);
        let general = broken([
            ((1..=EFFECTS_PER_ABILITY).contains(&effects.len()), "it has one to three effects"),
            (all_differ(kinds), "it has each effect at most once"),
            (chosen_rightly, "the city chooses a lynch and a group an attack by night, with no other effect or limit"),
            (!matches!(uses, Uses::Limited(count) if *count > limits::COUNT), "it has at most 999 uses"),
            (
                !ability.automatic || (ability.target == Target::Nobody && ability.only_asks()),
                "only a question about nobody is automatic",
            ),
            (
                !ability.automatic || (!fixed_uses && !ability.is_public()),
                "what is automatic is private, and has uses that can be set",
            ),
            (!ability.needs_true_team || !ability.is_ballot(), "a vote cannot need the true team"),
            (
                match ability.nights {
                    Nights::Any => true,
                    Nights::First | Nights::NotRunning => ability.is_own_by_night() && ability.counts_uses(),
                    Nights::AfterLoss => *chosen_by == ChosenBy::Group,
                },
                "only a night action that counts its uses keeps to some nights, and only the team avenges a loss",
            ),
            (!ability.replaces_kill || ability.is_own_by_night(), "only a night action takes the place of the kill"),
            (
                ability.new_role_for(Who::Holder).is_none() || *uses == Uses::Once,
                "what changes its holder's role is used once",
            ),
        ]);
        general.chain(effects.iter().take(EFFECTS_PER_ABILITY).filter_map(|&effect| effect_error(ability, effect)))
    }

    fn role_errors(&self, role: &RoleData) -> impl Iterator<Item = &'static str> {
        let abilities = self.abilities_of(role);
        let has = |who| abilities.clone().any(|ability| ability.chosen_by == who);

        let (in_team, knows_team) = (role.groups.contains(&Channel::Team), role.passives.contains(&Passive::KnowsTeam));
        let lists = role.groups.iter().filter(|&&group| group != Channel::Dead);
        let mut next_roles = abilities
            .clone()
            .filter_map(Ability::converts_to)
            .chain(role.changes.iter().filter_map(RoleChange::brings));
        let same_but_true = |shown: &RoleData| {
            shown.dealt_as.is_none() && (shown.faction, &shown.abilities) == (role.faction, &role.abilities)
        };
        let is_office = |role: &RoleData| role.on_death.contains(&Reaction::Succession);
        let is_like_citizen = role.faction == Faction::TOWN && !in_team && !role.never_dealt;
        let stays_alike = |next: &RoleData| {
            (next.faction, &next.groups) == (role.faction, &role.groups) && !is_office(next) && !next.never_dealt
        };
        let only_votes = |next: &RoleData| next.never_dealt && self.abilities_of(next).all(Ability::is_ballot);
        let leads_to = |who, fits: &dyn Fn(&RoleData) -> bool| {
            abilities
                .clone()
                .filter_map(|ability| ability.new_role_for(who))
                .all(|next| self.role(next).is_some_and(fits))
        };
        broken([
            (role.abilities.len() <= ABILITIES_PER_ROLE, "it has at most six abilities"),
            (
                abilities.clone().count() == role.abilities.len(),
                "each of its abilities is in the file, and listed once",
            ),
            (all_differ(abilities.clone().filter_map(Ability::question)), "it asks no question twice"),
            (
                goals_of(role.faction).contains(&role.goal),
                "the town plays to survive, a loner for a goal of its own, and any other faction for parity",
            ),
            (
                lists.clone().count() <= 1
                    && !role.groups.iter().any(|it| matches!(it, Channel::City | Channel::Lovers)),
                "it is in at most one of `team`, `masons` and `cult`, and may be in `dead`",
            ),
            (
                next_roles.all(|next| self.role(next).is_some_and(|next| !is_office(next))),
                "the roles that it brings about are in the file, and are no offices",
            ),
            (
                role.dealt_as.is_none_or(|shown| self.role(shown).is_some_and(same_but_true)),
                "it is dealt only as a role with its faction and abilities",
            ),
            (
                in_team
                    || !(role.on_death.contains(&Reaction::SecondKill) || abilities.clone().any(|it| it.replaces_kill)),
                "only a member changes the team's kill",
            ),
            (
                abilities.clone().all(|it| it.chosen_by != ChosenBy::Group || it.is_team_kill()),
                "of the team's abilities it lists only the kill",
            ),
            (has(ChosenBy::Group) == in_team, "it has the group's ability exactly if it is in the team"),
            (
                !knows_team || lists.count() == 1 || role.faction == Faction::MAFIA,
                "only a member or an ally knows a group",
            ),
            (
                (knows_team && in_team) || !abilities.clone().any(|it| it.needs_true_team),
                "what needs the true team needs a team list",
            ),
            (has(ChosenBy::City) || !role.passives.contains(&Passive::ManyVotes), "many votes need the vote"),
            (
                is_like_citizen || !(is_office(role) || role.odds.is_some()),
                "only a plain town role takes a Citizen's place",
            ),
            (
                role.id != RoleId::CITIZEN || !(is_office(role) || role.odds.is_some()),
                "no Citizen takes a Citizen's place",
            ),
            (
                role.passives.contains(&Passive::KeepsRole) || leads_to(Who::Holder, &stays_alike),
                "it can turn only into a dealt role of its faction and groups that is no office",
            ),
            (
                leads_to(Who::Target, &only_votes),
                "those whom it raises take on a role that is never dealt, and only votes",
            ),
        ])
    }
}

/// Why an effect cannot go with its ability's trigger and target.
fn effect_error(ability: &Ability, effect: Effect) -> Option<&'static str> {
    use Target::*;
    let fits = |trigger, targets: &[Target]| ability.trigger == trigger && targets.contains(&ability.target);
    let visit = fits(Trigger::Dawn, &[Living, LivingOther]);
    let pair = fits(Trigger::Dawn, &[TwoLiving, Target::TwoOthers]);
    let (holds, rule) = match effect {
        Effect::Attack(Attack::Night)
        | Effect::Shield(Shield::Target)
        | Effect::Block
        | Effect::Shield(Shield::Guard | Shield::Lodge)
        | Effect::Convert(_)
        | Effect::Mark(Mark::Seems(_) | Mark::Doused | Mark::Dosed | Mark::Silenced | Mark::Cleaned | Mark::Idol)
        | Effect::Grant(Grant::Armour) => (visit, "this effect comes at dawn, on one of the living"),
        Effect::Attack(Attack::Visitors | Attack::Doused)
        | Effect::Shield(Shield::Holder | Shield::Away)
        | Effect::Learn(Question::Neighbours) => {
            (fits(Trigger::Dawn, &[Nobody]), "this effect comes at dawn, with no target")
        }
        Effect::Attack(Attack::Parting) => (
            fits(Trigger::Death, &[LivingOther]) && !ability.counts_uses() && ability.effects.len() == 1,
            "a parting shot comes at a death, on another of the living, with no other effect or limit",
        ),
        Effect::Mark(Mark::Lovers | Mark::Charmed) | Effect::Learn(Question::SameFaction) => {
            (pair, "this effect comes at dawn, on two of the living")
        }
        Effect::Unmask | Effect::Grant(Grant::Vote) => (
            fits(Trigger::AtOnce, &[Nobody]) && ability.has(Effect::Unmask) && ability.uses == Uses::Once,
            "a holder is shown, and may gain a vote, once, at once and with no target",
        ),
        Effect::Inherit => (
            fits(Trigger::Dawn, &[Dead]) && ability.uses == Uses::Once,
            "a role is inherited once, at dawn, from one of the dead",
        ),
        Effect::Carry => (
            fits(Trigger::Dawn, &[Target::Teammate]) && ability.chosen_by == ChosenBy::Group,
            "the group names its carrier by night, from its own",
        ),
        Effect::Learn(Question::Remains) => {
            (ability.has(Effect::Mark(Mark::Cleaned)), "only who cleans learns of the remains")
        }
        Effect::Learn(Question::Done) => {
            ((visit || pair) && ability.effects.len() > 1, "only a visit with another effect is done")
        }
        Effect::Attack(Attack::Lynch) => {
            (fits(Trigger::Dusk, &[Living]), "a lynch comes at dusk, on one of the living")
        }
        Effect::Attack(Attack::Shot) => {
            (fits(Trigger::AtOnce, &[Living, LivingOther]), "a shot comes at once, on one of the living")
        }
        Effect::Attack(Attack::Blast) => {
            (fits(Trigger::Timer, &[Living, LivingOther]), "a blast comes on a timer, on one of the living")
        }
        Effect::Shield(Shield::Victim) => {
            (fits(Trigger::Window, &[Nobody]), "a rescue comes in the window, with no target")
        }
        Effect::Redirect(_) => (pair, "a redirection comes at dawn, on two of the living"),
        Effect::Learn(Question::Saved) => {
            (ability.has(Effect::Shield(Shield::Target)), "only who shields a target learns of a save")
        }
        Effect::Learn(Question::SeemsMafia) => {
            (visit || fits(Trigger::Dawn, &[Anyone]), "this question comes at dawn, about one resident")
        }
        Effect::Learn(Question::VotedToKill | Question::Role | Question::Visited | Question::Visitors) => {
            (visit, "this question comes at dawn, about one of the living")
        }
        Effect::Learn(Question::Tally) => (fits(Trigger::Dusk, &[Nobody]), "a tally comes at dusk, with no target"),
        Effect::Learn(Question::Dead) | Effect::Publish(Question::Dead) => {
            (fits(Trigger::Dawn, &[Nobody]), "a list of the dead comes at dawn, with no target")
        }
        Effect::Publish(_) => (false, "only the list of the dead can be published"),
        Effect::Become { who: Who::Target, .. } => (
            fits(Trigger::Dawn, &[Dead]) || fits(Trigger::TimerThenDawn, &[Dead]),
            "a target's role changes at a dawn, and only as they rise from the dead",
        ),
        Effect::Become { who: Who::Holder, .. } => {
            (ability.effects.len() > 1, "a change of role follows another effect")
        }
    };
    (!holds).then_some(rule)
}
