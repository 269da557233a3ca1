//! What a pack may say, and what happens when it says it wrongly.

use std::collections::BTreeSet;

use alibi_i18n::{Pack, Translator};
use alibi_protocol::{Entry, Faction, Message, RoleId, Seat, Turn, Value};

use crate::support::*;

fn departure(pack: &Pack, turn: u16) -> String {
    translator(&pack.table).entry(&Entry { turn: Turn(turn), ..entry("departure", &[("seat", ANN)]) }).to_string()
}

#[test]
fn a_missing_key_falls_back_and_its_neighbours_do_not() {
    let pack = pack("role:\n  doctor:\n    name: Medic");
    assert_eq!(pack.table.get("role.doctor.name"), Some("Medic"));
    assert_eq!(pack.table.get("role.doctor.about"), table("default").get("role.doctor.about"));
    assert_eq!(warned(&pack), [""; 0]);
}

#[test]
fn a_variable_may_be_used_twice_or_not_at_all() {
    assert_eq!(
        departure(&pack("result.departure.text: '%{seat}, oh %{seat}: 5%% 5% %%{seat}'"), 0),
        "Ann, oh Ann: 5% 5% %{seat}"
    );
    assert_eq!(departure(&pack("result.departure.text: Gone."), 0), "Gone.");
}

#[test]
fn a_name_that_looks_like_a_variable_stays_a_name() {
    let (pack, names) = (pack("result.departure.text: '<b>%{seat}'"), names(&["%{seat}%%"]));
    let prose = Translator { names: &names, ..translator(&pack.table) }.entry(&entry("departure", &[("seat", ANN)]));
    let spans: Vec<_> = prose.spans.iter().map(|span| (span.text.as_str(), span.strong)).collect();
    assert_eq!(spans, [("<b>", false), ("%{seat}%%", true)]);
}

#[test]
fn every_variant_of_a_list_is_used() {
    let pack = pack("result.departure.text: [a, b, c]");
    let heard: BTreeSet<_> = (0..40).map(|turn| departure(&pack, turn)).collect();
    assert_eq!(Vec::from_iter(heard), ["a", "b", "c"]);
}

#[test]
fn an_unknown_variable_is_a_warning_and_the_line_falls_back() {
    let mine = pack("result.departure.text: '%{nick} left'");
    assert_eq!(warned(&mine), ["result.departure.text"]);
    assert!(mine.warnings[0].cause.contains("%{nick}"));
    assert_eq!(departure(&mine, 0), departure(&pack(""), 0));
}

#[test]
fn a_bad_variant_is_passed_over_and_the_good_ones_stay() {
    let pack = pack("result.departure.text: ['%{nick} left', Gone.]");
    assert!((0..20).all(|turn| departure(&pack, turn) == "Gone."));
}

#[test]
fn a_plural_picks_its_form_and_is_inherited_whole() {
    let night = |pack: &Pack, victims| {
        translator(&pack.table).entry(&entry("night", &[("victims", seats(victims))])).to_string()
    };
    let both = pack("result.night.text: {one: '%{victims} is gone', other: ['%{count} are gone: %{victims}']}");
    assert_eq!(night(&both, &[1]), "Bob is gone");
    assert_eq!(night(&both, &[0, 1, 2]), "3 are gone: Ann, Bob and Cy");
    assert_eq!(night(&pack("result.night.text: {other: Gone.}"), &[1]), "Gone.");
    assert_eq!(night(&pack("result.night.text: Gone."), &[1, 2]), "Gone.");

    let half = pack("result.night.text: {one: Gone.}");
    assert_eq!(warned(&half), ["result.night.text"]);
    assert_eq!(night(&half, &[1]), night(&pack(""), &[1]));
}

#[test]
fn zero_has_a_form_of_its_own_if_the_pack_gives_one() {
    let pack = pack("fault.too_few_players: {zero: none, one: one, other: many}");
    let say = |count: u32| {
        translator(&pack.table).say(&Message::new("fault.too_few_players").with("count", count)).to_string()
    };
    assert_eq!([0, 1, 2].map(say), ["none", "one", "many"]);
}

