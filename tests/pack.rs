//! `alibi pack`, run as a pack's author would run it.

use std::{fs, process::Command};

use tempfile::TempDir;

const PIRATES: &str = "pirates:
  lang: {description: Mutiny}
  result.night.text: {one: '%{victims} is gone', other: '%{count} are gone'}
  result.departure.text: '%{nick} rowed off'
  night.exit.nobody: [Calm, Flat calm, Dead calm]
";

/// The exit status, the output and the errors of `alibi pack` beside a file `p.yml`.
fn pack(text: &str, args: &str) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("p.yml"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_alibi"));
    let output = command.arg("pack").args(args.split(' ')).current_dir(&folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn check_lists_warnings_by_key_and_succeeds() {
    let (status, output, _) = pack(PIRATES, "check p.yml");
    assert_eq!(status, 0);
    assert!(output.starts_with("warning: result.departure.text: unknown variable %{nick}"), "{output}");
    assert!(output.ends_with("pirates: usable, listed, falls back to werewolf\n"), "{output}");
}

#[test]
fn say_fills_a_line_and_falls_back_from_a_bad_one() {
    assert_eq!(pack(PIRATES, "say p.yml result.night.text victims=A=B count=1").1, "A=B is gone\n");
    assert_eq!(pack(PIRATES, "say p.yml result.night.text count=3").1, "3 are gone\n");
    assert!(pack(PIRATES, "say p.yml result.departure.text seat=Ann").1.starts_with("Ann takes the forest road"));
}

#[test]
fn a_seed_fixes_the_variant() {
    let say = |seed| pack(PIRATES, &format!("say p.yml night.exit.nobody --seed {seed}")).1;
    let first = say(0);
    assert_eq!(say(0), first);
    assert!((1..10).any(|seed| say(seed) != first));
}

#[test]
fn bad_input_exits_2_and_names_the_place() {
    for (text, args, named) in [
        ("p:\n  a: b\n   c: d\n", "check p.yml", "p.yml:3:"),
        (PIRATES, "check gone.yml", "gone.yml: cannot be read"),
        (PIRATES, "say p.yml no.such.key", "p.yml: no.such.key:"),
        (PIRATES, "say p.yml night.exit.body Ann", "name=value"),
    ] {
        let (status, output, errors) = pack(text, args);
        assert_eq!((status, output.as_str()), (2, ""));
        assert!(errors.contains(named), "{errors}");
    }
}
