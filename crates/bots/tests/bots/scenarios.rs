use std::{collections::BTreeSet, fs, path::PathBuf};

use alibi_bots::scenario::Scenario;
use proptest::{prelude::*, sample::Index};

use crate::{random_inputs::seeded, support::words};

fn files() -> Vec<PathBuf> {
    let list = |path: PathBuf| match fs::read_dir(&path) {
        Ok(folder) => folder.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![path],
    };
    let mut files: Vec<_> =
        list(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios").into()).into_iter().flat_map(list).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == "yml" || it == "yaml"));
    files.sort();
    files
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
            let surprise = run.unexpected_refusals.first().map(|step| format!(" step {step} was refused"));
            Some(format!("{name}:{} (seed {seed})", surprise.or(run.failures.first().cloned())?))
        }));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_role_is_played_both_truly_and_as_a_cover() {
    let all: String = files().iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let truly = ["as: ", "assume: ", "seal: "].iter().fold(all.clone(), |text, key| text.replace(key, ""));
    let cards = alibi_engine::cards();
    for card in &cards {
        let id = card.id;
        let seated = ["\n", ",", "}"].iter().any(|end| truly.contains(&format!(": {id}{end}")));
        assert!(seated, "no scenario has a seat like `ann: {id}`");
        assert!(
            all.contains(&format!("as: {id}, do:")),
            "no scenario has a step like `{{seat: bob, as: {id}, do: ...}}`"
        );
    }
    for ability in cards.iter().flat_map(|card| &card.abilities).collect::<BTreeSet<_>>() {
        let uses = || all.lines().filter(|line| line.contains(&format!("do: {ability}")) && !line.contains("refused"));
        assert!(uses().any(|line| !line.contains("as:")), "no scenario has `do: {ability}` without `as`");
        assert!(uses().any(|line| line.contains("as:")), "no scenario has `do: {ability}` with `as`");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_scenario_comes_to_the_same_end_however_its_file_is_saved(
        file: Index,
        (start, end, comma) in ("\u{feff}?(---\n|# A note\n\n)?", "\n|\r\n|\r| \r\n|\n\n", ", |,  "),
        wide: bool,
    ) {
        let text = fs::read_to_string(file.get(&files())).unwrap();
        let saved = text.replace(", ", &comma);
        let saved = format!("{start}{}", saved.replace('\n', &end));
        let marked = format!("\u{feff}{}", saved.trim_start_matches('\u{feff}'));
        let bytes = if wide { marked.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { saved.into_bytes() };
        let outcome = |bytes: &[u8]| Scenario::parse("try.yml", bytes, &words()).map(|scenario| scenario.run(0).json());
        prop_assert_eq!(outcome(&bytes), Ok(outcome(text.as_bytes()).unwrap()));
    }

    #[test]
    fn a_damaged_scenario_is_refused_by_name_or_runs(
        (file, at, cut) in (any::<Index>(), any::<Index>(), 0..12_usize),
        junk in "([\\[\\]{}:,&*\"' \n\té-]|[0-9]{1,12}|dawn|null|ann){0,3}",
    ) {
        let mut bytes = fs::read(file.get(&files())).unwrap();
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + cut), junk.bytes());
        match Scenario::parse("try.yml", &bytes, &words()) {
            Ok(scenario) => prop_assert!(scenario.run(0).json()["feeds"].is_object()),
            Err(error) => prop_assert!(error.to_string().starts_with("try.yml:"), "{error}"),
        }
    }
}
