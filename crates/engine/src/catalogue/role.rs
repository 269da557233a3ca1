//! A role: a faction, a goal, groups, how it seems, abilities, passives, and what follows its death.

use std::{ops::Deref, sync::Arc};

use alibi_protocol::{AbilityId, Channel, Faction, Goal, ParamSpec, Params, Proof, RoleCard, RoleId, Votes};
use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, ChosenBy},
    effect::{Effect, Question, Who},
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
    /// It has the list of the team's members.
    KnowsTeam,
    /// Every name on its ballot counts.
    ManyVotes,
    /// It survives one attack by night, and is not told.
    Armour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    /// A living Citizen takes on the role.
    Succession,
    /// Whoever attacked it by night dies too.
    KillsAttackers,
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
}

impl Deref for Role {
    type Target = RoleData;

    fn deref(&self) -> &RoleData {
        &self.data
    }
}

impl Role {
    pub(super) fn new(data: RoleData, abilities: Vec<Arc<Ability>>, index: usize, side: usize) -> Self {
        let mut params: Vec<ParamSpec> = Vec::new();
        for spec in abilities.iter().flat_map(|ability| ability.params()) {
            if params.iter().all(|other| other.id != spec.id) {
                params.push(spec);
            }
        }
        let votes = match abilities.iter().any(|ability| ability.chosen_by == ChosenBy::City) {
            false => Votes::None,
            true if data.passives.contains(&Passive::ManyVotes) => Votes::Many,
            true => Votes::One,
        };
        Self { data, abilities, params, votes, index, side }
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
        self.goal != Goal::Survive
    }

    pub fn seeming_faction(&self) -> Faction {
        self.seems.unwrap_or(self.faction)
    }

    /// A revived resident must be able to appear dead, which takes covers.
    pub fn needs_covers(&self) -> bool {
        self.can(|ability| ability.new_role_for(Who::Target).is_some())
    }

    /// Every parameter of a seat, with defaults for those that were not `set`.
    pub fn params_with(&self, set: &Params) -> Params {
        self.params.iter().map(|spec| (spec.id, set.get(&spec.id).copied().unwrap_or(spec.default))).collect()
    }

    pub fn proof(&self) -> Proof {
        let own = || self.abilities().filter(|ability| !ability.is_ballot());
        if own().any(|ability| ability.is_public() && !ability.needs_true_team) {
            Proof::ByEffect
        } else if own().any(Ability::is_public) {
            Proof::ByExposingTeam
        } else if own().any(|ability| ability.effects.iter().any(|effect| effect.interferes())) {
            Proof::Checkable
        } else if own().any(|ability| ability.has(Effect::Learn(Question::Tally))) {
            // True tallies follow the city's talk, which made-up ones cannot hear.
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
        }
    }
}
