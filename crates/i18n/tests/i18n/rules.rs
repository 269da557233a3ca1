//! The shipped packs against the engine's catalogue.

use std::collections::BTreeSet;

use alibi_engine::{Catalogue, cards, results::KINDS, setups};
use alibi_i18n::commands::{ChatCommand, ParsedLine, read};
use alibi_protocol::{
    AbilityId, Category, Entry, Faction, Preset, Reveal, RoleId, Seat, Setup, Trait, Turn, Value, Winner, goals_of,
    modifiers,
};

use crate::support::*;

/// Another test holds German and Spanish to the keys of the default pack.
#[test]
fn every_part_of_the_rules_has_its_text() {
    let catalogue = Catalogue::built_in();
    let mut keys = Vec::new();
    let mut want = |group: &str, id: &str, lines: &[&str]| {
        keys.extend(lines.iter().map(|line| format!("{group}.{id}.{line}")));
    };
    let both = ["name", "about"];
    cards().iter().for_each(|card| want("role", card.id.as_str(), &both));
    catalogue.abilities().for_each(|it| want("ability", it.id.as_str(), &["name", "help", "question", "pending"]));
    catalogue.composable().for_each(|it| want("ability", it.id.as_str(), &["about"]));
    Trait::ALL.iter().for_each(|it| want("trait", it.as_str(), &both));
    Faction::ALL.into_iter().flat_map(goals_of).for_each(|it| want("goal", it.as_str(), &both));
    Category::ALL.iter().for_each(|it| want("category", &format!("{it:?}").to_lowercase(), &["name"]));
    modifiers::ALL.iter().for_each(|it| want("param", it.id.as_str(), &both));
    setups::all().iter().for_each(|it| want("setup", &it.id, &both));
    winners().iter().for_each(|it| want("team", it.as_str(), &["name", "wins"]));
    for card in SHIPPED.cards() {
        let table = table(&card.name);
        assert_eq!(Vec::from_iter(keys.iter().filter(|key| table.get(key).is_none())), [""; 0], "{}", card.name);
    }
}

fn winners() -> [Winner; 9] {
    ["town", "mafia", "cult", "lovers", "draw", "serial_killer", "arsonist", "piper", "jester"].map(Winner::new)
}

#[test]
fn every_winner_has_an_ending_of_its_own_and_a_lone_one_its_roles_name() {
    for card in SHIPPED.cards() {
        let table = table(&card.name);
        for winner in winners() {
            assert!(table.get(&format!("result.victory.team_{winner}")).is_some(), "{winner}");
            if let Some(name) = table.get(&format!("role.{winner}.name")).filter(|_| winner != Winner::MAFIA) {
                assert_eq!(table.get(&format!("team.{winner}.name")), Some(name), "{}", card.name);
            }
        }
    }
}

/// The values of a field that a sentence has to tell apart.
fn values(blank: &Value, optional: bool) -> Vec<Value> {
    let role = RoleId::new("seer");
    let mut values = match blank {
        Value::Flag(_) => vec![Value::Flag(false), Value::Flag(true)],
        Value::Seat(_) => vec![ANN, BOB],
        Value::Seats(_) => vec![seats(&[2, 3]), seats(&[1, 2])],
        Value::Role(_) => vec![Value::Role(Some(role)), Value::Role(Some(RoleId::new("mayor")))],
        Value::Team(_) => Faction::ALL.map(|team| Value::Team(Some(team))).into(),
        Value::Counts(_) => vec![Value::Counts(vec![(Seat(0), 2)])],
        Value::Roles(_) => vec![Value::Roles(vec![(Seat(0), role)])],
    };
    values.extend(optional.then(|| blank.clone()));
    values
}

#[test]
fn every_pack_tells_every_field_of_every_result() {
    let options = Setup::from(Preset::Mafia).options;
    let options = [Reveal::None, Reveal::Team, Reveal::Role].map(|reveal| alibi_protocol::Options {
        reveal,
        night_reveal: reveal,
        ..options
    });
    let shapes = KINDS.iter().flat_map(|kind| options.iter().map(|options| kind.shape(options)));
    let shapes: Vec<_> = shapes.filter(|shape| shape.kind.as_str() != "victory").collect();
    for card in SHIPPED.cards() {
        let table = table(&card.name);
        for shape in &shapes {
            let kind = shape.kind;
            assert!(table.get(&format!("result.{kind}.name")).is_some(), "{kind}");
            let first = shape.fields.iter().map(|field| (field.name, values(&field.blank, false).remove(0)));
            let base = Entry { turn: Turn(1), kind, fields: first.collect() };
            let tell = |entry: &Entry| {
                let line = translator(&table).entry(entry).to_string();
                assert!(!line.starts_with("result.") && !line.contains('…'), "{}: {line}", card.name);
                line
            };
            tell(&base);
            for field in &shape.fields {
                assert!(table.get(&format!("result.{kind}.field.{}", field.name)).is_some(), "{kind} {}", field.name);
                let values = values(&field.blank, field.optional);
                let with = |value: &Value| {
                    let mut entry = base.clone();
                    entry.fields.insert(field.name, value.clone());
                    tell(&entry)
                };
                let told: BTreeSet<_> = values.iter().map(with).collect();
                assert_eq!(told.len(), values.len(), "{}: {told:#?}", card.name);
            }
        }
    }
}

fn act(ability: &str) -> ParsedLine {
    ParsedLine::Command(ChatCommand::Act { ability: AbilityId::new(ability), target: "Ann".to_owned() })
}

#[test]
fn every_ability_is_typed_by_its_id_and_by_a_word_of_each_language() {
    for ability in Catalogue::built_in().abilities().map(|ability| ability.id) {
        for language in READERS {
            assert_eq!(read(&format!("!{ability} Ann"), &table(language)), act(ability.as_str()), "{language}");
        }
        for language in ["de", "es"] {
            let word = table(language).get(&format!("command.{ability}")).map(str::to_owned);
            assert!(word.is_some_and(|word| word != ability.as_str()), "{language} has no word for {ability}");
        }
    }
}

#[test]
fn a_pack_keeps_a_word_that_a_later_ability_has_for_its_id() {
    // The abilities up to `inspect` are as old as the format.
    let ids = Catalogue::built_in().abilities().map(|ability| ability.id);
    for id in ids.skip_while(|id| id.as_str() != "inspect").skip(1) {
        let ours = pack(&format!("command.shoot: {id}"));
        let twgbots = pack(&format!("vigilante.command: {id}"));
        for mine in [ours, twgbots] {
            assert_eq!(warned(&mine), [""; 0], "{id}");
            assert_eq!(read(&format!("!{id} Ann"), &mine.table), act("shoot"));
            let spare = mine.table.get(&format!("command.{id}")).unwrap();
            assert_eq!(read(&format!("!{spare} Ann"), &mine.table), act(id.as_str()));
        }
    }
}
