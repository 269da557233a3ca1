//! The single values of a scenario file, read as people type them.

use alibi_engine::{Catalogue, catalogue::Ability};
use alibi_protocol::{Channel, Faction, Goal, Preset, RoleId, Unit, Winner};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

/// What is wrong with a part of a file, for a role author to read.
pub(super) type ErrorText = String;

/// One value stands for a list of one.
pub(super) fn listed(value: &Json) -> &[Json] {
    match value {
        Json::Array(values) => values,
        Json::Null => &[],
        one => std::slice::from_ref(one),
    }
}

pub(super) fn text(value: &Json) -> Result<String, ErrorText> {
    match value {
        Json::String(text) => Ok(text.trim().to_owned()),
        Json::Number(_) | Json::Bool(_) => Ok(value.to_string()),
        other => Err(format!("expected a word, found {other}")),
    }
}

/// `First-Phase` and `first phase` are `first_phase`.
pub(super) fn keyword(text: &str) -> String {
    text.trim().to_lowercase().replace([' ', '-'], "_")
}

pub(super) fn word(value: &Json) -> Result<String, ErrorText> {
    text(value).map(|text| keyword(&text))
}

pub(super) fn flag(value: &Json) -> Result<bool, ErrorText> {
    match word(value)?.as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        other => Err(format!("expected true or false, found `{other}`")),
    }
}

pub(super) fn number(value: &Json) -> Result<u32, ErrorText> {
    text(value)?.parse().map_err(|_| format!("expected a whole number of 0 or more, found {value}"))
}

/// A number, or `unlimited`.
pub(super) fn amount(value: &Json) -> Result<Option<u32>, ErrorText> {
    if word(value)? == "unlimited" { Ok(None) } else { number(value).map(Some) }
}

