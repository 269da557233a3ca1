//! A catalogue that has passed its check.

use std::sync::{Arc, LazyLock};

use alibi_protocol::{AbilityId, Faction, RoleCard, RoleId};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    ability::{Ability, ChosenBy},
    check::{CatalogueError, CatalogueFile},
    effect::{Effect, Who},
    role::Role,
    role_set::RoleSet,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    abilities: Vec<Arc<Ability>>,
    roles: Vec<Role>,
    factions: Vec<Faction>,
    /// Every effect that one of its roles has.
    effects: Vec<Effect>,
}

impl Catalogue {
    /// # Errors
    ///
    /// Every flaw of the file.
    pub fn new(file: CatalogueFile) -> Result<Self, Vec<CatalogueError>> {
        let errors = file.errors();
        if errors.is_empty() { Ok(Self::linked(file)) } else { Err(errors) }
    }

    fn linked(file: CatalogueFile) -> Self {
        let factions = file.factions();
        let abilities: Vec<_> = file.abilities.into_iter().map(Arc::new).collect();
        let (mut roles, mut effects) = (Vec::new(), Vec::new());
        for data in file.roles {
            let own = data.abilities.iter().filter_map(|&id| abilities.iter().find(|ability| ability.id == id));
            let own: Vec<_> = own.cloned().collect();
            for effect in own.iter().flat_map(|ability| &ability.effects) {
                if !effects.contains(effect) {
                    effects.push(*effect);
                }
            }
            let side = factions.iter().position(|&faction| faction == data.faction).unwrap_or_default();
            roles.push(Role::new(data, own, roles.len(), side));
        }
        Self { abilities, roles, factions, effects }
    }

    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../roles.json")).unwrap_or_else(|error| panic!("roles.json: {error}"))
        });
        &BUILT_IN
    }

    pub fn file(&self) -> CatalogueFile {
        let roles = self.roles.iter().map(|role| role.data.clone()).collect();
        CatalogueFile { abilities: self.abilities().cloned().collect(), roles }
    }

    /// With only the Citizen, these roles, and those that they can bring about. It keeps every ability.
    #[must_use]
    pub fn with_only(&self, dealt: impl IntoIterator<Item = RoleId>) -> Self {
        let (mut kept, mut waiting) = (RoleSet::EMPTY, Vec::from_iter(dealt.into_iter().chain([RoleId::CITIZEN])));
        while let Some(id) = waiting.pop() {
            let Some(role) = self.find(id).filter(|role| !kept.contains(role)) else { continue };
            kept = kept | RoleSet::of(role);
            waiting.extend(
                role.abilities().flat_map(|it| [it.new_role_for(Who::Holder), it.new_role_for(Who::Target)]).flatten(),
            );
        }
        let roles = self.members(kept).map(|role| role.data.clone()).collect();
        Self::linked(CatalogueFile { abilities: self.abilities().cloned().collect(), roles })
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn find(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// Looks up an id that is known to be in the catalogue, and panics otherwise.
    pub fn role(&self, id: RoleId) -> &Role {
        self.find(id).expect("roles are checked on their way into a game")
    }

    pub fn rank(&self, id: RoleId) -> usize {
        self.find(id).map_or(self.roles.len(), |role| role.index)
    }

    pub fn those(&self, test: impl Fn(&Role) -> bool) -> RoleSet {
        self.roles.iter().filter(|role| test(role)).collect()
    }

    pub fn members(&self, set: RoleSet) -> impl Iterator<Item = &Role> + Clone {
        self.roles.iter().filter(move |role| set.contains(role))
    }

    /// Every ability, including those that none of its roles has.
    pub fn abilities(&self) -> impl Iterator<Item = &Ability> + Clone {
        self.abilities.iter().map(|ability| &**ability)
    }

    pub fn ability(&self, id: AbilityId) -> Option<&Ability> {
        self.abilities().find(|ability| ability.id == id)
    }

    /// The day's vote.
    pub fn vote(&self) -> &Ability {
        self.abilities().find(|ability| ability.chosen_by == ChosenBy::City).expect("the check asks for one")
    }

    /// The team's vote on whom to kill.
    pub fn kill(&self) -> Option<&Ability> {
        self.abilities().find(|ability| ability.chosen_by == ChosenBy::Group)
    }

    /// Whether one of its roles has such an effect.
    pub fn has(&self, test: impl Fn(Effect) -> bool) -> bool {
        self.effects.iter().any(|&effect| test(effect))
    }

    /// The role of those who rise from the dead, if any can.
    pub fn risen(&self) -> Option<&Role> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Become { who: Who::Target, role } => self.find(role),
            _ => None,
        })
    }

    /// By [`Role::side`].
    pub fn factions(&self) -> &[Faction] {
        &self.factions
    }

    pub fn cards(&self) -> Vec<RoleCard> {
        self.roles.iter().map(Role::card).collect()
    }
}

impl Serialize for Catalogue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.file().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Catalogue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(CatalogueFile::deserialize(deserializer)?).map_err(|errors| {
            de::Error::custom(errors.iter().map(CatalogueError::to_string).collect::<Vec<_>>().join("; "))
        })
    }
}