#[test]
fn a_result_takes_the_most_specific_line() {
    let pack = pack("result.vision: {text: general, role_mafia: 'a %{role}!'}\nrole.mafia.name: Rat");
    let vision = |role| entry("vision", &[("target", ANN), ("role", Value::Role(Some(RoleId::new(role))))]);
    assert_eq!(translator(&pack.table).entry(&vision("mafia")).to_string(), "a Rat!");
    assert_eq!(translator(&pack.table).entry(&vision("witch")).to_string(), "general");
}

#[test]
fn values_that_are_not_lines_are_warnings() {
    let pack = pack(
        "role.doctor: text\nrole.elder.name:\nrole.seer.name: [{a: b}]\nrole.witch.name: {deep: x}\nrole.teller.name: no",
    );
    assert_eq!(warned(&pack), ["role.doctor", "role.elder.name", "role.seer.name", "role.witch.name.deep"]);
    assert_eq!(pack.table.get("role.witch.name"), Some("Witch"));
    assert_eq!(pack.table.get("role.teller.name"), Some("no"));
}

#[test]
fn a_pack_is_listed_only_with_a_description_of_its_own() {
    let folder = folder(&[(
        "all.yml",
        "bare: {role.seer.name: Eye}\nhidden: {lang: {description: x, listed: false}}\n\
         shut: {lang: {description: x, active: No}}\nShown: {lang: {description: x}}",
    )]);
    let library = library(Some(folder.path()));
    let listed = |name: &str| library.cards().iter().any(|card| card.name == name);
    let packs = ["bare", "hidden", "shut", "shown"];
    assert_eq!(packs.map(listed), [false, false, false, true]);
    assert_eq!(packs.map(|name| library.table(name).is_some()), [true, true, false, true]);
    assert_eq!(library.table_or_default("shut").name, "default");
}

#[test]
fn a_pack_inherits_along_its_chain_and_a_broken_chain_ends_at_the_default() {
    let folder = folder(&[(
        "all.yml",
        "a: {lang.extends: b}\nb: {lang.extends: werewolf, role.seer.name: Eye}\n\
         x: {lang.extends: y}\ny: {lang.extends: x}\nlost: {lang.extends: nowhere}",
    )]);
    let library = library(Some(folder.path()));
    let a = library.table("a").unwrap();
    assert_eq!((a.get("role.seer.name"), a.get("role.mafia.name")), (Some("Eye"), Some("Wolf")));
    for name in ["x", "lost"] {
        let pack = library.pack(name).unwrap();
        assert!(warned(&pack).contains(&"lang.extends"));
        assert_eq!(pack.table.get("role.citizen.name"), Some("Citizen"));
    }
}

#[test]
fn the_interface_is_the_players_and_the_names_in_it_are_the_citys() {
    let theme = pack("refusal.not_yourself: Not you, matey.\nrole.zombie.name: Bones");
    let say = |interface, message: Message| {
        Translator { interface: &table(interface), ..translator(&theme.table) }.say(&message).to_string()
    };
    let never_dealt = say("de", Message::new("fault.never_dealt").with("role", RoleId::new("zombie")));
    assert_eq!(never_dealt, table("de").get("fault.never_dealt").unwrap().replace("%{role}", "Bones"));
    assert_eq!(say("default", Message::new("refusal.not_yourself")), "Not you, matey.");
    assert_eq!(Some(&*say("de", Message::new("refusal.not_yourself"))), table("de").get("refusal.not_yourself"));
}

#[test]
fn a_seat_or_role_that_nobody_has_does_no_harm() {
    let pack = pack("result.vision.text: '%{target} is %{role}'");
    let odd =
        entry("vision", &[("target", Value::Seat(Some(Seat(900)))), ("role", Value::Role(Some(RoleId::new("yeti"))))]);
    assert_eq!(translator(&pack.table).entry(&odd).to_string(), "… is yeti");
}

#[test]
fn a_packs_own_ending_beats_an_inherited_one_that_names_the_mafia() {
    let pack = pack("lang.extends: werewolf\nresult.victory.team_town: Hooray.");
    let victory = entry("victory", &[("team", Value::Team(Some(Faction::TOWN)))]);
    assert_eq!(translator(&pack.table).final_entry(&victory, &[Seat(1)]).to_string(), "Hooray.");
}