/// Such as `90`, `5m`, `5 min` or `1h 30m`.
pub(super) fn seconds(value: &Json) -> Result<u32, ErrorText> {
    let typed = text(value)?.to_lowercase().replace(' ', "");
    let mut rest = typed.as_str();
    let mut total = || {
        let mut total: u32 = 0;
        loop {
            let (digits, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let (unit, tail) = tail.split_at(tail.find(|c: char| c.is_ascii_digit()).unwrap_or(tail.len()));
            let unit = match unit {
                "" | "s" | "sec" | "secs" | "second" | "seconds" => 1,
                "m" | "min" | "mins" | "minute" | "minutes" => 60,
                "h" | "hr" | "hrs" | "hour" | "hours" => 3600,
                "d" | "day" | "days" => 86_400,
                _ => return None,
            };
            total = total.checked_add(digits.parse::<u32>().ok()?.checked_mul(unit)?)?;
            rest = tail;
            if rest.is_empty() {
                return Some(total);
            }
        }
    };
    total().ok_or_else(|| format!("expected a length of time such as 30s, 5m or 2h, found {value}"))
}

/// A variant of an enum, of which `known` are the names.
pub(super) fn one_of<T: DeserializeOwned>(what: &str, known: &[&str], value: &Json) -> Result<T, ErrorText> {
    let word = word(value)?;
    serde_json::from_value(word.as_str().into()).map_err(|_| unknown(what, &word, known))
}

/// Every way in which a game can be decided.
fn winners(catalogue: &Catalogue) -> Vec<Winner> {
    let wins_alone = |goal| matches!(goal, Goal::LastStanding | Goal::CharmAll | Goal::Lynched);
    let factions = catalogue.factions().iter().filter(|&&it| it != Faction::LONER).map(|&faction| faction.into());
    let loners = catalogue.roles().iter().filter(|role| wins_alone(role.goal)).map(|role| role.id.into());
    factions.chain(loners).chain([Winner::LOVERS, Winner::DRAW]).collect()
}

pub(super) fn winner(catalogue: &Catalogue, value: &Json) -> Result<Winner, ErrorText> {
    let (word, known) = (word(value)?, winners(catalogue));
    known.iter().copied().find(|winner| winner.as_str() == word).ok_or_else(|| unknown("winner", &word, known))
}

/// The `team` of a result: a faction in a lynch, and the winner in a victory.
pub(super) fn team(catalogue: &Catalogue, value: &Json) -> Result<Faction, ErrorText> {
    let word = word(value)?;
    let known: Vec<_> = winners(catalogue).into_iter().map(Winner::as_faction).chain([Faction::LONER]).collect();
    known.iter().copied().find(|team| team.as_str() == word).ok_or_else(|| unknown("team", &word, known))
}

pub(super) fn faction(value: &Json) -> Result<Faction, ErrorText> {
    let word = word(value)?;
    let id = match word.as_str() {
        "village" => "town",
        "wolves" | "werewolves" => "mafia",
        "neutral" => "loner",
        id => id,
    };
    Faction::ALL.into_iter().find(|it| it.as_str() == id).ok_or_else(|| unknown("faction", &word, Faction::ALL))
}

/// The value of a parameter or a modifier. `None` is unlimited.
pub(super) fn param(unit: Unit, value: &Json) -> Result<Option<u32>, ErrorText> {
    match unit {
        Unit::Count => amount(value),
        Unit::Seconds => seconds(value).map(Some),
        Unit::Flag if *value == 0 || *value == 1 => amount(value),
        Unit::Flag => flag(value).map(|is_on| Some(is_on.into())),
        Unit::Faction if word(value)? == "any" => Ok(Some(0)),
        Unit::Faction => faction(value).map(|one| (1..).zip(Faction::ALL).find(|it| it.1 == one).map(|it| it.0)),
    }
}

/// What [`param`] reads as this amount.
pub(super) fn print_param(unit: Unit, amount: Option<u32>) -> String {
    let Some(amount) = amount else { return "unlimited".to_owned() };
    match unit {
        Unit::Count => amount.to_string(),
        Unit::Seconds => format!("{amount}s"),
        Unit::Flag => (amount > 0).to_string(),
        Unit::Faction => (1..).zip(Faction::ALL).find(|it| it.0 == amount).map_or("any".into(), |it| it.1.to_string()),
    }
}

/// A list of hidden chats, in a fixed order.
pub(super) fn chats(list: &Json) -> Result<Vec<Channel>, ErrorText> {
    let chat = |value| one_of("chat", &["team", "dead", "masons", "lovers", "cult"], value);
    let mut chats: Vec<Channel> = listed(list).iter().map(chat).collect::<Result<_, _>>()?;
    chats.sort();
    Ok(chats)
}

pub(super) fn preset(value: &Json) -> Result<Preset, ErrorText> {
    one_of("rules", &["mafia", "werewolf"], value)
}

pub(super) fn role(catalogue: &Catalogue, value: &Json) -> Result<RoleId, ErrorText> {
    let word = word(value)?;
    let known = catalogue.roles().iter().map(|role| role.id);
    let id = match word.as_str() {
        // A custom role may have taken one of the other names.
        id if known.clone().any(|role| role.as_str() == id) => id,
        "villager" => "citizen",
        "wolf" | "werewolf" => "mafia",
        id => id,
    };
    known.clone().find(|role| role.as_str() == id).ok_or_else(|| unknown("role", &word, known))
}

pub(super) fn ability(value: &Json) -> Result<&'static Ability, ErrorText> {
    let word = word(value)?;
    let known = Catalogue::built_in().abilities();
    let found = known.clone().find(|ability| ability.id.as_str() == word);
    found.ok_or_else(|| unknown("action", &word, known.map(|ability| ability.id)))
}

pub(super) fn unknown(what: &str, typed: &str, known: impl IntoIterator<Item = impl ToString>) -> ErrorText {
    let known: Vec<String> = known.into_iter().map(|one| one.to_string()).collect();
    match known.as_slice() {
        [] => format!("unknown {what} `{typed}`"),
        known => format!("unknown {what} `{typed}`; expected one of {}", known.join(", ")),
    }
}
