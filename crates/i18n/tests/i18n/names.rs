//! Finding the resident whom somebody meant.

use alibi_i18n::commands::{find_name, find_names, find_whole_name};
use proptest::prelude::*;

use crate::support::*;

const TOWN: &[&str] = &[
    "Ann",
    "Ann Marie",
    "Bob",
    "Željko",
    "李明",
    "محمد",
    "Christopher",
    "Christina",
    "O'Neil",
    "Ivan",
    "René",
    "Rene",
    "!!!",
    "Big Tom",
];

fn found(typed: &str) -> Result<&'static str, String> {
    find_name(typed, &names(TOWN)).map(|index| TOWN[index]).map_err(|message| english(&message))
}

#[test]
fn a_name_is_found_as_people_type_it() {
    for (typed, name) in [
        ("BOB", "Bob"),
        ("  @bob, ", "Bob"),
        ("ｂｏｂ", "Bob"),
        ("bob because he lied about ivan", "Bob"),
        ("bbo", "Bob"),
        ("b\u{200b}ob", "Bob"),
        ("zeljko", "Željko"),
        ("z\u{30c}el", "Željko"),
        ("李", "李明"),
        ("محمد!", "محمد"),
        ("ann", "Ann"),
        ("ann obviously", "Ann"),
        ("ann   marie obviously", "Ann Marie"),
        ("annmarie", "Ann Marie"),
        ("cristofer", "Christopher"),
        ("christo", "Christopher"),
        ("o’neil", "O'Neil"),
        ("rené", "René"),
        ("rene please", "Rene"),
        ("!!!", "!!!"),
        ("tom", "Big Tom"),
    ] {
        assert_eq!(found(typed).map_err(|error| format!("{typed}: {error}")), Ok(name));
    }
}

#[test]
fn doubt_is_an_error_that_names_the_candidates() {
    for (typed, candidates) in [
        ("chris", "Christopher, Christina"),
        ("ann mari", "Ann, Ann Marie"),
        ("rèné", "René, Rene"),
        ("iva no bob", "Bob, Ivan"),
    ] {
        assert!(found(typed).is_err_and(|error| error.contains(candidates)), "{typed}: {:?}", found(typed));
    }
}

#[test]
fn prose_and_nothing_are_not_names() {
    assert_eq!(found("i think so"), Err("No name here is like “i think so”.".to_owned()));
    assert_eq!(found(" @ "), Err("Put a name after the command.".to_owned()));
    assert!(found("???").is_err());
}

#[test]
fn a_shot_needs_the_whole_name() {
    let town = names(TOWN);
    assert_eq!(find_whole_name("@ZELJKO, die!", &town), Ok(3));
    for typed in ["bo", "rob"] {
        assert!(english(&find_whole_name(typed, &town).unwrap_err()).starts_with("Did you mean Bob?"));
    }
}

#[test]
fn several_names_need_no_commas_unless_they_are_cut_short() {
    let town = names(TOWN);
    assert_eq!(find_names("ivan ann marie and bob bob", &town), Ok(vec![9, 1, 2]));
    assert_eq!(find_names("ivan, zel, ivan", &town), Ok(vec![9, 3]));
    assert_eq!(find_names("zel, iva,", &town), Ok(vec![3, 9]));
    assert!(find_names("bob, nobody", &town).is_err());
    assert!(find_names(",", &town).is_err());
}

fn towns() -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[abé]{1,4}( [ab]{1,3})?", 1..8).prop_map(Vec::from_iter)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_resident_can_be_chosen_by_their_name(town in towns()) {
        for (index, name) in town.iter().enumerate() {
            prop_assert_eq!(find_whole_name(&format!("@{}", name.to_uppercase()), &town), Ok(index));
        }
    }

    #[test]
    fn nobody_is_shot_whose_name_was_not_typed(town in towns(), typed in "[abé ]{0,9}") {
        if let Ok(index) = find_whole_name(&typed, &town) {
            let (typed, name): (Vec<_>, Vec<_>) = (typed.split_whitespace().collect(), town[index].split(' ').collect());
            prop_assert!(typed.starts_with(&name));
        }
    }

    #[test]
    fn seat_order_never_decides_who_is_meant(town in towns(), typed in "[abé ]{0,9}") {
        let reversed: Vec<_> = town.iter().rev().cloned().collect();
        let meant = |town: &[String]| find_name(&typed, town).ok().map(|index| town[index].clone());
        prop_assert_eq!(meant(&town), meant(&reversed));
    }

    #[test]
    fn any_text_finds_real_residents_or_none(town in prop::collection::vec("\\PC{0,6}", 0..5), typed in "\\PC{0,20}") {
        prop_assert!(find_names(&typed, &town).unwrap_or_default().iter().all(|&index| index < town.len()));
    }
}
