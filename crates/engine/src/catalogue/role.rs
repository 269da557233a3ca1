//! A role: a faction, a goal, groups, how it seems, abilities, passives, and what follows its death.

use std::{ops::Deref, sync::Arc};

use alibi_protocol::{
    AbilityId, Category, Channel, CustomRole, Faction, Goal, ParamSpec, Params, Proof, RoleCard, RoleId, Trait, Votes,
    modifiers,
};
use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, ChosenBy},
    effect::{Effect, Mark, Question, Who},
    modifiers::Modifiers,
};

/// A role as it is written in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleData {
    pub id: RoleId,
    /// The name of its icon, for the pages. The rules never read it.
    pub icon: String,
    pub faction: Faction,
    pub goal: Goal,
    pub abilities: Vec<AbilityId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Channel>,
    /// The faction that an investigation finds, if not its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seems: Option<Faction>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passives: Vec<Passive>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_death: Vec<Reaction>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<RoleChange>,
    /// Its holder is told that they have this other role, and their answers are made up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt_as: Option<RoleId>,
    /// What a host composed it from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub custom: Option<Box<CustomRole>>,
    /// It arises only in play.
    #[serde(default)]
    pub never_dealt: bool,
    /// The automatic deal may hold it, with this percent chance for each plain villager.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<u32>,
    /// The suggested mix holds one from this head count on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suggested_from: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passive {
    /// It has the list of its group's members, or with no group, of the team's.
    KnowsTeam,
    /// Every name on its ballot counts.
    ManyVotes,
    /// It survives one attack by night, and is not told.
    Armour,
    /// It survives its first lynch, and the city is shown its role.
    SurvivesLynch,
    /// The city is shown its role at the start.
    Announced,
    /// Its visits are not seen.
    Unseen,
    /// It cannot be blocked, and only one who is away escapes its attacks.
    Unstoppable,
    /// It uses at most one of its own abilities in a night.
    OneAction,
    /// No ability changes its holder's role.
    KeepsRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    /// A living Citizen takes on the role.
    Succession,
    /// Whoever attacked it by night dies too.
    KillsAttackers,
    /// The team has a second kill on the next night.
    SecondKill,
}

/// When a role turns into another, unasked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleChange {
    /// It takes the place of one of these who dies.
    Succeeds(Vec<RoleId>),
    /// In place of dying.
    WhenKilledByTeam(RoleId),
    WhenIdolDies(RoleId),
    WhenTeamIsGone(RoleId),
    /// In any way but a lynch.
    WhenQuarryDies(RoleId),
}

impl RoleChange {
    /// The role that it brings into a city.
    pub fn brings(&self) -> Option<RoleId> {
        match *self {
            Self::Succeeds(_) => None,
            Self::WhenKilledByTeam(role)
            | Self::WhenIdolDies(role)
            | Self::WhenTeamIsGone(role)
            | Self::WhenQuarryDies(role) => Some(role),
        }
    }
}

/// A role in a checked catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    pub(super) data: RoleData,
    pub abilities: Vec<Arc<Ability>>,
    /// Abilities that have the same parameter share it, with the default of the first.
    pub params: Vec<ParamSpec>,
    pub votes: Votes,
    /// Its place in the catalogue.
    pub index: usize,
    /// Its faction's place in a [`HeadCount`](crate::victory::HeadCount).
    pub side: usize,
    /// Its holder is dead to the city when they take it on.
    pub rises: bool,
}

impl Deref for Role {
    type Target = RoleData;

    fn deref(&self) -> &RoleData {
        &self.data
    }
}

impl Role {
    pub(super) fn new(data: RoleData, mut abilities: Vec<Arc<Ability>>, index: usize, side: usize) -> Self {
        for ability in abilities.iter_mut().filter(|_| data.passives.contains(&Passive::KeepsRole)) {
            Arc::make_mut(ability).effects.retain(|effect| !matches!(effect, Effect::Become { who: Who::Holder, .. }));
        }
        let mut params: Vec<ParamSpec> = Vec::new();
        for spec in abilities.iter().flat_map(|ability| ability.params()) {
            if params.iter().all(|other| other.id != spec.id) {
                let own = data.custom.as_ref().and_then(|custom| custom.modifiers.get(&spec.id));
                params.push(ParamSpec { default: own.copied().unwrap_or(spec.default), ..spec });
            }
        }
        let votes = match abilities.iter().any(|ability| ability.chosen_by == ChosenBy::City) {
            false => Votes::None,
            true if data.passives.contains(&Passive::ManyVotes) => Votes::Many,
            true => Votes::One,
        };
        Self { data, abilities, params, votes, index, side, rises: false }
    }

