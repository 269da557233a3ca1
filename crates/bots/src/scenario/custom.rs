//! The file of custom roles, which `docs/workshop.md` describes.
//!
//! Reading checks only that every word is known. Whether a role can work is for `Catalogue::with_custom` to say.

use std::collections::BTreeMap;

use alibi_engine::Catalogue;
use alibi_i18n::{file::FileError, yaml};
use alibi_protocol::{
    AbilityId, CustomRole, Faction, Goal, ParamId, Params, RoleId, Trait, Unit, goals_of, limits, modifiers,
};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use serde_saphyr::Spanned;

use super::{
    map_reader::MapReader,
    values::{self, ErrorText, keyword},
};

const KEYS: [&str; 8] = ["name", "id", "picture", "faction", "goal", "abilities", "passives", "modifiers"];

type Entry = Spanned<BTreeMap<String, Spanned<Json>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    roles: Vec<Entry>,
}

/// Reads a list of roles under `roles:`, a bare list, or a single role. `name` is the file's, for errors.
pub fn read_custom_roles(name: &str, bytes: &[u8]) -> Result<Vec<CustomRole>, FileError> {
    let entries: Vec<Entry> = match yaml::parse::<Json>(name, bytes)? {
        Json::Array(_) => yaml::parse(name, bytes)?,
        Json::Object(keys) if keys.contains_key("roles") => yaml::parse::<File>(name, bytes)?.roles,
        Json::Object(_) => vec![yaml::parse(name, bytes)?],
        _ => Vec::new(),
    };
    if entries.is_empty() {
        return Err(FileError::new(name, "the file holds no role; expected a list under `roles:`"));
    }
    let read = |(index, entry): (usize, &Entry)| {
        let locate = |error: ErrorText| {
            let is_meant = |key: &str| error.starts_with(&format!("`{}`", keyword(key)));
            let value = entry.value.iter().find(|(key, _)| is_meant(key));
            let place = value.map_or(entry.referenced, |(_, value)| value.referenced);
            let cause = format!("role {}: {error}", index + 1);
            FileError { place: Some((place.line(), place.column())), ..FileError::new(name, cause) }
        };
        if index == limits::CUSTOM_ROLES {
            return Err(locate(format!("a file holds at most {} roles", limits::CUSTOM_ROLES)));
        }
        let keys = entry.value.iter().map(|(key, value)| (key.clone(), value.value.clone()));
        custom_role(&Json::Object(keys.collect())).map_err(locate)
    };
    entries.iter().enumerate().map(read).collect()
}

/// One role. An error that is about one key starts with that key.
pub(super) fn custom_role(value: &Json) -> Result<CustomRole, ErrorText> {
    let mut typed = value.as_object().into_iter().flatten().map(|(key, _)| keyword(key));
    if let Some(stray) = typed.find(|key| !KEYS.contains(&key.as_str())) {
        return Err(format!("`{stray}` does not belong here; expected one of {}", KEYS.join(", ")));
    }
    let mut keys = MapReader::of(value)?;
    let name = keys.read("name", values::text)?.ok_or("`name` is missing")?;
    let id = keys.read("id", id)?.unwrap_or_else(|| Catalogue::built_in().id_for(&name));
    let faction = keys.read("faction", values::faction)?.unwrap_or(Faction::TOWN);
    let goal = match (keys.read("goal", goal)?, goals_of(faction)) {
        (Some(goal), _) | (None, &[goal]) => goal,
        (None, goals) => {
            let known: Vec<_> = goals.iter().map(|goal| goal.as_str()).collect();
            return Err(format!("a {faction} needs a `goal`: one of {}", known.join(", ")));
        }
    };
    let abilities = keys.read("abilities", |list| each(list, ability))?.unwrap_or_default();
    let passives = keys.read("passives", |list| each(list, passive))?.unwrap_or_default();
    let modifiers = keys.read("modifiers", set_modifiers)?.unwrap_or_default();
    let picture = keys.read("picture", picture)?.unwrap_or_else(|| usual_picture(faction, &abilities));
    keys.done()?;
    Ok(CustomRole { id, name, picture, faction, goal, abilities, passives, modifiers })
}

/// A list, or words with commas between them. What is repeated counts once.
fn each<T: PartialEq>(list: &Json, read: impl Fn(&str) -> Result<T, ErrorText>) -> Result<Vec<T>, ErrorText> {
    let mut all = Vec::new();
    for value in values::listed(list) {
        for word in values::text(value)?.split(',').map(keyword).filter(|word| !word.is_empty()) {
            let one = read(&word)?;
            if !all.contains(&one) {
                all.push(one);
            }
        }
    }
    Ok(all)
}

