//! A role that a host composes from the abilities and traits of the built-in ones.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Faction, Goal, Params, RoleId};

/// It travels in a set-up, and is stored with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CustomRole {
    pub id: RoleId,
    /// The host's own text, in any language.
    pub name: String,
    /// The built-in role whose picture it has.
    pub picture: RoleId,
    pub faction: Faction,
    pub goal: Goal,
    /// Without the vote and the kill, which follow from its faction and traits.
    #[serde(default)]
    pub abilities: Vec<AbilityId>,
    #[serde(default)]
    pub passives: Vec<Trait>,
    /// The parameters and [modifiers](crate::modifiers) that each of its seats starts with.
    #[serde(default)]
    pub modifiers: Params,
}

impl Default for CustomRole {
    /// A Citizen with no name.
    fn default() -> Self {
        Self {
            id: RoleId::new("custom"),
            name: String::new(),
            picture: RoleId::CITIZEN,
            faction: Faction::TOWN,
            goal: Goal::Survive,
            abilities: Vec::new(),
            passives: Vec::new(),
            modifiers: Params::new(),
        }
    }
}

macro_rules! traits {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// What a role is or does without being asked. Its text is under `trait.{name}` in the packs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Trait {
            $($(#[$doc])* #[serde(rename = $name)] $variant,)*
        }

        impl Trait {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

traits! {
    SeemsMafia = "seems_mafia",
    SeemsTown = "seems_town",
    Armour = "armour",
    ManyVotes = "many_votes",
    NoVote = "no_vote",
    SurvivesLynch = "survives_lynch",
    /// It is shown to the city at the start.
    Announced = "announced",
    Unseen = "unseen",
    Unstoppable = "unstoppable",
    /// It uses at most one of its abilities in a night.
    OneAction = "one_action",
    KillsAttackers = "kills_attackers",
    Succession = "succession",
    Mason = "mason",
    Medium = "medium",
    Apprentice = "apprentice",
    Cursed = "cursed",
    /// It is of the mafia but not in their team, and joins it when the last of them dies.
    Traitor = "traitor",
    /// Its death gives the team a second kill.
    Avenged = "avenged",
}
