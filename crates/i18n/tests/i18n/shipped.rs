//! The packs in `lang/`, against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use alibi_i18n::{PackLibrary, StringTable, is_interface, stem, variables};
use alibi_protocol::{Faction, Preset, Value, Winner};

use crate::support::*;

const NARRATION: [&str; 11] =
    ["ability", "category", "goal", "list", "param", "proof", "result", "role", "setup", "team", "trait"];

/// Each key, with the variables that it uses.
fn keys(table: &StringTable) -> BTreeMap<String, BTreeSet<String>> {
    let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
    for (key, variants) in table.under("") {
        // Each language has the terms that its grammar needs.
        if key.starts_with("term.") {
            continue;
        }
        let names = variants.iter().flat_map(|line| variables(line));
        keys.entry(stem(key).to_owned()).or_default().extend(names.map(str::to_owned));
    }
    keys
}

/// Every string in the product's code that looks like a key. One that is built by `format!` keeps its braces.
fn keys_in_code() -> BTreeSet<String> {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let sources = crates.chain([root()]).flat_map(|folder| files(&folder.join("src"), "rs"));
    // The loader names TWGbot's keys, and keys that a pack may add.
    let sources: Vec<_> = sources.filter(|(path, _)| !path.replace('\\', "/").contains("i18n/src/load")).collect();
    let is_key = |text: &&str| {
        let (group, rest) = text.split_once('.').unwrap_or_default();
        let plain = rest.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "._{}".contains(c));
        (is_interface(text) || NARRATION.contains(&group)) && plain && !rest.is_empty() && !rest.ends_with('.')
    };
    sources.iter().flat_map(|(_, text)| text.split('"')).filter(is_key).map(str::to_owned).collect()
}

fn fits(pattern: &str, key: &str) -> bool {
    let Some((before, rest)) = pattern.split_once('{') else { return pattern == key };
    let after = rest.split_once('}').unwrap().1;
    key.strip_prefix(before).is_some_and(|key| (1..=key.len()).any(|at| fits(after, &key[at..])))
}

#[test]
fn every_pack_loads_with_no_warning() {
    assert_eq!(SHIPPED.faults(), []);
    let names: Vec<_> = SHIPPED.cards().into_iter().map(|card| card.name).collect();
    assert_eq!(
        names,
        ["default", "starship", "werewolf", "de", "de-starship", "de-werwolf", "es", "es-lobo", "es-starship"]
    );
    for name in names {
        assert_eq!(SHIPPED.pack(&name).unwrap().warnings, [], "{name}");
    }
}

#[test]
fn every_key_in_the_code_is_in_the_default_pack() {
    let (used, known) = (keys_in_code(), keys(&table("default")));
    assert!(used.contains("refusal.game_over") && used.contains("ui.language"), "the scan finds nothing");
    // Narration under a key that is built is optional, or is checked against the rulebook.
    let required = used.iter().filter(|key| is_interface(key) || !key.contains('{'));
    let missing: Vec<_> = required.filter(|used| !known.keys().any(|key| fits(used, key))).collect();
    assert!(missing.is_empty(), "not in lang/default: {missing:#?}");
}

#[test]
fn every_interface_key_in_the_default_pack_is_in_the_code() {
    let (used, mut known) = (keys_in_code(), keys(&table("default")));
    known.retain(|key, _| is_interface(key) && !used.iter().any(|used| fits(used, key)));
    assert!(known.is_empty(), "no code uses: {:#?}", known.keys());
}

#[test]
fn spanish_and_german_have_every_line_with_the_same_variables() {
    let english = keys(&table("default"));
    for language in ["es", "de"] {
        // Loaded as the default, a pack has nothing to fall back on.
        let files = files(&root().join("lang").join(language), "yml");
        let texts: Vec<_> =
            files.iter().map(|(_, text)| text.replacen(&format!("\n{language}:\n"), "\ndefault:\n", 1)).collect();
        let files: Vec<_> = texts.iter().map(|text| (language, text.as_str())).collect();
        let own = keys(&PackLibrary::new(&files, None).table_or_default("default"));
        let wrong: Vec<_> = english.iter().filter(|&(key, names)| own.get(key) != Some(names)).collect();
        assert!(wrong.is_empty(), "lang/{language} lacks these, or has other variables in them: {wrong:#?}");
        assert!(SHIPPED.pack(language).unwrap().card.unwrap().description.contains(match language {
            "es" => "modelo de IA",
            _ => "KI-Modell",
        }));
    }
}

