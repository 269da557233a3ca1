use alibi_bots::scenario::Scenario;
use proptest::prelude::*;
use serde_json::json;

use crate::{
    random_inputs::seeded,
    support::{scenario, words},
};

const SEATS: &str = "seats: {ann: doctor, bob: mafia, cy: citizen, di: citizen}\n";

fn error_of(text: &str) -> String {
    Scenario::parse("try.yml", text.as_bytes(), &words()).err().expect("it is refused").to_string()
}

#[test]
fn json_gives_the_truth_the_refusals_and_every_feed() {
    let steps = "options: {first_phase: night}
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: ann, do: protect, target: ann}
  - {seat: ann, do: protect, target: di}
  - dawn";
    let json = scenario(&format!("{SEATS}{steps}")).run(0).json();
    assert_eq!(json["phase"], "day");
    assert_eq!(json["winner"], json!(null));
    assert_eq!(json["winners"], json!([]));
    assert_eq!(json["alive"], json!(["ann", "bob", "cy", "di"]));
    assert_eq!(json["roles"]["ann"], "doctor");
    assert_eq!(json["refused"], json!([2]));
    let night = json!({"kind": "night", "day": 1, "victims": []});
    let saved = json!({"kind": "protection", "day": 1, "target": "di", "saved": true});
    assert_eq!(json["feeds"]["ann"]["doctor"], json!([night, saved]));
    assert_eq!(json["feeds"]["ann"]["citizen"], json!([night]));
    assert_eq!(json["feeds"]["bob"]["mafia"], json!([{"kind": "team", "day": 1, "members": ["bob"]}, night]));
}

#[test]
fn json_names_a_lone_winner_by_role_and_lists_the_winning_seats() {
    let text = "seats: {ann: serial_killer, bob: citizen, cy: citizen}\nsteps: [{seat: bob, do: resign}]";
    let json = scenario(text).run(0).json();
    assert_eq!((&json["winner"], &json["winners"]), (&json!("serial_killer"), &json!(["ann"])));
}

#[test]
fn with_covers_off_json_has_the_present_role_only() {
    let json = scenario(&format!("rules: werewolf\n{SEATS}")).run(0).json();
    assert_eq!(json["feeds"]["ann"], json!({"doctor": []}));
}

#[test]
fn a_dupes_feed_is_under_detective_and_its_answers_are_sometimes_wrong_but_never_change() {
    let ask = "{seat: ann, do: investigate, target: cy}, dawn";
    let file = scenario(&format!("{}steps: [{ask}, {ask}]", SEATS.replace("doctor", "dupe")));
    let answer = |seed| {
        let json = file.run(seed).json();
        assert_eq!((&json["roles"]["ann"], &json["feeds"]["ann"]["dupe"]), (&json!("dupe"), &json!(null)));
        let feed = json["feeds"]["ann"]["detective"].as_array().unwrap();
        let answers: Vec<_> = feed.iter().filter_map(|result| result["mafia"].as_bool()).collect();
        assert_eq!(answers, [answers[0]; 2]);
        answers[0]
    };
    let wrong = (0..60).filter(|&seed| answer(seed)).count();
    assert!((10..=30).contains(&wrong), "one in three of the others is mafia, but {wrong} of 60 answers say so");
}

#[test]
fn json_names_two_targets_and_is_taken_after_the_time_to_aim() {
    let text = "live: true
seats: {ann: comparer, bob: mafia, cy: hunter, di: watcher, ed: citizen, flo: citizen}
steps: [{seat: ann, do: compare, target: [cy, bob]}, {seat: di, do: watch, target: cy},
  {seat: bob, do: kill, target: cy}, dawn, {seat: cy, do: aim, target: ed}]";
    let json = scenario(text).run(0).json();
    assert_eq!((&json["phase"], &json["alive"]), (&json!("day"), &json!(["ann", "bob", "di", "flo"])));
    let has = |seat: &str, role: &str, result| json["feeds"][seat][role].as_array().unwrap().contains(&result);
    assert!(has("ann", "comparer", json!({"kind": "comparison", "day": 2, "targets": ["bob", "cy"], "same": false})));
    assert!(has("di", "watcher", json!({"kind": "watching", "day": 2, "target": "cy", "visitors": ["ann", "bob"]})));
}

