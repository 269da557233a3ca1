//! Roles that a host has made, which no pack has words for.

use alibi_i18n::commands::{ChatIntent, intents};
use alibi_i18n::{Span, StringTable, Translator};
use alibi_protocol::{AbilityId, CustomRole, Faction, Goal, Message, Params, RoleId, Seat, Trait, Value, modifiers};

use crate::support::*;

const OWL: RoleId = RoleId::new("owl");

fn owl(name: &str) -> CustomRole {
    CustomRole {
        id: OWL,
        name: name.to_owned(),
        picture: RoleId::new("seer"),
        faction: Faction::LONER,
        goal: Goal::LastStanding,
        abilities: ["stab", "track"].map(AbilityId::new).into(),
        passives: vec![Trait::Armour],
        modifiers: Params::new(),
    }
}

fn with<'a>(table: &'a StringTable, role: &'a CustomRole) -> Translator<'a> {
    Translator { custom: std::slice::from_ref(role), ..translator(table) }
}

#[test]
fn a_custom_name_stays_text_wherever_a_role_or_a_winner_is_named() {
    let name = "%{seat}%{@city}<b>%%";
    let (role, winner) = (owl(name), Value::Team(Some(Faction::new("owl"))));
    for card in SHIPPED.cards() {
        let table = table(&card.name);
        let translator = with(&table, &role);
        for told in [
            translator.role(OWL),
            translator.verdict(OWL.into()),
            translator.say(&Message::new("fault.never_dealt").with("role", OWL)),
            translator.entry(&entry("lynch", &[("victim", BOB), ("role", Value::Role(Some(OWL)))])),
            translator.entry(&entry("report", &[("roles", Value::Roles(vec![(Seat(0), OWL)]))])),
            translator.final_entry(&entry("victory", &[("team", winner.clone())]), &[Seat(1)]),
        ] {
            assert!(told.spans.contains(&Span { text: name.to_owned(), strong: true }), "{}: {told}", card.name);
        }
    }
}

#[test]
fn outside_its_city_a_custom_winner_is_a_loner() {
    let table = table("default");
    assert_eq!(with(&table, &owl(" Night Owl ")).verdict(OWL.into()).to_string(), "Night Owl wins");
    assert_eq!(translator(&table).verdict(OWL.into()).to_string(), "A loner wins");
}

#[test]
fn a_card_writes_itself_in_the_readers_language_and_theme() {
    let about = |pack, role: &CustomRole| with(&table(pack), role).about(OWL);
    let plain = |faction, passives| CustomRole { faction, passives, abilities: Vec::new(), ..owl("Owl") };
    assert_eq!(
        about("default", &owl("Owl")),
        "By night, stab somebody, who dies unless they are protected. \
         By night, follow somebody and learn whom they visited. You survive one attack by night, and are not told."
    );
    assert_eq!(
        about("de-werwolf", &plain(Faction::MAFIA, vec![Trait::SeemsTown, Trait::SeemsTown])),
        "Du kennst dein Rudel und stimmst über den Mord ab. Bei Ermittlungen scheinst du zum Dorf zu gehören."
    );
    assert!(!about("default", &plain(Faction::MAFIA, vec![Trait::Traitor])).contains("vote on the kill"));
    assert_eq!(about("default", &plain(Faction::CULT, vec![])), "You know the cult, and share its chat.");
    assert_eq!(about("es", &plain(Faction::TOWN, vec![])), "Tienes un voto y tu ingenio.");
}

#[test]
fn a_seats_modifiers_come_before_its_roles() {
    let own = [(modifiers::UNSEEN, Some(1)), (modifiers::FROM_NIGHT, Some(2)), (modifiers::WEAK, Some(1))];
    let role = CustomRole { modifiers: own.into(), ..owl("Owl") };
    let seat = [(modifiers::FROM_NIGHT, Some(3)), (modifiers::ONLY_ON, Some(2)), (modifiers::WEAK, Some(0))];
    assert_eq!(
        translator(&table("werewolf")).modifiers(&seat.into(), Some(&role)),
        [
            "Your night powers begin on Night 3.",
            "Nobody sees your visits.",
            "Your night powers work on one side only: Wolves."
        ]
    );
}

#[test]
fn bots_hear_a_claim_of_a_custom_role_and_the_longest_name_counts() {
    let (table, custom) = (table("werewolf"), [owl("Night Owl")]);
    let roles = ["mafia", "cub", "owl"].map(RoleId::new);
    let heard = |line| intents(line, &table, &NAMES, &roles, &custom);
    assert_eq!(heard("I am the night owl"), [ChatIntent::Claim(OWL)]);
    assert_eq!(heard("I am the Wolf Cub"), [ChatIntent::Claim(RoleId::new("cub"))]);
}
