//! A catalogue that has passed its check.

use std::sync::{Arc, LazyLock};

use alibi_protocol::{AbilityId, Faction, RoleCard, RoleId};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    ability::{Ability, ChosenBy, Nights},
    check::{CatalogueError, CatalogueFile, NEUTRALS},
    effect::{Attack, Effect, Question, Shield, Who},
    role::{Passive, Reaction, Role, RoleChange, RoleData},
    role_set::RoleSet,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    abilities: Vec<Arc<Ability>>,
    roles: Vec<Role>,
    factions: Vec<Faction>,
    /// Every effect that one of its roles has.
    effects: Vec<Effect>,
    /// By role, those that it can turn into unasked, other than by succession to an office or by rising.
    secret_changes: Vec<RoleSet>,
    changes_sides: bool,
    has_carrier: bool,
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
        let listed = |data: &RoleData| -> Vec<Arc<Ability>> {
            data.abilities.iter().filter_map(|&id| abilities.iter().find(|ability| ability.id == id)).cloned().collect()
        };
        let mut effects = Vec::new();
        for effect in file.roles.iter().flat_map(listed).flat_map(|ability| ability.effects.clone()) {
            if !effects.contains(&effect) {
                effects.push(effect);
            }
        }
        let reacts = |reaction| file.roles.iter().any(|role| role.on_death.contains(&reaction));
        let meets_carrier = |effect: &Effect| {
            matches!(
                effect,
                Effect::Block
                    | Effect::Redirect(_)
                    | Effect::Mark(super::effect::Mark::Seems(_))
                    | Effect::Attack(Attack::Visitors)
                    | Effect::Learn(Question::Visited | Question::Visitors)
                    | Effect::Shield(Shield::Away)
            )
        };
        let has_carrier = effects.iter().any(meets_carrier)
            || reacts(Reaction::KillsAttackers)
            || file.roles.iter().any(|role| role.passives.contains(&Passive::Unstoppable));
        // A member is asked these only in a city where they could matter.
        let is_called_for = |it: &&Arc<Ability>| {
            (it.nights == Nights::AfterLoss && reacts(Reaction::SecondKill)) || (it.has(Effect::Carry) && has_carrier)
        };
        let of_team: Vec<_> = abilities.iter().filter(is_called_for).cloned().collect();

        let mut roles = Vec::new();
        for data in file.roles {
            let mut own = listed(&data);
            own.extend(of_team.iter().filter(|_| data.groups.contains(&alibi_protocol::Channel::Team)).cloned());
            let side = match data.faction {
                Faction::LONER if !data.goal.is_hostile() => NEUTRALS,
                own => factions.iter().position(|&faction| faction == own).unwrap_or_default(),
            };
            let mut role = Role::new(data, own, roles.len(), side);
            role.rises = effects.contains(&Effect::Become { who: Who::Target, role: role.id });
            roles.push(role);
        }
        let mut catalogue =
            Self { abilities, roles, factions, effects, secret_changes: Vec::new(), changes_sides: false, has_carrier };
        catalogue.secret_changes =
            catalogue.roles.iter().map(|role| catalogue.those(|next| catalogue.turns_into(role, next))).collect();
        let changes_side = |role: &Role| {
            catalogue
                .members(catalogue.secret_changes(role))
                .any(|next| (next.side, &next.groups) != (role.side, &role.groups))
        };
        catalogue.changes_sides = catalogue.roles.iter().any(changes_side);
        catalogue
    }

    fn turns_into(&self, role: &Role, next: &Role) -> bool {
        let leads_there = |change: &RoleChange| match change {
            RoleChange::Succeeds(roles) => roles.contains(&next.id),
            other => other.brings() == Some(next.id),
        };
        role.index != next.index
            && ((role.faction == Faction::TOWN && self.effects.contains(&Effect::Convert(next.id)))
                || role.changes.iter().any(leads_there)
                || (role.can(|it| it.has(Effect::Inherit)) && !next.rises))
    }

    /// The roles that this one can turn into with no news of it, other than by succession to an office.
    pub fn secret_changes(&self, role: &Role) -> RoleSet {
        self.secret_changes[role.index]
    }

    /// Whether somebody can come by this role in that way.
    pub fn is_reached_in_secret(&self, role: &Role) -> bool {
        self.secret_changes.iter().any(|roles| roles.contains(role))
    }

    /// Whether somebody can change sides, or join a group, with no news of it.
    pub fn changes_sides(&self) -> bool {
        self.changes_sides
    }

    /// Whether it can matter which member carries the kill.
    pub fn has_carrier(&self) -> bool {
        self.has_carrier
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

    /// With other odds for roles of the automatic deal. Any other role that is named stays as it is.
    #[must_use]
    pub fn with_odds(&self, odds: &[(RoleId, u32)]) -> Self {
        let mut file = self.file();
        for role in &mut file.roles {
            let given = odds.iter().find(|(id, _)| *id == role.id).map(|&(_, percent)| percent.min(100));
            role.odds = role.odds.map(|usual| given.unwrap_or(usual));
        }
        Self::linked(file)
    }

    /// With only the Citizen, these roles, and those that they can bring about. It keeps every ability.
    #[must_use]
    pub fn with_only(&self, dealt: impl IntoIterator<Item = RoleId>) -> Self {
        let (mut kept, mut waiting) = (RoleSet::EMPTY, Vec::from_iter(dealt.into_iter().chain([RoleId::CITIZEN])));
        while let Some(id) = waiting.pop() {
            let Some(role) = self.find(id).filter(|role| !kept.contains(role)) else { continue };
            kept = kept | RoleSet::of(role);
            waiting.extend(
                role.abilities()
                    .flat_map(|it| [it.new_role_for(Who::Holder), it.new_role_for(Who::Target), it.converts_to()])
                    .flatten(),
            );
            waiting.extend(role.changes.iter().filter_map(RoleChange::brings).chain(role.dealt_as));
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
        self.abilities().find(|ability| ability.is_team_kill())
    }

    /// Whether one of its roles has such an effect.
    pub fn has(&self, test: impl Fn(Effect) -> bool) -> bool {
        self.effects.iter().any(|&effect| test(effect))
    }

    /// The role of those who rise from the dead, if any can.
    pub fn risen(&self) -> Option<&Role> {
        self.roles.iter().find(|role| role.rises)
    }

    /// By [`Role::side`], but for [`NEUTRALS`].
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