#[test]
fn an_expectation_that_fails_names_its_line_and_what_was_found() {
    for (step, found) in [
        ("{expect: {dead: [cy]}}", r#"expected dead ["cy"], found []"#),
        ("{expect: {winner: town}}", r#"expected winner "town", found null"#),
        ("{expect: {winner: serial_killer}}", r#"expected winner "serial_killer", found null"#),
        ("{expect: {winners: [bob]}}", r#"expected winners ["bob"], found []"#),
        ("{seat: bob, word: plum, shows: {role: doctor}}", r#"expected role "doctor", found "citizen""#),
        ("{expect: {roles: {cy: mafia}}}", r#"expected cy to be "mafia", found "citizen""#),
        ("{seat: ann, sees: {kind: night}}", r#"found {"kind":"night"} 0 times in []"#),
        ("{seat: bob, sees: {kind: team, members: [cy]}}", r#"the team list is ["bob"]"#),
        ("{seat: ann, shows: {pending: {vote: cy}}}", r#"expected pending vote ["cy"], found null"#),
        ("{expect: {stage: runoff}}", r#"expected stage "runoff", found "open""#),
        ("{expect: {lovers: [cy, di]}}", r#"expected lovers ["cy","di"], found []"#),
        ("{seat: ann, word: plum, shows: {lover: cy}}", r#"expected lover "cy", found null"#),
        ("{seat: ann, word: plum, shows: {groups: [team]}}", r#"expected groups ["team"], found []"#),
        ("{seat: bob, word: plum, shows: {hears: [team]}}", r#"expected hears ["team"], found []"#),
        ("{seat: ann, shows: {speaks: false}}", "expected speaks false, found true"),
        ("{seat: ann, shows: {about: {vote: cy}}}", r#"expected vote to be about "cy", found null"#),
        ("{seat: ann, do: vote, target: cy, refused: true}", "expected a refusal, but it was accepted"),
        ("{seat: ann, do: protect, target: ann, refused: game_over}", "it was refused as not_yourself"),
    ] {
        assert_eq!(scenario(&format!("{SEATS}steps:\n  - {step}")).run(0).failures, [format!("3: step 1: {found}")]);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let roles: Vec<_> = alibi_engine::cards().iter().map(|card| card.id.to_string()).collect();
    let no_such_role =
        format!("try.yml:1:14: seat `ann`: unknown role `dentist`; expected one of {}", roles.join(", "));
    for (text, expected) in [
        ("seats: {ann: dentist}", no_such_role.as_str()),
        ("seats: {a: mafia, b: mafia, c: citizen, d: citizen}", "try.yml:1:8: seats: 2 mafia against 2 others"),
        ("seats: {ann: mafia, Ann: citizen}", "seat `Ann`: that name is seated twice"),
        ("seats: {a: {role: doctor, use: 1}}", "unknown doctor parameter `use`; expected one of uses"),
        ("rules: chess\nseats: {}", "try.yml:1:8: rules: unknown rules `chess`"),
        (
            "options: {ties: coin}\nseats: {}",
            "options: `ties`: unknown value `coin`, expected one of `nobody`, `random`, `runoff`",
        ),
        ("options: {cover_votes: half}\nseats: {}", "`cover_votes`: unknown value `half`, expected `count` or `void`"),
        ("rules: mafia", "seats"),
        ("options: {first_kill: soon}\nseats: {}", "`first_kill`: expected the number of a night, or never"),
        ("seats: {a: {role: doctor, only_on: pets}}", "unknown faction `pets`; expected one of town, mafia, cult"),
        ("seats: {a: {role: citizen, weak: true}}", "unknown citizen parameter `weak`; expected one of linked"),
    ] {
        assert!(error_of(text).contains(expected), "{}", error_of(text));
    }
    for (line, expected) in [
        ("live: sometimes", "try.yml:2:7: live: expected true or false"),
        ("undealt: [tracker]", "any role can be undealt with `composition: hidden`"),
        ("undealt: [cultist]", "a cultist is never dealt"),
        ("quarries: {ann: cy}", "try.yml:2:17: quarries: ann is no Executioner"),
        ("custom: [{name: Spy, abilities: [fly]}]", "try.yml:2:10: custom role 1: `abilities`: unknown ability `fly`"),
        ("custom: [{name: Spy}, {name: Torch, abilities: [douse]}]", "try.yml:2:23: custom role 2: "),
    ] {
        let found = error_of(&format!("{SEATS}{line}"));
        assert!(found.contains(expected), "{found}");
    }
    let found = error_of("seats: {a: executioner, b: mafia, c: citizen}\nquarries: {a: b}");
    assert!(found.contains("b is not of the town"), "{found}");
    for (step, expected) in [
        ("{seat: zed, do: abstain}", "try.yml:4:5: step 2: `seat`: unknown seat `zed`"),
        ("{seat: ann, do: vote}", "`vote` needs a `target`"),
        ("{seat: ann, do: abstain, targt: cy}", "`targt` does not belong here"),
        ("{seat: ann, do: alibi}", "`do: alibi` is gone, because the game now keeps every role on every phone"),
        ("{expect: {winner: loner}}", "of town, mafia, cult, serial_killer, arsonist, jester, piper, lovers, draw"),
        (
            "{expect: {stage: appeal}}",
            "unknown stage `appeal`; expected one of open, runoff, defence, verdict, news, talk, last_words",
        ),
        ("fire", "the dying get time to aim only with a Hunter and `live: true`"),
        ("{seat: ann, do: close}", "`word` is missing"),
        ("{wait: soon}", "expected a length of time"),
        ("window", "this city has no Witch"),
        ("noon", "unknown step"),
    ] {
        let found = error_of(&format!("{SEATS}steps:\n  - dusk\n  - {step}"));
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn a_scenario_of_too_many_steps_is_refused() {
    let steps = "  - dawn\n".repeat(10_001);
    assert!(error_of(&format!("{SEATS}steps:\n{steps}")).contains("step 10001: a scenario has at most 10000 steps"));
}

#[test]
fn a_file_reads_the_same_as_people_type_and_save_it() {
    let clean = "options: {first_phase: night, self_votes: false}\nseats: {no: terrorist, y: citizen, 7: citizen}\n\
        steps:\n  - {seat: no, do: bomb, target: 7}\n  - {wait: 300}\n  - dawn\n";
    let typed = "\u{feff}rules: Mafia\r\noptions: {First-Phase: Night, self votes: off}\r\n\
        seats: {no: Terrorist, y: Villager , 7: CITIZEN}\r\nsteps:\r\n  - {Seat: NO, do: Bomb, target: '7'}\r\n  \
        - {wait: 5 min}\r\n  - Dawn\r\n";
    let json = scenario(clean).run(3).json();
    assert_eq!(json["alive"], json!(["y"]));
    assert_eq!(scenario(typed).run(3).json(), json);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_jumble_of_a_scenarios_words_panics(steps in prop::collection::vec(prop::collection::vec(
        ("seat|as|do|target|cancel|forge|delete|wait|sees|shows|remove|word|sealed", "ann|bob|mafia|zombie|vote|save|alibi|close|-1|9999d|\\[cy, cy\\]|null|\\{kind: (tally|team|night|shot), day: [0-9]{1,11}\\}"),
        0..4,
    ), 0..3)) {
        let step = |pairs: &Vec<(String, String)>| pairs.iter().map(|(k, v)| format!(", {k}: {v}")).collect::<String>();
        let steps: String = steps.iter().map(|pairs| format!("  - {{seat: ann{}}}\n", step(pairs))).collect();
        match Scenario::parse("try.yml", format!("{SEATS}steps:\n  - dusk\n{steps}").as_bytes(), &words()) {
            Ok(scenario) => prop_assert!(scenario.run(0).json()["feeds"].is_object()),
            Err(error) => prop_assert!(error.place.is_some(), "{error}"),
        }
    }
}
