//! The set-ups that the marathon plays.

use alibi_engine::{Catalogue, GameConfig, catalogue::Role, deal, setups};
use alibi_protocol::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    catalogues::any_catalogue,
    options::{any_options, with_any_procedure},
    random::{GameRng, one},
};

/// Where a game's roles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    BuiltIn,
    Named,
    /// Some are composed at random, as a host could in the workshop.
    Composed,
    /// All are drawn from the engine's effects, as a new entry in `roles.json` could be.
    Invented,
}

impl Source {
    pub fn of(game: u64) -> Self {
        match game % 10 {
            0 => Self::Named,
            3 | 7 => Self::Composed,
            9 => Self::Invented,
            _ => Self::BuiltIn,
        }
    }
}

/// Draws until it has a set-up that a host could start.
pub fn any_city(rng: &mut GameRng, source: Source) -> (Setup, GameConfig) {
    let invented = (source == Source::Invented).then(|| any_catalogue(rng));
    let catalogue = invented.as_ref().unwrap_or(Catalogue::built_in());
    loop {
        let (setup, players) = if source == Source::Named { named(rng) } else { unnamed(rng, catalogue, source) };
        if let Ok(config) = GameConfig::new(catalogue, &setup, players) {
            return (setup, if rng.random_ratio(1, 4) { config.without_time_to_aim() } else { config });
        }
    }
}

fn named(rng: &mut GameRng) -> (Setup, usize) {
    let NamedSetup { mut setup, most_players, .. } = one(rng, &setups::all());
    let fewest = usize::from(setup.options.fewest_players);
    let most = if rng.random_ratio(1, 20) { most_players } else { most_players.min(fewest + 4) };
    if rng.random_ratio(1, 3) {
        setup.options.covers = rng.random();
        setup.options = with_any_procedure(rng, setup.options);
    }
    (setup, rng.random_range(fewest..=most))
}

fn unnamed(rng: &mut GameRng, catalogue: &Catalogue, source: Source) -> (Setup, usize) {
    let covers = rng.random();
    let mut setup = Setup::from(Preset::Mafia);
    (setup.day_seconds, setup.night_seconds) = (one(rng, &[20, 300, 40_000]), one(rng, &[20, 120, 40_000]));
    setup.options = any_options(rng, covers);
    setup.options = with_any_procedure(rng, setup.options);
    setup.options.night_talk = rng.random();
    if source == Source::Composed {
        setup.custom = (0..rng.random_range(1..=4)).map(|nth| any_custom_role(rng, nth)).collect();
    }
    let catalogue = catalogue.with_custom(&setup.custom).expect("each was accepted alone");
    let players = if rng.random_ratio(1, 200) { rng.random_range(15..=50) } else { rng.random_range(3..=14) };
    let roles: Vec<&Role> =
        catalogue.roles().iter().filter(|role| !role.never_dealt && (covers || !role.needs_covers())).collect();
    let hostile = rng.random_range(1..=players / 3);
    let slot = |seat, rng: &mut GameRng| {
        let mut fitting: Vec<&Role> = roles.iter().copied().filter(|it| it.is_hostile() == (seat < hostile)).collect();
        if fitting.iter().any(|role| role.custom.is_some()) && rng.random() {
            fitting.retain(|role| role.custom.is_some());
        }
        if seat >= hostile && rng.random_bool(0.3) {
            return RoleId::CITIZEN.into();
        }
        let role = one(rng, &fitting);
        Slot { role: role.id, params: any_params(rng, role, 0.03) }
    };
    setup.deal = match rng.random_range(0..if source == Source::BuiltIn { 20 } else { 18 }) {
        0..=3 => {
            let seats = (0..players).map(|seat| slot(seat, rng)).collect();
            Deal::Drawn(any_recipe(rng, &catalogue, seats, covers))
        }
        18 => Deal::Suggested,
        19 => Deal::Automatic(roles.iter().filter(|it| it.odds.is_some() && rng.random()).map(|it| it.id).collect()),
        _ => Deal::List((0..players).map(|seat| slot(seat, rng)).collect()),
    };
    (setup, players)
}

/// Some of a role's own parameters, and each modifier that applies to it with this chance.
fn any_params(rng: &mut GameRng, role: &Role, modifier_chance: f64) -> Params {
    let set = |spec: ParamSpec| {
        let is_own = role.params.contains(&spec);
        let value = (spec.least + u32::from(!is_own) + rng.random_range(0..3)).min(spec.most);
        let value = Some(value).filter(|_| !spec.may_be_unlimited || rng.random());
        rng.random_bool(if is_own { 0.3 } else { modifier_chance }).then_some((spec.id, value))
    };
    role.settable().filter_map(set).collect()
}

/// Leaves some of these seats to draws, and perhaps the last to one of two lists.
fn any_recipe(rng: &mut GameRng, catalogue: &Catalogue, mut seats: Vec<Slot>, covers: bool) -> Recipe {
    let mut recipe = Recipe::default();
    if rng.random() {
        let other = one(rng, &seats);
        recipe.lists = vec![Vec::from_iter(seats.pop()), vec![other]];
    }
    for slot in seats {
        let role = catalogue.role(slot.role);
        let any = Draw::Any { faction: role.faction, category: rng.random_bool(0.8).then(|| role.category()) };
        let alike = deal::candidates(catalogue, &any, covers);
        match rng.random_range(0..6) {
            0 if alike.contains(&role.id) => recipe.draws.push(any),
            1 if alike.contains(&role.id) => recipe.draws.push(Draw::Roles(vec![role.id, one(rng, &alike)])),
            _ => recipe.slots.push(slot),
        }
    }
    recipe
}

/// Draws until the workshop would accept it.
fn any_custom_role(rng: &mut GameRng, nth: usize) -> CustomRole {
    let built_in = Catalogue::built_in();
    let abilities: Vec<AbilityId> = built_in.composable().map(|ability| ability.id).collect();
    let faction = one(rng, &[&Faction::ALL[..], &[Faction::TOWN, Faction::TOWN, Faction::MAFIA]].concat());
    let goal = one(rng, goals_of(faction));
    loop {
        let (ability_count, trait_count) = (rng.random_range(0..=limits::CUSTOM_ABILITIES), rng.random_range(0..=2));
        let mut role = CustomRole {
            id: RoleId::new(&format!("made{nth}")),
            name: format!("Made {nth}"),
            picture: RoleId::CITIZEN,
            faction,
            goal,
            abilities: abilities.sample(rng, ability_count).copied().collect(),
            passives: Trait::ALL.sample(rng, trait_count).copied().collect(),
            modifiers: Params::new(),
        };
        // Neither of these works alone, and they would hardly ever be drawn together.
        let fire = ["douse", "ignite"].map(AbilityId::new);
        if role.abilities.iter().any(|ability| fire.contains(ability)) {
            role.abilities.retain(|ability| !fire.contains(ability));
            role.abilities.extend(fire);
        }
        let Ok(catalogue) = built_in.with_custom(std::slice::from_ref(&role)) else { continue };
        role.modifiers = any_params(rng, catalogue.role(role.id), 0.08);
        if built_in.with_custom(std::slice::from_ref(&role)).is_ok() {
            return role;
        }
    }
}
