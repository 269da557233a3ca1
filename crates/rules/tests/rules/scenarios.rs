use std::{collections::BTreeSet, fs, path::PathBuf};

use alibi_rules::scenario::Scenario;

use crate::table::words;

fn files() -> Vec<PathBuf> {
    let list = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    list(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios").into()).flat_map(list).collect()
}

#[test]
fn every_scenario_holds_under_twenty_seeds() {
    let (words, mut failures) = (words(), Vec::new());
    for file in files() {
        let (name, text) = (file.display().to_string(), fs::read_to_string(&file).unwrap());
        assert!(
            ["expect:", "sees:", "shows:", "refused:"].iter().any(|key| text.contains(key)),
            "{name} expects nothing"
        );
        let scenario = Scenario::parse(&name, text.as_bytes(), &words).unwrap_or_else(|error| panic!("{error}"));
        failures.extend((0..20).find_map(|seed| {
            let run = scenario.run(seed);
            let surprise = run.surprises.first().map(|step| format!(" step {step} was refused"));
            Some(format!("{name}:{} (seed {seed})", surprise.or(run.failures.first().cloned())?))
        }));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_role_is_played_both_truly_and_as_a_cover() {
    let all: String = files().iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let cards = alibi_rules::cards();
    for card in &cards {
        assert!(all.contains(&format!(": {}\n", card.id)) || all.contains(&format!(": {}}}", card.id)), "{}", card.id);
        assert!(all.contains(&format!("as: {}, do:", card.id)), "nobody pretends to be {}", card.id);
    }
    for ability in cards.iter().flat_map(|card| &card.abilities).collect::<BTreeSet<_>>() {
        let uses = || all.lines().filter(|line| line.contains(&format!("do: {ability}")) && !line.contains("refused"));
        assert!(uses().any(|line| !line.contains("as:")), "nobody truly uses {ability}");
        assert!(uses().any(|line| line.contains("as:")), "nobody pretends to {ability}");
    }
}
