//! Lines that refer to a theme's own words.

use std::collections::BTreeSet;

use alibi_i18n::{Translator, variables};
use alibi_protocol::Message;

use crate::support::*;

#[test]
fn a_line_that_is_written_once_takes_each_themes_words() {
    for (pack, line) in [
        ("default", "Tell the city who the dead were?"),
        ("starship", "Tell the ship who the dead were?"),
        ("de", "Der Stadt sagen, wer die Toten waren?"),
        ("de-werwolf", "Dem Dorf sagen, wer die Toten waren?"),
        ("es-starship", "¿Decir a la nave quiénes eran los muertos?"),
    ] {
        assert_eq!(table(pack).get("ability.reveal.question"), Some(line));
    }
}

#[test]
fn a_packs_terms_and_names_reach_the_lines_that_it_inherits() {
    let mine = pack("lang.extends: werewolf\nterm.city: 100% ark\nrole.citizen.name: Goat");
    assert_eq!(warned(&mine), [""; 0]);
    assert!(mine.table.get("role.sheriff.about").unwrap().ends_with("a Goat succeeds you."));
    let say = |reader| {
        Translator { interface: &table(reader), ..translator(&mine.table) }
            .say(&Message::new("refusal.city_sleeps"))
            .to_string()
    };
    assert_eq!(say("default"), "The 100% ark is asleep until dawn.");
    assert_eq!(say("de"), "Die Stadt schläft bis zum Morgen.");
}

#[test]
fn a_reference_stands_beside_variables_and_may_ask_for_a_capital() {
    let mine = pack("term.sea: él mar\nresult.departure.text: '%{@Sea}, %{seat}, 5%% %%{@sea} %{@team.town.name}'");
    assert_eq!(warned(&mine), [""; 0]);
    let told = translator(&mine.table).entry(&entry("departure", &[("seat", ANN)]));
    assert_eq!(told.to_string(), "Él mar, Ann, 5% %{@sea} Town");
}

#[test]
fn a_reference_that_cannot_work_is_a_warning_and_the_line_falls_back() {
    for (key, line) in [
        ("role.seer.about", "%{@nothing}"),
        ("role.seer.about", "%{@}"),
        ("role.seer.about", "%{@role.seer.about}"),
        ("role.seer.name", "%{@role.seer.name}"),
        ("term.city", "%{@city}"),
        ("term.city", "%{seat}"),
        ("command.vote", "%{@lynch}"),
    ] {
        let mine = pack(&format!("{key}: '{line}'"));
        assert_eq!(warned(&mine), [key], "{line}");
        assert_eq!(mine.table.get(key), table("default").get(key), "{line}");
    }
    assert_eq!(warned(&pack("term.citty: ark")), ["term.citty"]);
}

#[test]
fn a_reference_puts_in_at_most_a_hundred_characters() {
    let mine = pack(&format!("term.city: {}\nrole.seer.about: '%{{@city}}'", "é".repeat(500)));
    assert_eq!(mine.table.get("role.seer.about"), Some(&*"é".repeat(100)));
}

#[test]
fn each_shipped_theme_has_all_terms_of_its_language_and_no_line_borrows_anothers() {
    let text_of = |part: &str| -> String {
        let all = files(&root().join("lang"), "yml").into_iter();
        all.filter(|(path, _)| path.replace('\\', "/").contains(part)).map(|(_, text)| text).collect()
    };
    let terms = |text: &str| -> BTreeSet<String> {
        let block = text.split_once("\n  term:\n").unwrap().1.lines().take_while(|line| line.starts_with("    "));
        block.filter(|line| !line.contains('#')).map(|line| line.trim().split(':').next().unwrap().to_owned()).collect()
    };
    for (folder, language) in [("default", "en"), ("de", "de"), ("es", "es")] {
        let own = terms(&text_of(&format!("../lang/{folder}/terms.yml")));
        let mut lines = text_of(&format!("../lang/{folder}/"));
        for theme in ["werewolf", "starship"] {
            let text = text_of(&format!("../lang/themes/{theme}/{language}.yml"));
            assert_eq!(terms(&text), own, "{theme} in {language}");
            lines += &text;
        }
        let used = lines.lines().filter(|line| !line.starts_with('#')).flat_map(variables);
        for term in used.filter_map(|name| name.strip_prefix('@')).filter(|name| !name.contains('.')) {
            assert!(own.contains(&term.to_lowercase()), "lang/{folder}/terms.yml lacks {term}");
        }
    }
}
