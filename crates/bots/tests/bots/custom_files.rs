//! The YAML file of custom roles.

use alibi_bots::scenario::{read_custom_roles, write_custom_roles};
use alibi_engine::Catalogue;
use alibi_protocol::*;

fn read(text: &str) -> Vec<CustomRole> {
    read_custom_roles("roles.yml", text.as_bytes()).unwrap()
}

fn error(text: &str) -> String {
    read_custom_roles("roles.yml", text.as_bytes()).unwrap_err().to_string()
}

fn set(pairs: &[(&str, Option<u32>)]) -> Params {
    pairs.iter().map(|&(id, value)| (ParamId::new(id), value)).collect()
}

#[test]
fn a_name_is_all_that_a_role_needs() {
    let nurse = CustomRole { id: RoleId::new("night_nurse"), name: "Night Nurse".to_owned(), ..CustomRole::default() };
    for text in ["name: Night Nurse", "- name: Night Nurse", "roles:\n- {name: Night Nurse, abilities: }"] {
        assert_eq!(read(text), std::slice::from_ref(&nurse), "{text}");
    }
}

#[test]
fn a_role_is_read_as_people_write_it() {
    let text = "\u{feff}# Ours\r\nName: Night Nurse\r\nfaction: Village\r\nabilities: Protect, track, protect\r\n\
        passives: armor\r\nmodifiers:\r\n  - odd nights\r\n  - uses: unlimited\r\n  - {Only-On: mafia, weak: no}\r\n";
    let [role] = &read(text)[..] else { panic!("not one role") };
    assert_eq!((role.picture.as_str(), role.faction, role.goal), ("doctor", Faction::TOWN, Goal::Survive));
    assert_eq!(role.abilities, ["protect", "track"].map(AbilityId::new));
    assert_eq!(role.passives, [Trait::Armour]);
    assert_eq!(role.modifiers, set(&[("odd_nights", Some(1)), ("uses", None), ("only_on", Some(2))]));
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    for (rest, line, cause) in [
        ("abilities: [protect, fly]", 4, "role 2: `abilities`: unknown ability `fly`; expected one of strike, shoot"),
        ("abilities: [vote]", 4, "leave out `vote`"),
        ("pasives: [armour]", 4, "`pasives` does not belong here; expected one of name,"),
        ("passives: [wings]", 4, "unknown passive `wings`"),
        ("faction: pirates", 4, "unknown faction `pirates`; expected one of town, mafia, cult, loner"),
        ("faction: loner", 3, "a loner needs a `goal`: one of last_standing,"),
        ("goal: riches", 4, "unknown goal `riches`"),
        ("picture: dragon", 4, "unknown picture `dragon`"),
        ("id: seventeen_letters", 4, "an id is at most 16"),
        ("modifiers: {uses: -1}", 4, "`uses`: expected a whole number"),
        ("modifiers: {weak: maybe}", 4, "`weak`: expected true or false"),
        ("modifiers: {speed: 2}", 4, "unknown modifier `speed`"),
        ("name: Again", 4, "name"),
    ] {
        let error = error(&format!("roles:\n  - name: First\n  - name: Second\n    {rest}\n"));
        assert!(error.starts_with(&format!("roles.yml:{line}:")) && error.contains(cause), "{rest}: {error}");
    }
    assert!(error("- faction: town").ends_with("role 1: `name` is missing"));
    for empty in ["", "# nothing", "roles: []", "hello"] {
        assert_eq!(error(empty), "roles.yml: the file holds no role; expected a list under `roles:`");
    }
    let many = error(&"- name: One\n".repeat(limits::CUSTOM_ROLES + 1));
    assert!(many.starts_with("roles.yml:13:") && many.ends_with("at most 12 roles"), "{many}");
}

#[test]
fn what_is_written_is_read_back_the_same() {
    let names = ["null", "true", "007", "a: b # c", "\"'<b>&\\", "Ведьма 🧹", "[x]", "- *a"];
    let modifiers = set(&[("uses", None), ("delay", Some(90)), ("only_on", Some(4)), ("weak", Some(1))]);
    let templates = Catalogue::built_in().roles().iter().filter_map(|role| role.template());
    for (at, (template, name)) in templates.zip(names.iter().cycle()).enumerate() {
        let id = if at % 3 == 0 { RoleId::new("null") } else { Catalogue::built_in().id_for(name) };
        let role = CustomRole { id, name: (*name).to_owned(), modifiers: modifiers.clone(), ..template };
        let roles = [role, CustomRole::default()];
        assert_eq!(read(&write_custom_roles(&roles)), roles);
    }
}

#[test]
fn the_file_in_the_docs_holds_roles_that_work() {
    let page = include_str!("../../../../docs/workshop.md");
    let roles = read(page.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap());
    assert_eq!(roles.len(), 2);
    assert_eq!(Catalogue::built_in().with_custom(&roles).err(), None);
    let catalogue = Catalogue::built_in();
    let words = catalogue.composable().map(|it| it.id.to_string());
    let words = words.chain(catalogue.settable().into_iter().map(|it| it.id.to_string()));
    for word in words.chain(Trait::ALL.iter().map(|it| it.as_str().to_owned())) {
        assert!(page.contains(&format!("`{word}`")), "the page lacks `{word}`");
    }
}
