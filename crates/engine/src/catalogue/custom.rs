//! Turns the roles that a host has composed into roles of a catalogue.
//!
//! They are made of built-in abilities and traits, each of which the resolver handles in a bounded number of steps. So
//! none can loop or stall a game.

use std::borrow::Cow;

use alibi_protocol::{
    AbilityId, Channel, CustomRole, Faction, Fault, Flaw, Goal, ParamSpec, RoleId, Setup, Trait, Winner, goals_of,
    limits, modifiers,
};

use super::{
    ability::Ability,
    check::CatalogueError,
    effect::{Attack, Effect, Mark, Who},
    role::{Passive, Reaction, Role, RoleChange, RoleData},
    valid::Catalogue,
};

const PLAIN_MAFIA: RoleId = RoleId::new("mafia");
/// What files may call the Citizen and the plain mafioso.
const OTHER_NAMES: [&str; 3] = ["villager", "wolf", "werewolf"];
const CLASHES: [(Trait, Trait); 5] = [
    (Trait::SeemsMafia, Trait::SeemsTown),
    (Trait::ManyVotes, Trait::NoVote),
    (Trait::Traitor, Trait::Avenged),
    (Trait::Succession, Trait::Apprentice),
    (Trait::Succession, Trait::Announced),
];

impl Catalogue {
    /// This catalogue with a set-up's own roles and odds.
    ///
    /// # Errors
    ///
    /// As [`Self::with_custom`].
    pub fn for_setup(&self, setup: &Setup) -> Result<Cow<'_, Self>, Vec<Fault>> {
        let catalogue = self.with_custom(&setup.custom)?;
        Ok(if setup.odds.is_empty() { catalogue } else { Cow::Owned(catalogue.with_odds(&setup.odds)) })
    }

    /// This catalogue with these roles after its own.
    ///
    /// # Errors
    ///
    /// Every reason why one of them cannot work.
    pub fn with_custom(&self, custom: &[CustomRole]) -> Result<Cow<'_, Self>, Vec<Fault>> {
        if custom.is_empty() {
            return Ok(Cow::Borrowed(self));
        }
        if custom.len() > limits::CUSTOM_ROLES {
            return Err(vec![Fault::TooManyCustomRoles]);
        }
        let (mut file, mut faults) = (self.file(), Vec::new());
        for (at, role) in custom.iter().enumerate() {
            let composer = Composer { catalogue: self, role };
            let composed = composer.compose();
            let flaws = composer.flaws(&composed, &custom[..at]);
            faults.extend(flaws.into_iter().map(|flaw| Fault::CustomRole(role.id, flaw)));
            file.roles.push(composed.data);
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        // The flaws are meant to cover every check of a catalogue. This is for one that they miss.
        Self::new(file).map(Cow::Owned).map_err(|errors| {
            let id = if let Some(&CatalogueError::Role(id, _)) = errors.first() { id } else { custom[0].id };
            vec![Fault::CustomRole(id, Flaw::Unplayable)]
        })
    }

    /// A custom role as far as it goes, for its card, and every reason why it cannot work. It is in no catalogue.
    pub fn draft(&self, role: &CustomRole) -> (Role, Vec<Flaw>) {
        let composer = Composer { catalogue: self, role };
        let composed = composer.compose();
        let flaws = composer.flaws(&composed, &[]);
        (composed, flaws)
    }

    /// Every parameter and modifier that a custom role can be given, each once.
    pub fn settable(&self) -> Vec<ParamSpec> {
        let mut specs: Vec<ParamSpec> = Vec::new();
        for spec in self.composable().flat_map(Ability::params).chain(modifiers::ALL) {
            if specs.iter().all(|other| other.id != spec.id) {
                specs.push(spec);
            }
        }
        specs
    }

    /// The abilities that a custom role can be given.
    pub fn composable(&self) -> impl Iterator<Item = &Ability> {
        self.abilities().filter(|ability| !ability.is_ballot())
    }

    /// The id of a custom role that was given none: `night_nurse` for Night Nurse. Where that would lose letters, or is
    /// taken, it ends in a hash of the name.
    pub fn id_for(&self, name: &str) -> RoleId {
        let name = name.trim().to_lowercase();
        let words: Vec<String> = words_of(&name);
        let is_whole = words.iter().all(|word| word.is_ascii());
        let plain: Vec<_> = words.into_iter().filter(|word| word.is_ascii()).collect();
        let mut plain = plain.join("_");
        if !plain.starts_with(char::is_alphabetic) {
            plain.insert_str(0, "role_");
        } else if let Some(id) = RoleId::parse(&plain).filter(|&id| is_whole && !self.reserves(id)) {
            return id;
        }
        // FNV-1a, which unlike the standard hasher is the same in every release.
        let hash = name.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        plain.truncate(9);
        RoleId::new(&format!("{}_{:06x}", plain.trim_end_matches('_'), hash >> 8))
    }

    /// Whether an id stands for a built-in role, or for a winner, which a custom role's id may come to do.
    fn reserves(&self, id: RoleId) -> bool {
        let mut winners = Faction::ALL.map(Winner::from).into_iter().chain([Winner::DRAW, Winner::LOVERS]);
        self.find(id).is_some() || OTHER_NAMES.contains(&id.as_str()) || winners.any(|it| it == id.into())
    }
}