fn named<T: Copy>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Result<T, ErrorText> {
    let known: Vec<T> = known.into_iter().collect();
    let found = known.iter().copied().find(|&one| name(one) == word);
    found.ok_or_else(|| values::unknown(what, word, known.into_iter().map(name)))
}

fn id(value: &Json) -> Result<RoleId, ErrorText> {
    RoleId::parse(&values::word(value)?).ok_or_else(|| format!("an id is at most 16 ASCII characters, found {value}"))
}

fn picture(value: &Json) -> Result<RoleId, ErrorText> {
    let known = Catalogue::built_in().roles().iter().map(|role| role.id);
    named("picture", &values::word(value)?, known, |id| id.to_string())
}

/// That of a role with its first ability, or else of its faction.
fn usual_picture(faction: Faction, abilities: &[AbilityId]) -> RoleId {
    let roles = Catalogue::built_in().roles();
    let alike = abilities.first().and_then(|&first| roles.iter().find(|role| role.ability(first).is_some()));
    alike.or_else(|| roles.iter().find(|role| role.faction == faction)).map_or(RoleId::CITIZEN, |role| role.id)
}

fn goal(value: &Json) -> Result<Goal, ErrorText> {
    let known = [Faction::TOWN, Faction::MAFIA, Faction::LONER].into_iter().flat_map(goals_of).copied();
    named("goal", &values::word(value)?, known, |goal| goal.as_str().to_owned())
}

fn ability(word: &str) -> Result<AbilityId, ErrorText> {
    let catalogue = Catalogue::built_in();
    if catalogue.abilities().any(|ability| ability.is_ballot() && ability.id.as_str() == word) {
        return Err(format!("leave out `{word}`, which follows from the faction and the passives"));
    }
    named("ability", word, catalogue.composable().map(|ability| ability.id), |id| id.to_string())
}

fn passive(word: &str) -> Result<Trait, ErrorText> {
    let word = if word == "armor" { "armour" } else { word };
    named("passive", word, Trait::ALL.iter().copied(), |it| it.as_str().to_owned())
}

/// A map, or a list in which a bare word switches a modifier on.
fn set_modifiers(value: &Json) -> Result<Params, ErrorText> {
    let mut set = Params::new();
    for part in values::listed(value) {
        let pairs = match part {
            Json::Object(_) => MapReader::of(part)?.rest(),
            words => each(words, |word| Ok((word.to_owned(), Json::Bool(true))))?,
        };
        for (key, value) in pairs {
            let spec = named("modifier", &key, Catalogue::built_in().settable(), |spec| spec.id.to_string())?;
            let amount = values::param(spec.unit, &value).map_err(|error| format!("`{key}`: {error}"))?;
            if !is_off(spec.id, amount) {
                set.insert(spec.id, amount);
            }
        }
    }
    Ok(set)
}

fn is_off(id: ParamId, amount: Option<u32>) -> bool {
    amount == Some(0) && modifiers::ALL.iter().any(|spec| spec.id == id)
}

/// A file that [`read_custom_roles`] reads as these roles.
pub fn write_custom_roles(roles: &[CustomRole]) -> String {
    let entries = roles.iter().map(|role| format!("  - {}\n", custom_role_lines(role).join("\n    ")));
    entries.fold("roles:\n".to_owned(), |text, entry| text + &entry)
}

/// One `key: value` a line, without indentation. With commas between them and braces around, they are a map too.
pub(super) fn custom_role_lines(role: &CustomRole) -> Vec<String> {
    let list = |key: &str, [open, close]: [char; 2], items: Vec<String>| {
        (!items.is_empty()).then(|| format!("{key}: {open}{}{close}", items.join(", ")))
    };
    let set = role.modifiers.iter().filter(|&(&id, &amount)| !is_off(id, amount));
    let lines = [
        // A JSON string is a YAML string too.
        Some(format!("name: {}", json!(role.name))),
        (role.id != Catalogue::built_in().id_for(&role.name)).then(|| format!("id: {}", json!(role.id))),
        Some(format!("picture: {}", role.picture)),
        Some(format!("faction: {}", role.faction)),
        Some(format!("goal: {}", role.goal.as_str())),
        list("abilities", ['[', ']'], role.abilities.iter().map(ToString::to_string).collect()),
        list("passives", ['[', ']'], role.passives.iter().map(|it| it.as_str().to_owned()).collect()),
        list("modifiers", ['{', '}'], set.map(|(&id, &amount)| format!("{id}: {}", written(id, amount))).collect()),
    ];
    lines.into_iter().flatten().collect()
}

fn written(id: ParamId, amount: Option<u32>) -> String {
    values::print_param(
        Catalogue::built_in().settable().iter().find(|spec| spec.id == id).map_or(Unit::Count, |spec| spec.unit),
        amount,
    )
}
