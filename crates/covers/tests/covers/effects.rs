//! Effects in combination, some of which no built-in role has.

use alibi_engine::Catalogue;
use alibi_protocol::*;
use serde_json::json;

use crate::fixture::Fixture;

/// A city by night. A `tailor` gives armour, and whoever attacks a `thorny` dies too.
fn city(roles: &str) -> Fixture {
    let mut file = json!(Catalogue::built_in());
    let town = |id: &str, abilities| json!({"id": id, "icon": "", "faction": "town", "goal": "survive", "abilities": abilities});
    let clothe = json!({"id": "clothe", "icon": "", "trigger": "dawn", "target": "living_other", "effects": [{"grant": "armour"}]});
    file["abilities"].as_array_mut().unwrap().push(clothe);
    let mut thorny = town("thorny", json!(["strike"]));
    thorny["on_death"] = json!(["kills_attackers"]);
    file["roles"].as_array_mut().unwrap().extend([thorny, town("tailor", json!(["clothe", "vote"]))]);
    let mut setup = Setup::from(Preset::Mafia);
    setup.options.first_phase = Half::Night;
    Fixture::of(&serde_json::from_value(file).unwrap(), setup, &format!("{roles}{}", " citizen".repeat(5)), 1)
}

#[test]
fn a_killer_who_is_swapped_with_the_victim_kills_himself_though_the_swapper_is_blocked() {
    let mut fixture = city("mafia swapper blocker serial_killer");
    fixture.act(0, "mafia", "kill", 4);
    fixture.aim(1, "swapper", "swap", &[0, 4]);
    fixture.act(2, "blocker", "block", 1);
    fixture.end_phase();
    assert_eq!(fixture.dead(), [0]);
}

#[test]
fn two_targets_keep_their_order_and_the_controlled_is_not_told() {
    let mut fixture = city("mafia puppeteer detective");
    fixture.act(2, "detective", "investigate", 5);
    fixture.aim(1, "puppeteer", "control", &[2, 0]);
    fixture.end_phase();
    let answer = &fixture.results(2, "detective")[0];
    assert_eq!((answer.seat(FieldId::new("target")), answer.flag(FieldId::new("mafia"))), (Some(Seat(5)), true));

    let (turn, role, ability) = (fixture.game.clock().turn, RoleId::new("puppeteer"), AbilityId::new("control"));
    let twice = Command::Act { turn, role, ability, choice: Choice::Targets(vec![Seat(2), Seat(2)]) };
    assert_eq!(fixture.send(1, twice), Err(Refusal::NeedsTwoTargets));
}

#[test]
fn a_frame_fools_an_investigation_for_one_night_and_never_a_vision() {
    let mut fixture = city("mafia framer detective seer");
    fixture.act(1, "framer", "frame", 5);
    fixture.act(3, "seer", "see", 5);
    for _ in 0..2 {
        fixture.act(2, "detective", "investigate", 5);
        (0..2).for_each(|_| fixture.end_phase());
    }
    let found: Vec<bool> = fixture.results(2, "detective").iter().map(|it| it.flag(FieldId::new("mafia"))).collect();
    assert_eq!(found, [true, false]);
    assert_eq!(fixture.results(3, "seer")[0].role(FieldId::new("role")), Some(RoleId::CITIZEN));
}

#[test]
fn armour_stops_one_attack_and_granted_armour_works_from_the_next_night() {
    let mut fixture = city("mafia serial_killer armoured tailor");
    fixture.act(0, "mafia", "kill", 2);
    fixture.act(3, "tailor", "clothe", 4);
    (0..2).for_each(|_| fixture.end_phase());
    fixture.act(0, "mafia", "kill", 4);
    fixture.act(1, "serial_killer", "stab", 2);
    (0..2).for_each(|_| fixture.end_phase());
    assert_eq!(fixture.dead(), [2]);
    fixture.act(0, "mafia", "kill", 5);
    fixture.act(3, "tailor", "clothe", 5);
    fixture.end_phase();
    assert_eq!(fixture.dead(), [2, 5]);
}

#[test]
fn a_death_brings_others_until_none_is_left() {
    let mut fixture = city("mafia serial_killer thorny thorny doctor");
    fixture.act(1, "serial_killer", "stab", 3);
    fixture.act(3, "thorny", "strike", 2);
    fixture.act(4, "doctor", "protect", 1);
    fixture.end_phase();
    assert_eq!(fixture.dead(), [1, 2, 3]);
}
