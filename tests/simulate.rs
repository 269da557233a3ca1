//! `alibi simulate`, run as a script would run it.

use std::process::Command;

use serde_json::Value;

/// The exit status, the output and the errors.
fn simulate(flags: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_alibi")).arg("simulate").args(flags.split(' ')).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn json(flags: &str) -> Value {
    let (status, output, errors) = simulate(&format!("{flags} --json"));
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_seed_gives_one_answer_on_any_number_of_threads() {
    let flags = "--rules mafia --roles citizen=5,mafia=1 --option first_phase=day --games 1000";
    let answer = json(&format!("{flags} --seed 3 --threads 1"));
    assert_eq!(answer, json(&format!("{flags} --seed 3 --threads 3")));
    assert_ne!(answer, json(&format!("{flags} --seed 4")));
    let [town, mafia] = ["town_wins", "mafia_wins"].map(|key| answer[key].as_u64().unwrap());
    assert!(answer["games"] == 1000 && town + mafia == 1000 && town.abs_diff(375) < 50, "{answer}");
}

#[test]
fn a_count_is_read_as_people_type_it() {
    for typed in ["1,000", "1.000", "1_000", "1\u{a0}000", "1K"] {
        assert_eq!(json(&format!("--players 4 --games {typed}"))["games"], 1000, "{typed}");
    }
}

#[test]
fn players_alone_uses_the_automatic_deal() {
    let dealt = &json("--rules werewolf --players 6 --games 1000")["dealt"];
    assert_eq!(dealt["mafia"], 1000);
    assert!(dealt["seer"].as_u64().unwrap().abs_diff(300) < 50, "{dealt}");
}

#[test]
fn the_table_has_an_interval_for_each_team() {
    let (status, output, _) = simulate("--rules Werewolf --roles Seer,Wolf:1 --players 6 --bots SMART --games 20");
    assert_eq!((status, output.matches("% to ").count()), (0, 2), "{output}");
}

#[test]
fn a_lone_killers_wins_and_draws_are_counted_beside_the_teams() {
    let flags = "--roles citizen=3,mafia,serial_killer --games 500";
    let answer = json(flags);
    let wins = ["town", "mafia", "serial_killer", "draw"].map(|winner| answer["wins"][winner].as_u64().unwrap());
    assert_eq!(wins.iter().sum::<u64>(), 500);
    assert!(answer["town_wins"] == wins[0] && answer["mafia_wins"] == wins[1], "{answer}");
    let (_, table, _) = simulate(flags);
    for (row, games) in ["Town wins", "Mafia wins", "Serial killer wins", "Draws"].into_iter().zip(wins) {
        let count = table.lines().find_map(|line| line.strip_prefix(row)?.split_whitespace().next());
        assert_eq!(count, Some(games.to_string().as_str()), "{table}");
    }
}

#[test]
fn a_named_setup_is_played_at_its_own_head_count_or_scaled() {
    let town_wins = |flags: &str| json(&format!("--setup lovers --games 2000{flags}"))["town_wins"].as_u64().unwrap();
    assert!(town_wins("").abs_diff(1200) < 70);
    assert_eq!(town_wins(""), town_wins(" --players 6"));
    assert!(town_wins(" --players 8") > town_wins("") + 100);
    assert!(town_wins(" --option first_kill=1") < town_wins("") - 300);
}

#[test]
fn every_setup_that_is_listed_can_be_simulated() {
    let listed = |flags: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_alibi")).arg("setups").args(flags).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let (table, lines) = (listed(&[]), listed(&["--json"]));
    assert!(table.contains("7 players (7 to 15): doctor, detective, mafia=2, citizen=3"), "{table}");
    assert_eq!((table.lines().count(), lines.lines().count()), (11, 11));
    for (row, line) in table.lines().zip(lines.lines()) {
        let id = row.split(' ').next().unwrap();
        assert_eq!(serde_json::from_str::<Value>(line).unwrap()["id"], id);
        assert_eq!(json(&format!("--setup {id} --games 5 --bots smart"))["games"], 5);
    }
}

#[test]
fn a_custom_role_from_a_file_is_dealt_and_can_win() {
    let file = format!("{}/simulated-roles.yml", env!("CARGO_TARGET_TMPDIR"));
    let role = "{id: reaper, name: Reaper, picture: jester, faction: loner, goal: last_standing, abilities: [stab]}";
    std::fs::write(&file, format!("roles:\n  - {role}\n")).unwrap();
    let answer = json(&format!("--custom {file} --roles citizen=4,reaper --bots smart --games 100"));
    assert!(answer["dealt"]["reaper"] == 100 && answer["wins"]["reaper"].as_u64() > Some(20), "{answer}");
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (flags, cause) in [
        ("--roles citizen=5,wizard=1", "wizard"),
        ("--roles citizen=five,mafia=1", "five"),
        ("--roles citizen=4000000000", "200"),
        ("--roles citizen=2,mafia=2", "--roles"),
        ("--roles citizen=7,mafia=2 --players 5", "--players"),
        ("--players 18446744073709551615", "200"),
        ("--players 9 --rules chess", "chess"),
        ("--players 9 --option ties=maybe", "ties"),
        ("--players 9 --option ballots=open --option cover_votes=void", "ballots"),
        ("--players 9 --games 0", "--games"),
        ("--players 9 --games 1,5", "a whole number"),
        ("--players 9 --games 0.500", "a whole number"),
        ("--players 9 --games 99999999999999999k", "a whole number"),
        ("--games 5", "--roles"),
        ("--setup matrix7", "matrix6"),
        ("--setup matrix6 --players 8", "9 to 17"),
        ("--setup matrix6 --roles mafia", "--roles"),
        ("--roles citizen=4,mafia --custom no-such-file.yml", "no-such-file.yml"),
    ] {
        let (status, output, errors) = simulate(flags);
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{flags}: {status} {errors}");
    }
}
