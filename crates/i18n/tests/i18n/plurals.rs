//! The forms of a plural, in the languages that a pack may name.

use alibi_i18n::StringTable;

use crate::support::*;

const KEY: &str = "fault.too_few_players";

/// A pack whose line is the name of its form.
fn naming(language: &str, forms: &str) -> alibi_i18n::Pack {
    let forms: Vec<_> = forms.split(' ').map(|form| format!("{form}: {form}")).collect();
    pack(&format!("lang.language: {language}\n{KEY}: {{{}}}", forms.join(", ")))
}

fn said(table: &StringTable, counts: &[i64]) -> String {
    counts.iter().map(|&count| table.variants(KEY, Some(count))[0].as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_language_picks_its_forms_on_the_server_and_in_the_browser() {
    let cases: [(&str, &str, &[i64], &str); 10] = [
        ("pl", "one few many other", &[0, 1, 2, 5, 12, 21, 22, 201, 1012], "many one few many many many few many many"),
        ("ru", "one few many other", &[1, 3, 11, 21, 111, 201, 1004], "one few many one many one few"),
        (
            "ar",
            "zero one two few many other",
            &[0, 1, 2, 3, 11, 100, 202, 303],
            "zero one two few many other other few",
        ),
        ("lt", "one few other", &[1, 2, 11, 21, 22], "one few other one few"),
        ("fr-CA", "one other", &[0, 1, 2, 200], "one one other other"),
        ("pt_BR", "one other", &[0, 1, 2], "one one other"),
        ("pt-PT", "one other", &[0, 1, 2], "other one other"),
        ("sr-Latn", "one few other", &[21, 22, 25], "one few other"),
        ("ja", "other", &[0, 1, 2], "other other other"),
        ("tlh", "one other", &[0, 1, 21], "other one other"),
    ];
    for (language, forms, counts, expected) in cases {
        let pack = naming(language, forms);
        let fetched: StringTable = serde_json::from_str(&serde_json::to_string(&pack.table).unwrap()).unwrap();
        assert_eq!([said(&pack.table, counts), said(&fetched, counts)], [expected; 2], "{language}");
        assert_eq!(pack.warnings, [], "{language}");
    }
}

#[test]
fn zero_and_one_are_said_for_those_counts_in_any_language() {
    assert_eq!(said(&naming("ja", "zero one other").table, &[0, 1, 2]), "zero one other");
    assert_eq!(said(&naming("fr", "zero one other").table, &[0, 1, 2]), "zero one other");
}

#[test]
fn an_inherited_line_keeps_the_rule_of_the_language_that_it_is_written_in() {
    let file = format!(
        "ru: {{lang.language: ru, {KEY}: {{one: one, few: few, many: many, other: other}}}}\n\
         heir: {{lang: {{extends: ru, language: en}}}}\n\
         own: {{lang: {{extends: ru, language: en}}, {KEY}: {{one: one, other: other}}}}"
    );
    let folder = folder(&[("all.yml", &file)]);
    let library = library(Some(folder.path()));
    let counted = |name| said(&library.table(name).unwrap(), &[2, 21]);
    assert_eq!(["ru", "heir", "own"].map(counted), ["few one", "few one", "other other"]);

    let (russian, english) = (library.table("ru").unwrap(), table("default"));
    assert_ne!(english.variants("notice.ballot", Some(1)), english.variants("notice.ballot", Some(21)));
    assert_eq!(russian.variants("notice.ballot", Some(21)), english.variants("notice.ballot", Some(21)));
}

#[test]
fn a_missing_form_and_one_that_the_language_lacks_are_warnings() {
    let pack = naming("pl", "one two many other");
    assert_eq!(
        pack.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            format!("{KEY}: it lacks `few`, which `pl` needs for a count of 2, so `other` is said"),
            format!("{KEY}: the language `pl` has no form `two`, so it is never said"),
        ]
    );
    assert_eq!(said(&pack.table, &[2]), "other");
    assert_eq!(naming("pl", "other").warnings, []);
}
