//! `alibi schedule`, run as a script would run it.

use std::process::Command;

/// The exit status, the output and the errors.
fn schedule(flags: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_alibi")).arg("schedule").args(flags.split(' ')).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn it_prints_the_boundaries_across_a_weekend_and_a_change_of_clocks() {
    let flags = "--zone Europe/Zagreb --cycle 9am-20:00 --days Mon-Fri --from 2027-03-26T00:00:00Z --count 3";
    let lines = "dawn 2027-03-26T08:00:00Z  Fri 09:00 CET
dusk 2027-03-26T19:00:00Z  Fri 20:00 CET
dawn 2027-03-29T07:00:00Z  Mon 09:00 CEST
";
    assert_eq!(schedule(flags), (0, lines.to_owned(), String::new()));
}

#[test]
fn bad_input_is_one_line_with_the_flag_and_the_cause() {
    for (flags, flag, cause) in [
        ("--zone Europe/Zagrev --cycle 9-17", "--zone", "Europe/Zagrev"),
        ("--zone UTC --cycle 9-25:00", "--cycle", "25:00"),
        ("--zone UTC --cycle 9-17 --cycle 16-20", "--cycle", "runs into"),
        ("--zone UTC --cycle 9-17 --days mon-fry", "--days", "fry"),
        ("--zone UTC --cycle 9-17 --off 2027-02-30", "--off", "2027-02-30"),
        ("--zone UTC --cycle 9-17 --from soon", "--from", "soon"),
    ] {
        let (status, out, errors) = schedule(flags);
        assert_eq!((status, out.as_str(), errors.lines().count()), (2, "", 1), "{flags}");
        assert!(errors.starts_with(flag) && errors.contains(cause), "{errors}");
    }
}
