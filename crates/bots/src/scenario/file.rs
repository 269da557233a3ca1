//! Reading a scenario file. Every error names its line.

use std::fmt;

use alibi_engine::{Catalogue, GameConfig};
use alibi_i18n::{StringTable, Translator, file::FileError, yaml};
use alibi_protocol::{Deal, Fault, Options, Preset, RoleId, Seat, Setup, Slot, Unit, limits};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value as Json;
use serde_saphyr::Spanned;

use super::{
    map_reader::MapReader,
    names::SeatNames,
    step::ScenarioStep,
    values::{self, ErrorText, keyword},
};

pub(super) const MOST_STEPS: usize = 10_000;

pub struct Scenario {
    pub about: Option<String>,
    pub(super) config: GameConfig,
    pub(super) names: SeatNames,
    pub(super) seats: Vec<Slot>,
    pub(super) immune: Option<Vec<Seat>>,
    /// Each with the line on which it stands.
    pub(super) steps: Vec<(u64, ScenarioStep)>,
}

type SpannedJson = Spanned<Json>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    about: Option<String>,
    rules: Option<SpannedJson>,
    options: Option<InOrder>,
    seats: Spanned<InOrder>,
    undealt: Option<SpannedJson>,
    immune: Option<SpannedJson>,
    steps: Option<Vec<SpannedJson>>,
}

/// A map that keeps the order of the file.
struct InOrder(Vec<(String, SpannedJson)>);

impl<'de> Deserialize<'de> for InOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for InOrder {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("names, each with a value")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

impl Scenario {
    /// `words` is the pack in which an impossible deal is explained.
    pub fn parse(name: &str, bytes: &[u8], words: &StringTable) -> Result<Self, FileError> {
        let file: File = yaml::parse(name, bytes)?;
        let at = |place: serde_saphyr::Location, part: &str| {
            let (place, part) = (Some((place.line(), place.column())), part.to_owned());
            move |error: ErrorText| FileError { place, ..FileError::new(name, format!("{part}: {error}")) }
        };

        let mut setup = Setup::from(match &file.rules {
            Some(rules) => values::preset(&rules.value).map_err(at(rules.referenced, "rules"))?,
            None => Preset::Mafia,
        });
        for (key, value) in file.options.iter().flat_map(|options| &options.0) {
            setup.options = with_option(setup.options, key, &value.value).map_err(at(value.referenced, "options"))?;
        }
        setup.options.fewest_players = limits::FEWEST_PLAYERS as u16;

        let (mut names, mut seats) = (SeatNames(Vec::new()), Vec::new());
        for (name, role) in file.seats.value.0.iter().take(limits::SEATS + 1) {
            let locate = at(role.referenced, &format!("seat `{name}`"));
            if names.seat(&name.as_str().into()).is_ok() {
                return Err(locate("that name is seated twice".to_owned()));
            }
            seats.push(slot(&role.value).map_err(locate)?);
            names.0.push(name.trim().to_owned());
        }
        setup.deal = Deal::List(seats.clone());
        let undealt = file.undealt.map(|roles| undealt(&roles.value, &seats).map_err(at(roles.referenced, "undealt")));
        let undealt = undealt.transpose()?.unwrap_or_default();
        let config = GameConfig::with_undealt(Catalogue::built_in(), &setup, seats.len(), &undealt);
        let config = config.map_err(|faults: Vec<Fault>| {
            let reasons = faults.into_iter().map(|fault| Translator::plain(words).say(&fault.into()).to_string());
            at(file.seats.referenced, "seats")(reasons.collect::<Vec<_>>().join(" "))
        })?;

        let immune = file.immune.map(|list| names.seats(&list.value).map_err(at(list.referenced, "immune")));
        let mut steps = Vec::new();
        for (index, step) in file.steps.iter().flatten().enumerate() {
            let locate = at(step.referenced, &format!("step {}", index + 1));
            if index == MOST_STEPS {
                return Err(locate(format!("a scenario has at most {MOST_STEPS} steps")));
            }
            let read = ScenarioStep::read(&step.value, &names, &config.rulebook).map_err(locate)?;
            steps.push((step.referenced.line(), read));
        }
        Ok(Self { about: file.about, config, immune: immune.transpose()?, names, seats, steps })
    }
}

fn undealt(value: &Json, seats: &[Slot]) -> Result<Vec<RoleId>, ErrorText> {
    let role = |value| match values::role(value)? {
        role if Catalogue::built_in().role(role).odds.is_none() => {
            Err(format!("the automatic deal never holds a {role}"))
        }
        role if seats.iter().any(|slot| slot.role == role) => Err(format!("a {role} is seated")),
        role => Ok(role),
    };
    let mut roles = values::listed(value).iter().map(role).collect::<Result<Vec<_>, _>>()?;
    roles.sort_by_key(|&role| Catalogue::built_in().rank(role));
    roles.dedup();
    Ok(roles)
}

pub(super) fn with_option(options: Options, key: &str, value: &Json) -> Result<Options, ErrorText> {
    let key = keyword(key);
    let Ok(Json::Object(mut all)) = serde_json::to_value(options) else { return Ok(options) };
    let value = match all.get(&key) {
        None => return Err(values::unknown("option", &key, all.keys())),
        Some(Json::Bool(_)) => values::flag(value).map(Json::from),
        Some(Json::Number(_)) => values::number(value).map(Json::from),
        Some(_) => values::word(value).map(Json::from),
    };
    let locate = |error: ErrorText| format!("`{key}`: {error}");
    all.insert(key.clone(), value.map_err(locate)?);
    serde_json::from_value(all.into()).map_err(|error| locate(error.to_string().replace("variant", "value")))
}

fn slot(value: &Json) -> Result<Slot, ErrorText> {
    if !value.is_object() {
        return values::role(value).map(Slot::from);
    }
    let mut keys = MapReader::of(value)?;
    let mut slot = Slot::from(values::role(&keys.need("role")?)?);
    let role = Catalogue::built_in().role(slot.role);
    for spec in &role.params {
        let read = |value: &Json| match spec.unit {
            Unit::Count => values::amount(value),
            Unit::Seconds => values::seconds(value).map(Some),
        };
        slot.params.extend(keys.read(spec.id.as_str(), read)?.map(|value| (spec.id, value)));
    }
    match keys.rest().first() {
        Some((key, _)) => {
            Err(values::unknown(&format!("{} parameter", role.id), key, role.params.iter().map(|spec| spec.id)))
        }
        None => Ok(slot),
    }
}
