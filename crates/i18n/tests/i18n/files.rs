//! Files as people save them, and the folder that they drop them into.

use std::collections::BTreeMap;
use std::fs;

use alibi_i18n::file::MOST_BYTES;
use alibi_i18n::yaml::{self, MOST_DEPTH};
use proptest::prelude::*;

use crate::support::*;

const SEER: &str =
    "mine:\n  lang:\n    description: Mine\n  role:\n    seer:\n      name: >\n        Señora\n        👁\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_usual_encoding_and_line_ending_reads_alike() {
    let crlf = SEER.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    for bytes in [
        SEER.into(),
        format!("---\n{SEER}...\n").into(),
        SEER.replace('\n', "\r").into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(try_pack(bytes).unwrap().table.get("role.seer.name"), Some("Señora 👁"));
    }
}

#[test]
fn a_file_that_would_need_a_guess_is_refused_with_its_place_and_cause() {
    let cases: [(Vec<u8>, &str); 7] = [
        (utf16(SEER, u16::to_le_bytes), "pack.yml:1:2: this is not UTF-8 text; save the file as UTF-8"),
        (utf16(SEER, u16::to_be_bytes), "pack.yml:1:1: this is not UTF-8 text; save the file as UTF-8"),
        (SEER.replace("  ", "\t").into(), "pack.yml:2:2: tab"),
        (format!("```yaml\n{SEER}```").into(), "pack.yml:1:1: unexpected character: ``"),
        (SEER.replace(' ', "\u{a0}").into(), "pack.yml:2:1: this is a no-break space"),
        (SEER.replace(": M", ":\u{a0}M").into(), "pack.yml:3:17: this is a no-break space"),
        ("mine:\r  a:\r    -\u{a0}b".into(), "pack.yml:3:6: this is a no-break space"),
    ];
    let errors = cases.map(|(bytes, start)| (try_pack(bytes).unwrap_err(), start));
    assert!(errors.iter().all(|(error, start)| error.starts_with(start)), "{errors:#?}");
}

#[test]
fn a_no_break_space_inside_a_line_is_kept() {
    let pack = pack("role.seer.name: Oui\u{a0}:\u{a0}non -\u{a0}si");
    assert_eq!(pack.table.get("role.seer.name"), Some("Oui\u{a0}:\u{a0}non -\u{a0}si"));
}

