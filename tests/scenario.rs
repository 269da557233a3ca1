//! `alibi scenario`, run as a role's author would run it.

use std::{fs, process::Command};

use serde_json::Value;
use tempfile::TempDir;

const LYNCH: &str = "seats: {ann: citizen, bob: mafia, cy: citizen}
steps:
  - {seat: ann, do: vote, target: bob}
  - dusk
";

const ROLES: &str = "roles:\n  - {name: Night Owl, faction: mafia, abilities: [watch]}\n";

/// The exit status, the output and the errors of `alibi scenario s.yml`.
fn scenario(text: &str, flags: &[&str]) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("s.yml"), text).unwrap();
    fs::write(folder.path().join("roles.yml"), ROLES).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_alibi"));
    let output = command.args(["scenario", "s.yml"]).args(flags).current_dir(&folder).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn json_has_one_line_for_each_run() {
    let (status, output, _) = scenario(LYNCH, &["--json", "--runs", "3"]);
    assert_eq!((status, output.lines().count()), (0, 3));
    for line in output.lines() {
        let run: Value = serde_json::from_str(line).unwrap();
        assert_eq!((&run["phase"], &run["winner"]), (&"over".into(), &"town".into()));
    }
}

#[test]
fn a_file_of_custom_roles_lets_a_scenario_seat_them_and_tell_their_names() {
    let text = format!("options: {{reveal: role}}\n{}", LYNCH.replace("mafia", "night_owl"));
    let (status, output, errors) = scenario(&text, &["--custom", "roles.yml"]);
    assert!(status == 0 && output.contains("Night Owl"), "{output}{errors}");
    let (status, _, errors) = scenario(&text, &[]);
    assert!(status == 2 && errors.contains("unknown role `night_owl`"), "{errors}");
    let (status, _, errors) = scenario(&text, &["--custom", "missing.yml"]);
    assert!(status == 2 && errors.contains("missing.yml"), "{errors}");
}

#[test]
fn a_failed_expectation_exits_with_1() {
    let (status, _, errors) = scenario(&format!("{LYNCH}  - {{expect: {{winner: mafia}}}}\n"), &[]);
    assert_eq!(status, 1);
    assert!(errors.starts_with("s.yml:5") && errors.contains("winner"), "{errors}");
}

#[test]
fn a_bad_file_exits_with_2_and_names_the_place_and_the_cause() {
    let (status, output, errors) = scenario(&LYNCH.replace("target: bob", "target: zed"), &[]);
    assert_eq!((status, output.as_str(), errors.lines().count()), (2, "", 1));
    assert!(errors.contains("s.yml:3") && errors.contains("zed"), "{errors}");
}