    pub fn abilities(&self) -> impl Iterator<Item = &Ability> + Clone {
        self.abilities.iter().map(|ability| &**ability)
    }

    pub fn ability(&self, id: AbilityId) -> Option<&Ability> {
        self.abilities().find(|ability| ability.id == id)
    }

    pub fn can(&self, test: impl Fn(&Ability) -> bool) -> bool {
        self.abilities().any(test)
    }

    pub fn has(&self, passive: Passive) -> bool {
        self.passives.contains(&passive)
    }

    pub fn is_in_team(&self) -> bool {
        self.groups.contains(&Channel::Team)
    }

    /// Whether it is an office: a role that passes to a Citizen when its holder dies.
    pub fn is_office(&self) -> bool {
        self.on_death.contains(&Reaction::Succession)
    }

    /// Whether the town has to be rid of it.
    pub fn is_hostile(&self) -> bool {
        self.goal.is_hostile()
    }

    /// The group whose members it knows.
    pub fn known_group(&self) -> Option<Channel> {
        let own = self.groups.iter().copied().find(|&group| group != Channel::Dead);
        self.has(Passive::KnowsTeam).then(|| own.unwrap_or(Channel::Team))
    }

    /// Whether either has to be rid of the other.
    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.faction != other.faction && (self.is_hostile() || other.is_hostile())
    }

    pub fn acts_by_night(&self) -> bool {
        self.can(|it| it.is_own_by_night() && !it.automatic)
    }

    /// What a host can set for one of its seats: its own parameters, and the modifiers that apply.
    pub fn settable(&self) -> impl Iterator<Item = ParamSpec> {
        let applies = |spec: &ParamSpec| modifiers::applies(spec.id, self.acts_by_night(), self.is_in_team());
        self.params.iter().copied().chain(modifiers::ALL.into_iter().filter(applies))
    }

    fn modifier(&self, set: &Params, id: alibi_protocol::ParamId) -> u32 {
        set.get(&id).or_else(|| self.custom.as_ref()?.modifiers.get(&id)).copied().flatten().unwrap_or(0)
    }

    pub fn modifiers(&self, set: &Params) -> Modifiers {
        let is_plain = set.is_empty() && self.custom.is_none();
        let mut own = if is_plain { Modifiers::default() } else { Modifiers::read(|id| self.modifier(set, id)) };
        own.unseen |= self.has(Passive::Unseen);
        own.unstoppable |= self.has(Passive::Unstoppable);
        own
    }

    pub fn seeming_faction(&self) -> Faction {
        self.seems.unwrap_or(self.faction)
    }

    /// A revived resident must be able to appear dead, which takes covers.
    pub fn needs_covers(&self) -> bool {
        self.can(|ability| ability.new_role_for(Who::Target).is_some())
    }

    /// Every parameter of a seat, with defaults for those that were not `set`, and the modifiers that it has.
    pub fn params_with(&self, set: &Params) -> Params {
        let own = self.params.iter().map(|spec| (spec.id, set.get(&spec.id).copied().unwrap_or(spec.default)));
        let modifiers = modifiers::ALL.iter().map(|spec| (spec.id, Some(self.modifier(set, spec.id))));
        // One of a custom role's that the seat turns off stays in, or its card would show it as on.
        let matters = |&(id, value): &(_, _)| value != Some(0) || self.modifier(&Params::new(), id) != 0;
        own.chain(modifiers.filter(matters)).collect()
    }

    pub fn category(&self) -> Category {
        let own = || self.abilities().filter(|ability| !ability.is_ballot());
        let any = |test: fn(&Effect) -> bool| own().flat_map(|ability| &ability.effects).any(test);
        if any(|it| it.kills())
            || (self.is_in_team()
                && self.traits().iter().any(|it| [Trait::Unseen, Trait::Unstoppable, Trait::Avenged].contains(it)))
        {
            Category::Killer
        } else if any(|it| matches!(it, Effect::Shield(_) | Effect::Grant(super::effect::Grant::Armour))) {
            Category::Protector
        } else if own().any(Ability::only_asks) {
            Category::Investigator
        } else if any(|it| {
            (it.interferes() && *it != Effect::Mark(Mark::Lovers))
                || matches!(it, Effect::Mark(Mark::Silenced | Mark::Cleaned))
        }) {
            Category::Meddler
        } else if own().next().is_some() || !self.traits().is_empty() || self.faction == Faction::LONER {
            Category::Support
        } else {
            Category::Plain
        }
    }

    /// What it is or does without being asked, as a host would compose it.
    pub fn traits(&self) -> Vec<Trait> {
        let changes = |test: fn(&RoleChange) -> bool| self.changes.iter().any(test);
        let has = |it: &Trait| match it {
            Trait::SeemsMafia => self.seems == Some(Faction::MAFIA),
            Trait::SeemsTown => self.seems == Some(Faction::TOWN),
            Trait::Armour => self.has(Passive::Armour),
            Trait::ManyVotes => self.votes == Votes::Many,
            Trait::NoVote => self.votes == Votes::None,
            Trait::SurvivesLynch => self.has(Passive::SurvivesLynch),
            Trait::Announced => self.has(Passive::Announced),
            Trait::Unseen => self.has(Passive::Unseen),
            Trait::Unstoppable => self.has(Passive::Unstoppable),
            Trait::OneAction => self.has(Passive::OneAction),
            Trait::KillsAttackers => self.on_death.contains(&Reaction::KillsAttackers),
            Trait::Succession => self.is_office(),
            Trait::Mason => self.groups.contains(&Channel::Masons),
            Trait::Medium => self.groups.contains(&Channel::Dead),
            Trait::Apprentice => changes(|it| matches!(it, RoleChange::Succeeds(_))),
            Trait::Cursed => changes(|it| matches!(it, RoleChange::WhenKilledByTeam(_))),
            Trait::Traitor => changes(|it| matches!(it, RoleChange::WhenTeamIsGone(_))),
            Trait::Avenged => self.on_death.contains(&Reaction::SecondKill),
        };
        Trait::ALL.iter().copied().filter(has).collect()
    }

    pub fn proof(&self) -> Proof {
        let own = || self.abilities().filter(|ability| !ability.is_ballot());
        let is_shown = self.has(Passive::Announced) || self.has(Passive::SurvivesLynch);
        // Others of its group can vouch for it, or hear it.
        let is_vouched_for = self.groups.iter().any(|&group| group != Channel::Team);
        if is_shown || own().any(|ability| ability.is_public() && !ability.needs_true_team) {
            Proof::ByEffect
        } else if own().any(Ability::is_public) {
            Proof::ByExposingTeam
        } else if is_vouched_for || own().any(|ability| ability.effects.iter().any(|effect| effect.interferes())) {
            Proof::Checkable
        } else if own().any(|ability| ability.has(Effect::Learn(Question::Tally))) || self.goal == Goal::QuarryLynched {
            // True tallies follow the city's talk, and so does a true quarry's fate. Made-up ones cannot hear it.
            Proof::HardToFake
        } else {
            Proof::Never
        }
    }

    pub fn card(&self) -> RoleCard {
        RoleCard {
            id: self.id,
            team: self.faction,
            goal: self.goal,
            groups: self.groups.clone(),
            votes: self.votes,
            abilities: self.data.abilities.clone(),
            params: self.params.clone(),
            proof: self.proof(),
            dealt: !self.never_dealt,
            needs_covers: self.needs_covers(),
            odds: self.odds,
            category: self.category(),
            traits: self.traits(),
            dealt_as: self.dealt_as,
            custom: self.custom.clone(),
            acts_by_night: self.acts_by_night(),
            rises: self.rises,
        }
    }
}