#[test]
fn a_broken_file_names_its_line() {
    let cases: [(&[u8], &str); 4] = [
        (b"mine:\n  a: b\n   c: d\n", "pack.yml:3:"),
        (b"mine:\n  a: b\n  c: *nothing\n", "pack.yml:3:"),
        (b"mine:\n  a: Se\xf1ora\n", "pack.yml:2:8: this is not UTF-8"),
        (b"", "pack.yml:1:1: a pack starts with its name"),
    ];
    for (bytes, start) in cases {
        let error = try_pack(bytes).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_repeated_key_in_a_pack_is_a_warning_and_the_last_counts() {
    for (keys, repeated) in [
        ("role.seer.name: Ear\nrole.seer.name: Eye", "role.seer.name"),
        ("role: {seer: {name: Ear}}\nrole.seer.name: Eye", "role.seer.name"),
        ("role: {witch: {name: Hag}}\nrole: {seer: {name: Eye}}", "role"),
    ] {
        let pack = pack(keys);
        assert_eq!(warned(&pack), [repeated]);
        assert_eq!(["role.seer.name", "role.witch.name"].map(|key| pack.table.get(key).unwrap()), ["Eye", "Witch"]);
    }
    let twice = try_pack(format!("mine: {{role.witch.name: Hag}}\n{SEER}")).unwrap();
    assert_eq!((warned(&twice), twice.table.get("role.witch.name")), (vec!["mine"], Some("Witch")));

    let merged = pack("role:\n  witch: &it {name: Hag, about: Knows.}\n  seer: {<<: *it, name: Eye}");
    assert_eq!((warned(&merged), merged.table.get("role.seer.name")), (vec![], Some("Eye")));
    // In any other file it is a mistake.
    let error = yaml::parse::<BTreeMap<String, String>>("other.yml", b"a: b\na: c\n").unwrap_err();
    assert!(error.to_string().starts_with("other.yml:2:"), "{error}");
}

#[test]
fn size_depth_and_aliases_are_limited() {
    let nested = |depth| format!("mine: {}x{}", "{a: ".repeat(depth), "}".repeat(depth));
    assert!(try_pack(nested(MOST_DEPTH - 1)).is_ok());
    assert!(try_pack(nested(MOST_DEPTH + 1)).unwrap_err().contains("limit of 20 levels"));
    assert!(try_pack(nested(100_000)).is_err());
    let packs: String = (0..11).map(|n| format!("p{n}: {{a: b}}\n")).collect();
    assert!(try_pack(packs).unwrap_err().contains("at most 10 packs"));
    assert!(try_pack(format!("{SEER}#{}", "x".repeat(MOST_BYTES))).unwrap_err().contains("1 MiB"));

    let level = |n: usize| format!("  l{n}: &l{n} [{}]\n", format!("*l{}, ", n - 1).repeat(9));
    let laughs = format!("mine:\n  l0: &l0 ha\n{}", (1..12).map(level).collect::<String>());
    assert!(try_pack(laughs).unwrap_err().contains("aliases"));
    let long = format!("mine:\n  a: &a {}\n  b: [{}]", "x".repeat(100_000), "*a, ".repeat(1000));
    assert!(try_pack(long).unwrap_err().contains("aliases"));
    assert_eq!(pack("role.seer.name: &it Eye\nrole.witch.name: *it").table.get("role.witch.name"), Some("Eye"));
}

#[test]
fn a_file_is_offered_once_dropped_follows_its_edits_and_goes_when_removed() {
    let data = folder(&[]);
    let (packs, file) = (data.path().join("lang"), data.path().join("lang/Mine.YAML"));
    let library = library(Some(&packs));
    assert!(library.table("mine").is_none());

    fs::create_dir(&packs).unwrap();
    fs::write(&file, SEER).unwrap();
    assert!(library.cards().iter().any(|card| card.name == "mine"));

    fs::write(&file, SEER.replace("👁", "Ojo")).unwrap();
    library.refresh();
    assert_eq!(library.table("mine").unwrap().get("role.seer.name"), Some("Señora Ojo"));

    fs::remove_file(&file).unwrap();
    library.refresh();
    assert_eq!(library.table_or_default("mine").name, "default");
}

#[test]
fn files_merge_by_their_top_level_name_and_a_broken_one_spoils_no_other() {
    let folder = folder(&[
        ("a.yml", SEER),
        ("b.yml", "mine:\n  role: [\n"),
        ("c.yml", "mine: {role: {seer: {about: Sees.}}}\ndefault: {role.witch.name: Hag}"),
        (".a.yml", "\0"),
        ("notes.txt", "{"),
    ]);
    let library = library(Some(folder.path()));
    let mine = library.table("mine").unwrap();
    let lines = ["role.seer.name", "role.seer.about", "role.witch.name"].map(|key| mine.get(key).unwrap());
    assert_eq!(lines, ["Señora 👁", "Sees.", "Hag"]);
    let faults = library.faults();
    assert!(matches!(&faults[..], [fault] if fault.file.ends_with("b.yml") && fault.place.is_some()), "{faults:?}");
}

#[test]
fn the_files_past_a_hundred_are_left_out_by_name() {
    let folder = folder(&[]);
    for n in 0..101 {
        fs::write(folder.path().join(format!("{n:03}.yml")), format!("mine: {{role.seer.name: n{n}}}")).unwrap();
    }
    let library = library(Some(folder.path()));
    assert_eq!(library.table("mine").unwrap().get("role.seer.name"), Some("n99"));
    assert!(library.faults()[0].to_string().contains("100.yml: the folder may hold 100"));
}

#[test]
fn a_name_that_cannot_go_in_an_address_is_refused() {
    assert!(try_pack("'../x': {a: b}").unwrap_err().contains("a pack's name is"));
    assert!(try_pack("mine:\nlang:\n  description: x").unwrap_err().contains("indent"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn a_damaged_pack_is_refused_by_name_or_still_has_every_role(at in 0..GHOSTS.len(), junk in "[%{}<>\\[\\]:&*!\"' \n\té]{1,6}") {
        let mut bytes = GHOSTS.as_bytes().to_vec();
        bytes.splice(at..at, junk.bytes());
        match try_pack(bytes) {
            Ok(pack) => prop_assert!(pack.table.get("role.witch.name").is_some()),
            Err(error) => prop_assert!(error.starts_with("pack.yml:")),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn a_text_reads_back_however_its_file_is_saved(
        text in "[a-zÁ李👁][a-zé李👁 #:,&*!|>{}\\[\\]\"'\\\\-]{0,20}[a-z.]",
        (indent, end) in ("  |    ", "\n|\r\n|\r| \n|\n\n"),
        (style, encoding, marked) in (0..3, 0..3, any::<bool>()),
    ) {
        let value = match style {
            0 => format!("{text:?}"),
            1 => format!("'{}'", text.replace('\'', "''")),
            _ => format!("|-\n{indent}{indent}{text}"),
        };
        let file = format!("mine:{end}{indent}lang.description: Mine{end}{indent}role.seer.name: {value}\n");
        let file = if marked || encoding < 2 { format!("\u{feff}{file}") } else { file };
        let bytes: Vec<u8> = match encoding {
            0 => file.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => file.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => file.into_bytes(),
        };
        let packs: BTreeMap<String, BTreeMap<String, String>> = yaml::parse("pack.yml", &bytes)?;
        prop_assert_eq!(&packs["mine"]["role.seer.name"], &text);
    }

    #[test]
    fn any_bytes_are_read_or_refused_in_one_line(
        start in prop::sample::select(vec![&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"a:\n  "]),
        text in "(?s)(a|b: |- |&x |\\*x|<<: |\\? |!!str |---|```|[:\\[\\]{},\"'|>#%\\\\ \t\r\n\u{a0}\u{85}\u{0}]|.){0,24}",
        tail in prop::collection::vec(any::<u8>(), 0..2),
    ) {
        let bytes = [start, text.as_bytes(), &tail].concat();
        if let Err(error) = yaml::parse::<BTreeMap<String, serde::de::IgnoredAny>>("pack.yml", &bytes) {
            let error = error.to_string();
            prop_assert!(error.starts_with("pack.yml") && !error.contains(['\n', '\r']), "{error}");
        }
    }
}