#[test]
fn no_theme_speaks_of_the_mafia_or_its_city() {
    for name in ["werewolf", "starship", "es-lobo", "de-werwolf", "es-starship", "de-starship"] {
        let table = table(name);
        let says_mafia = |line: &String| {
            let line = line.replace("%{mafia}", "").replace("%{town}", "").to_lowercase();
            let plain = ["mafi", "city", "town", "resident", "stadt", "einwohner", "ciudad", "pueblo", "habitante"];
            plain.iter().any(|word| line.contains(word))
        };
        let is_told = |key: &str| !is_interface(key) && !key.starts_with("term.") && !key.starts_with("mail.");
        let lines = table.under("").filter(|(key, variants)| is_told(key) && variants.iter().any(says_mafia));
        assert_eq!(lines.map(|(key, _)| key).collect::<Vec<_>>(), [""; 0], "{name}");
    }
}

#[test]
fn no_two_roles_of_a_pack_have_one_name() {
    for card in SHIPPED.cards() {
        let table = table(&card.name);
        let names: Vec<_> = table.under("role.").filter(|(key, _)| key.ends_with(".name")).map(|it| it.1).collect();
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{}: {names:?}", card.name);
    }
}

#[test]
fn every_pack_tells_each_faction_each_winner_and_each_outcome_of_tracking_apart() {
    let team = |team| ("team", Value::Team(team));
    let factions = [None, Some(Faction::TOWN), Some(Faction::MAFIA), Some(Faction::LONER)];
    let winners = [Winner::TOWN, Winner::MAFIA, Winner::new("serial_killer"), Winner::DRAW];
    let tracking = |visited| entry("tracking", &[("target", ANN), ("visited", seats(visited))]);
    let mut entries = vec![tracking(&[1]), tracking(&[]), entry("no_result", &[]), entry("victory", &[])];
    entries.extend(factions.map(|faction| entry("lynch", &[("victim", BOB), team(faction)])));
    entries.extend(winners.map(|winner| entry("victory", &[team(Some(winner.as_faction()))])));
    for card in SHIPPED.cards() {
        let table = table(&card.name);
        let told: BTreeSet<_> = entries.iter().map(|entry| translator(&table).entry(entry).to_string()).collect();
        assert_eq!(told.len(), entries.len(), "{}: {told:#?}", card.name);
        assert!(told.iter().all(|line| !line.starts_with("result.") && !line.contains('…')), "{told:#?}");
    }
    let english = table("default");
    let told = entries[..3].iter().map(|entry| translator(&english).entry(entry).to_string());
    assert_eq!(
        Vec::from_iter(told),
        ["Ann visited Bob.", "Ann went nowhere.", "Something got in your way, and you got no result."]
    );
}

#[test]
fn a_new_city_gets_its_presets_pack_in_its_founders_language() {
    let folder = folder(&[("fr.yml", "fr: {lang: {description: x, language: fr, interface: Français}}")]);
    let library = library(Some(folder.path()));
    let packs = |preset| ["default", "es", "de", "fr", "gone"].map(|own| library.pack_for(preset, own));
    assert_eq!(packs(Preset::Mafia), ["default", "es", "de", "fr", "default"]);
    assert_eq!(packs(Preset::Werewolf), ["werewolf", "es-lobo", "de-werwolf", "fr", "werewolf"]);
}

#[test]
fn the_interface_follows_the_browser_until_a_player_picks() {
    for (picked, accepted, pack) in [
        (None, "de-AT,de;q=0.9,en;q=0.8", "de"),
        (None, "fr, en;q=0.5, ES-419 ; q=0.7", "es"),
        (None, "de;q=0, *", "default"),
        (None, ";;,q=,de;q=NaN", "default"),
        (Some("es"), "de", "es"),
        (Some("werewolf"), "de", "de"),
    ] {
        assert_eq!(SHIPPED.interface_for(picked, accepted).name, pack, "{picked:?} {accepted}");
    }
}