impl Role {
    /// This role as a host would compose it, under its own id and with no name. One that is never dealt, or is dealt as
    /// another, cannot be composed.
    pub fn template(&self) -> Option<CustomRole> {
        (!self.never_dealt && self.dealt_as.is_none()).then(|| CustomRole {
            id: self.id,
            picture: self.id,
            faction: self.faction,
            goal: self.goal,
            abilities: self.abilities().filter(|it| !it.is_ballot()).map(|it| it.id).collect(),
            passives: self.traits(),
            ..CustomRole::default()
        })
    }
}

/// The words of a name in small letters, without the accents of Latin script.
fn words_of(name: &str) -> Vec<String> {
    const PLAIN: [(&str, &str); 9] = [
        ("àáâãäå", "a"),
        ("ç", "c"),
        ("èéêë", "e"),
        ("ìíîï", "i"),
        ("ñ", "n"),
        ("òóôõöø", "o"),
        ("ùúûü", "u"),
        ("ß", "ss"),
        ("'’", ""),
    ];
    let plain = |c: char| PLAIN.iter().find(|(all, _)| all.contains(c)).map_or(c.to_string(), |it| it.1.to_owned());
    let name: String = name.to_lowercase().chars().map(plain).collect();
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

struct Composer<'a> {
    catalogue: &'a Catalogue,
    role: &'a CustomRole,
}

impl<'a> Composer<'a> {
    fn has(&self, wanted: Trait) -> bool {
        self.role.passives.contains(&wanted)
    }

    fn is_in_team(&self) -> bool {
        self.role.faction == Faction::MAFIA && !self.has(Trait::Traitor)
    }

