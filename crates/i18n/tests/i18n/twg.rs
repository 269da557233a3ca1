//! A pack in TWGbot's keys narrates a city.

use std::sync::LazyLock;

use alibi_i18n::{Pack, stem};
use alibi_protocol::{Faction, Message, RoleId, Seat, Value};

use crate::support::*;

static INN: LazyLock<Pack> = LazyLock::new(|| try_pack(GHOSTS).unwrap());

fn told(kind: &str, fields: &[(&str, Value)]) -> String {
    translator(&INN.table).entry(&entry(kind, fields)).to_string()
}

fn role(id: &str) -> Value {
    Value::Role(Some(RoleId::new(id)))
}

#[test]
fn it_loads_without_a_warning_and_takes_werewolfs_names() {
    assert_eq!(warned(&INN), [""; 0]);
    assert_eq!(INN.table.get("role.citizen.name"), Some("Villager"));
}

#[test]
fn it_tells_of_deaths() {
    let lynch = |team| told("lynch", &[("victim", BOB), ("team", Value::Team(team)), ("role", Value::Role(None))]);
    assert_eq!(
        lynch(Some(Faction::MAFIA)),
        "The guests point at Bob. Bob is shown the door, and Bob goes... straight through it."
    );
    assert!(lynch(Some(Faction::TOWN)).ends_with("... and has to open it."));
    assert_eq!(lynch(None), "The guests point at Bob.");
    assert_eq!(told("night", &[("victims", seats(&[2]))]), "Cy is found 100% frozen.");
    assert_eq!(told("departure", &[("seat", ANN)]), "Ann leaves without paying.");
}

#[test]
fn what_twgbot_never_had_is_told_in_werewolfs_words() {
    let werewolf = table("werewolf");
    for entry in
        [entry("night", &[("victims", seats(&[1, 2]))]), entry("vision", &[("target", ANN), ("role", role("witch"))])]
    {
        assert_eq!(translator(&INN.table).entry(&entry), translator(&werewolf).entry(&entry));
    }
}

#[test]
fn it_tells_of_visions_shots_and_rescues() {
    let vision = |id| told("vision", &[("target", BOB), ("role", role(id))]);
    assert_eq!([vision("mafia"), vision("citizen")], ["Bob casts no shadow.", "Bob snores."]);
    assert!(vision("vigilante").starts_with("Bob sleeps with a bell. ") && vision("vigilante").contains("Vigilante"));

    let shot = |role| told("shot", &[("shooter", ANN), ("target", BOB), ("role", role)]);
    assert_eq!(shot(Value::Role(None)), "Ann rings, and Bob yawns.");
    assert_eq!(shot(role("mafia")), "Ann rings at Bob. All turn... as Ann watches Bob fade. A ghost!");
    assert!(shot(role("citizen")).ends_with("... and Ann feels for a pulse. A guest."));
    assert_eq!(told("rescue", &[("seat", BOB)]), "Bob thaws out.");
    assert_eq!(told("rescuer", &[("witch", ANN)]), "Ann brought you a blanket.");
}

#[test]
fn it_names_the_wolves_at_the_end_and_not_before() {
    let victory = |team| entry("victory", &[("team", Value::Team(Some(team)))]);
    let end = |team, mafia: &[Seat]| translator(&INN.table).final_entry(&victory(team), mafia).to_string();
    assert_eq!(end(Faction::MAFIA, &[Seat(1)]), "The candles go out. Bob keeps the inn.");
    assert_eq!(end(Faction::TOWN, &[Seat(1), Seat(3)]), "Bob and Di are laid to rest.");
    assert_eq!(
        translator(&INN.table).entry(&victory(Faction::TOWN)),
        translator(&table("werewolf")).entry(&victory(Faction::TOWN))
    );
}

#[test]
fn it_greets_each_role() {
    let notice =
        |id, mates: &[Seat]| translator(&INN.table).role_notice(RoleId::new(id), mates).map(|it| it.to_string());
    assert_eq!(notice("mafia", &[]).unwrap(), "You haunt the inn alone.");
    assert_eq!(notice("mafia", &[Seat(2)]).unwrap(), "You haunt the inn with Cy.");
    assert_eq!(notice("vigilante", &[]).unwrap(), "You carry a bell. It rings once.");
    assert_eq!(notice("doctor", &[]), None);
}

#[test]
fn its_chat_lines_stand_for_lines_of_ours_and_use_only_their_variables() {
    let default = table("default");
    let changed = |&(key, variants): &(&str, &[String])| default.variants(&format!("notice.{key}"), None) != variants;
    let changed: Vec<_> = INN.table.under("notice.").filter(changed).collect();
    assert!(changed.len() >= 10, "{changed:?}");
    for (key, variants) in changed {
        assert_eq!(pack(&format!("notice.{}: {variants:?}", stem(key))).warnings, []);
    }
}

#[test]
fn one_line_can_be_said_by_its_key_or_by_ours() {
    let say = |message: Message| INN.say(&message, 0).map(|prose| prose.to_string());
    let ballot =
        |count: u32| Message::new("votes.message").with("votee", "Al").with("voters", "Bo").with("count", count);
    assert_eq!(say(ballot(1)).unwrap(), "one glare at Al (Bo)");
    assert_eq!(say(ballot(3)).unwrap(), "3 glares at Al (Bo)");
    assert_eq!(say(Message::new("witch.choose.instruct").with("count", 2_u32)).unwrap(), "Knock on one.");
    assert_eq!(say(Message::new("result.rescue.text").with("seat", "Al")).unwrap(), "Al thaws out.");
    assert!(say(Message::new("seer.target.confirm").with("target", "Al")).unwrap().contains("Al"));
    assert_eq!(say(Message::new("no.such.key")), None);
}

#[test]
fn an_unknown_variable_is_a_warning_under_its_own_key() {
    let pack = pack("night.exit.body: '%{corpse} is dead'\nnight.exit.nobody: Quiet.");
    assert_eq!(warned(&pack), ["night.exit.body"]);
    assert_eq!(
        pack.table.variants("result.night.text", Some(1)),
        table("werewolf").variants("result.night.text", Some(1))
    );
}

#[test]
fn its_default_stands_beside_ours_and_its_other_packs_fall_back_to_it() {
    let theirs = GHOSTS.replace("\nghosts:", "\ndefault:");
    let folder = folder(&[("default.yml", &theirs), ("mine.yml", "mine: {day.exit.lynch: 'Out, %{killed}!'}")]);
    let library = library(Some(folder.path()));
    assert_eq!(library.table("default"), Some(table("default")));
    assert!(library.cards().iter().any(|card| card.name == "twgbot"));
    let lynch = library.table("mine").unwrap().get("result.lynch.team_town").unwrap().to_owned();
    assert!(lynch.starts_with("Out, %{victim}!") && lynch.ends_with("has to open it."), "{lynch}");
}