    /// In the catalogue's order, and each once.
    fn abilities(&self) -> impl Iterator<Item = &'a Ability> + Clone {
        self.catalogue.abilities().filter(|it| !it.is_ballot() && self.role.abilities.contains(&it.id))
    }

    fn does(&self, effect: Effect) -> bool {
        self.abilities().any(|ability| ability.has(effect))
    }

    fn data(&self) -> RoleData {
        let CustomRole { id, faction, goal, picture, .. } = *self.role;
        let only = |flags: &[(bool, _)]| {
            flags.iter().filter(|(is_set, _)| *is_set).map(|&(_, it)| it).collect::<Vec<Passive>>()
        };
        let kill = self.catalogue.kill().filter(|_| self.is_in_team());
        let vote = (!self.has(Trait::NoVote)).then(|| self.catalogue.vote());
        let group = match faction {
            _ if self.is_in_team() => Some(Channel::Team),
            Faction::CULT => Some(Channel::Cult),
            _ => self.has(Trait::Mason).then_some(Channel::Masons),
        };
        let reactions = [
            (Trait::Succession, Reaction::Succession),
            (Trait::KillsAttackers, Reaction::KillsAttackers),
            (Trait::Avenged, Reaction::SecondKill),
        ];
        let changes = [
            self.has(Trait::Apprentice).then(|| RoleChange::Succeeds(["seer", "detective"].map(RoleId::new).into())),
            self.has(Trait::Cursed).then_some(RoleChange::WhenKilledByTeam(PLAIN_MAFIA)),
            self.has(Trait::Traitor).then_some(RoleChange::WhenTeamIsGone(PLAIN_MAFIA)),
            self.does(Effect::Mark(Mark::Idol)).then_some(RoleChange::WhenIdolDies(PLAIN_MAFIA)),
            (goal == Goal::QuarryLynched).then_some(RoleChange::WhenQuarryDies(RoleId::new("jester"))),
        ];
        RoleData {
            id,
            icon: self.catalogue.find(picture).map(|role| role.icon.clone()).unwrap_or_default(),
            faction,
            goal,
            abilities: kill.into_iter().chain(self.abilities()).chain(vote).map(|ability| ability.id).collect(),
            groups: group.into_iter().chain(self.has(Trait::Medium).then_some(Channel::Dead)).collect(),
            seems: self
                .has(Trait::SeemsMafia)
                .then_some(Faction::MAFIA)
                .or(self.has(Trait::SeemsTown).then_some(Faction::TOWN)),
            passives: only(&[
                (group.is_some() || self.has(Trait::Traitor), Passive::KnowsTeam),
                (self.has(Trait::ManyVotes), Passive::ManyVotes),
                (self.has(Trait::Armour), Passive::Armour),
                (self.has(Trait::SurvivesLynch), Passive::SurvivesLynch),
                (self.has(Trait::Announced), Passive::Announced),
                (self.has(Trait::Unseen), Passive::Unseen),
                (self.has(Trait::Unstoppable), Passive::Unstoppable),
                (self.has(Trait::OneAction), Passive::OneAction),
                (true, Passive::KeepsRole),
            ]),
            on_death: reactions.into_iter().filter(|&(it, _)| self.has(it)).map(|(_, reaction)| reaction).collect(),
            changes: changes.into_iter().flatten().collect(),
            dealt_as: None,
            custom: Some(Box::new(CustomRole { name: self.role.name.trim().to_owned(), ..self.role.clone() })),
            never_dealt: false,
            odds: None,
            suggested_from: None,
        }
    }

    fn compose(&self) -> Role {
        let data = self.data();
        let abilities = data.abilities.iter().filter_map(|&id| self.catalogue.ability(id));
        let abilities = abilities.cloned().map(Into::into).collect();
        Role::new(data, abilities, 0, 0)
    }

    fn flaws(&self, role: &Role, earlier: &[CustomRole]) -> Vec<Flaw> {
        [self.identity_flaws(earlier), self.ability_flaws(), self.trait_flaws(role), self.modifier_flaws(role)].concat()
    }

    fn identity_flaws(&self, earlier: &[CustomRole]) -> Vec<Flaw> {
        let CustomRole { id, picture, faction, goal, ref name, .. } = *self.role;
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        let is_taken = self.catalogue.reserves(id) || earlier.iter().any(|it| it.id == id);
        let is_unseen =
            |c: char| c.is_control() || matches!(c, '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_readable = name.contains(char::is_alphanumeric) && !name.contains(is_unseen);
        // The server also compares it with the names in every language pack.
        let words = words_of(name);
        let is_built_in = RoleId::parse(&words.join("_")).is_some_and(|it| self.catalogue.reserves(it));
        found([
            (is_taken || !id.as_str().starts_with(char::is_alphabetic) || !id.as_str().chars().all(is_plain), Flaw::Id),
            (!is_readable || name.chars().count() > limits::ROLE_NAME_CHARS, Flaw::Name),
            (is_built_in || earlier.iter().any(|it| words_of(&it.name) == words), Flaw::NameTaken),
            (self.catalogue.find(picture).is_none(), Flaw::Picture),
            (!Faction::ALL.contains(&faction), Flaw::Faction),
            (
                !goals_of(faction).contains(&goal) || (goal == Goal::Inherited && !self.does(Effect::Inherit)),
                Flaw::Goal,
            ),
            (
                goal == Goal::LastStanding
                    && !self.abilities().any(|it| it.kills() && !it.has(Effect::Attack(Attack::Parting))),
                Flaw::CannotKill,
            ),
            (goal == Goal::CharmAll && !self.does(Effect::Mark(Mark::Charmed)), Flaw::CannotCharm),
        ])
    }

    fn ability_flaws(&self) -> Vec<Flaw> {
        let asked = &self.role.abilities;
        let mut flaws = found([(asked.len() > limits::CUSTOM_ABILITIES, Flaw::TooManyAbilities)]);
        let unknown = asked.iter().take(limits::CUSTOM_ABILITIES).filter(|&&id| self.abilities().all(|it| it.id != id));
        flaws.extend(unknown.map(|&id| Flaw::UnknownAbility(id)));
        let with = |effect| self.catalogue.abilities().find(|it| it.has(effect)).map_or(AbilityId::new(""), |it| it.id);
        let (douse, ignite) = (Effect::Mark(Mark::Doused), Effect::Attack(Attack::Doused));
        for (at, ability) in self.abilities().enumerate() {
            let id = ability.id;
            let twin =
                self.abilities().take(at).find(|it| it.question().is_some() && it.question() == ability.question());
            flaws.extend(twin.map(|twin| Flaw::SameQuestion(twin.id, id)));
            let turns_to =
                ability.converts_to().or(ability.new_role_for(Who::Target)).and_then(|it| self.catalogue.find(it));
            let is_for_town = ability.has(Effect::Mark(Mark::Idol));
            flaws.extend(found([
                (ability.has(douse) && !self.does(ignite), Flaw::NeedsAbility(id, with(ignite))),
                (ability.has(ignite) && !self.does(douse), Flaw::NeedsAbility(id, with(douse))),
                ((ability.replaces_kill || ability.needs_true_team) && !self.is_in_team(), Flaw::OnlyForTeam(id)),
                (
                    turns_to.is_some_and(|it| it.faction != self.role.faction)
                        || (is_for_town && self.role.faction != Faction::TOWN),
                    Flaw::WrongSide(id),
                ),
            ]));
        }
        flaws
    }

    fn trait_flaws(&self, role: &Role) -> Vec<Flaw> {
        let clashes = CLASHES.into_iter().filter(|&(one, other)| self.has(one) && self.has(other));
        let mut flaws: Vec<Flaw> = clashes.map(|(one, other)| Flaw::TraitsClash(one, other)).collect();
        // Only repeats could make the list this long.
        flaws.extend(found([(self.role.passives.len() > Trait::ALL.len(), Flaw::Unplayable)]));
        for &own in Trait::ALL.iter().filter(|&&it| self.has(it)) {
            let side = match own {
                Trait::Mason | Trait::Apprentice | Trait::Cursed | Trait::Succession => Some(Faction::TOWN),
                Trait::Traitor | Trait::Avenged => Some(Faction::MAFIA),
                _ => None,
            };
            let is_idle = match own {
                Trait::Unseen | Trait::Unstoppable => !role.acts_by_night() && !self.is_in_team(),
                Trait::OneAction => self.abilities().filter(|it| it.is_own_by_night()).count() < 2,
                _ => false,
            };
            flaws.extend(found([
                (side.is_some_and(|side| side != self.role.faction), Flaw::TraitOfOtherSide(own)),
                (is_idle, Flaw::IdleTrait(own)),
            ]));
        }
        flaws
    }

    fn modifier_flaws(&self, role: &Role) -> Vec<Flaw> {
        let set = self.role.modifiers.iter().take(2 * modifiers::ALL.len());
        let flaw = |(&id, value): (_, &Option<u32>)| match role.settable().find(|spec| spec.id == id) {
            None => Some(Flaw::IdleModifier(id)),
            Some(spec) => (!value.map_or(spec.may_be_unlimited, |it| (spec.least..=spec.most).contains(&it)))
                .then_some(Flaw::ModifierOutOfRange(id)),
        };
        let own = role.modifiers(&Default::default());
        set.filter_map(flaw)
            .chain((own.odd_nights && own.even_nights).then_some(Flaw::IdleModifier(modifiers::EVEN_NIGHTS)))
            .collect()
    }
}

fn found<const N: usize>(checks: [(bool, Flaw); N]) -> Vec<Flaw> {
    checks.into_iter().filter_map(|(is_found, flaw)| is_found.then_some(flaw)).collect()
}
