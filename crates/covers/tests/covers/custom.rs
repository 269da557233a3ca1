//! Roles that hosts compose: why one is refused, and that one which is not plays as its parts do.

use alibi_engine::Catalogue;
use alibi_protocol::*;

use crate::fixture::Fixture;

/// `parts` are its faction, then any abilities, passives and `modifier=value`s.
fn role(parts: &str) -> CustomRole {
    let mut parts = parts.split_whitespace();
    let faction = Faction::new(parts.next().unwrap());
    let (id, name, goal) = (RoleId::new("own"), "Own".to_owned(), goals_of(faction)[0]);
    let mut role = CustomRole { id, name, faction, goal, ..CustomRole::default() };
    for part in parts {
        match (part.split_once('='), Trait::ALL.iter().find(|it| it.as_str() == part)) {
            (Some((id, value)), _) => _ = role.modifiers.insert(ParamId::new(id), value.parse().ok()),
            (None, Some(&passive)) => role.passives.push(passive),
            (None, None) => role.abilities.push(AbilityId::new(part)),
        }
    }
    role
}

fn faults(roles: &[CustomRole]) -> Vec<Fault> {
    Catalogue::built_in().with_custom(roles).err().unwrap_or_default()
}

#[track_caller]
fn assert_flaws(role: CustomRole, expected: &[Flaw]) {
    assert_eq!(Catalogue::built_in().draft(&role).1, expected, "{role:?}");
    let of_role: Vec<_> = expected.iter().map(|&flaw| Fault::CustomRole(role.id, flaw)).collect();
    assert_eq!(faults(&[role]), of_role);
}

fn game(custom: CustomRole, seats: &str) -> Fixture {
    let mut setup = Setup { custom: vec![custom], ..Preset::Mafia.into() };
    setup.options.first_phase = Half::Night;
    Fixture::new(setup, seats)
}

#[test]
fn an_id_is_plain_and_stands_for_nothing_else() {
    for id in ["", "Own", "1st", "a b", "doctor", "town", "draw", "lovers", "wolf"] {
        assert_flaws(CustomRole { id: RoleId::new(id), ..role("town") }, &[Flaw::Id]);
    }
    let twins = [role("town"), CustomRole { name: "Other".to_owned(), ..role("town") }];
    assert_eq!(faults(&twins), [Fault::CustomRole(twins[1].id, Flaw::Id)]);
}

#[test]
fn a_name_is_short_readable_and_its_own() {
    let named = |name: &str| CustomRole { name: name.to_owned(), ..role("town") };
    for name in ["", "  ", "?!", &"x".repeat(25), &format!("x{}", " ".repeat(24)), "a\nb", "a\u{202e}b"] {
        assert_flaws(named(name), &[Flaw::Name]);
    }
    for name in ["Doctor", "serial-KILLER", "Town", "Dóctor!"] {
        assert_flaws(named(name), &[Flaw::NameTaken]);
    }
    for name in ["Doctor II", "Ведьма", &"é".repeat(24), "<b>Bold</b>"] {
        assert_flaws(named(name), &[]);
    }
    let twins = [named("Night Nurse"), CustomRole { id: RoleId::new("other"), ..named("night  nurse") }];
    assert_eq!(faults(&twins), [Fault::CustomRole(twins[1].id, Flaw::NameTaken)]);
}

#[test]
fn any_name_gives_a_sound_id_of_its_own() {
    let id = |name: &str| Catalogue::built_in().id_for(name);
    assert_eq!(
        ["Night Nurse", " Ärztin ", "Devil's Own"].map(id),
        ["night_nurse", "arztin", "devils_own"].map(RoleId::new)
    );
    let awkward = [
        "",
        "007",
        "Doctor",
        "Town",
        "Ведьма",
        "Колдун",
        "X Ведьма",
        "X",
        "The Very Long Name A",
        "The Very Long Name B",
    ];
    for (at, name) in awkward.into_iter().enumerate() {
        assert_flaws(CustomRole { id: id(name), ..role("town") }, &[]);
        assert!(awkward[..at].iter().all(|other| id(other) != id(name)), "{name}");
    }
}

#[test]
fn a_picture_a_faction_and_a_goal_must_exist_and_fit() {
    let loner = |parts: &str, goal| CustomRole { goal, ..role(&format!("loner {parts}")) };
    assert_flaws(CustomRole { picture: RoleId::new("dragon"), ..role("town") }, &[Flaw::Picture]);
    assert_flaws(role("pirates"), &[Flaw::Faction]);
    assert_flaws(CustomRole { goal: Goal::Lynched, ..role("town") }, &[Flaw::Goal]);
    assert_flaws(loner("", Goal::Inherited), &[Flaw::Goal]);
    assert_flaws(loner("protect", Goal::LastStanding), &[Flaw::CannotKill]);
    assert_flaws(loner("aim", Goal::LastStanding), &[Flaw::CannotKill]);
    assert_flaws(loner("stab", Goal::CharmAll), &[Flaw::CannotCharm]);
}

#[test]
fn abilities_are_few_known_and_fit_each_other_and_the_faction() {
    let id = AbilityId::new;
    assert_flaws(role("town protect track watch block"), &[Flaw::TooManyAbilities]);
    assert_flaws(role("town fly"), &[Flaw::UnknownAbility(id("fly"))]);
    assert_flaws(role("town kill"), &[Flaw::UnknownAbility(id("kill"))]);
    assert_flaws(role("town match charm"), &[Flaw::SameQuestion(id("match"), id("charm"))]);
    assert_flaws(role("town douse"), &[Flaw::NeedsAbility(id("douse"), id("ignite"))]);
    assert_flaws(role("town ignite"), &[Flaw::NeedsAbility(id("ignite"), id("douse"))]);
    assert_flaws(role("town bomb"), &[Flaw::OnlyForTeam(id("bomb"))]);
    assert_flaws(role("mafia traitor dose"), &[Flaw::OnlyForTeam(id("dose"))]);
    assert_flaws(role("town convert"), &[Flaw::WrongSide(id("convert"))]);
    assert_flaws(role("mafia admire"), &[Flaw::WrongSide(id("admire"))]);
}

#[test]
fn passives_and_modifiers_must_agree_and_change_something() {
    let id = ParamId::new;
    assert_flaws(role("town many_votes no_vote"), &[Flaw::TraitsClash(Trait::ManyVotes, Trait::NoVote)]);
    assert_flaws(role("mafia mason"), &[Flaw::TraitOfOtherSide(Trait::Mason)]);
    assert_flaws(role("town avenged"), &[Flaw::TraitOfOtherSide(Trait::Avenged)]);
    assert_flaws(role("town unseen"), &[Flaw::IdleTrait(Trait::Unseen)]);
    assert_flaws(role("town protect one_action"), &[Flaw::IdleTrait(Trait::OneAction)]);
    assert_flaws(role("town uses=2"), &[Flaw::IdleModifier(id("uses"))]);
    assert_flaws(role("town track odd_nights=1 even_nights=1"), &[Flaw::IdleModifier(id("even_nights"))]);
    assert_flaws(role("town track uses=1000"), &[Flaw::ModifierOutOfRange(id("uses"))]);
    assert_flaws(role("town track from_night=unlimited"), &[Flaw::ModifierOutOfRange(id("from_night"))]);
    assert_flaws(role(&format!("town {}", "armour ".repeat(99))), &[Flaw::Unplayable]);
}

#[test]
fn every_reason_is_given_at_once() {
    let flawed = CustomRole { name: String::new(), ..role("loner douse mason linked=2") };
    let needs = Flaw::NeedsAbility(AbilityId::new("douse"), AbilityId::new("ignite"));
    let (passive, modifier) = (Flaw::TraitOfOtherSide(Trait::Mason), Flaw::ModifierOutOfRange(modifiers::LINKED));
    assert_flaws(flawed, &[Flaw::Name, Flaw::CannotKill, needs, passive, modifier]);
}

#[test]
fn a_set_up_has_at_most_twelve() {
    let numbered = |n| CustomRole { id: RoleId::new(&format!("own{n}")), name: format!("Own {n}"), ..role("town") };
    let roles: Vec<_> = (0..=limits::CUSTOM_ROLES).map(numbered).collect();
    assert_eq!(faults(&roles[1..]), []);
    assert_eq!(faults(&roles), [Fault::TooManyCustomRoles]);
}

#[test]
fn every_built_in_role_can_be_started_from_but_the_dupe_and_those_never_dealt() {
    let (catalogue, mut left_out) = (Catalogue::built_in(), Vec::new());
    for built_in in catalogue.roles() {
        let Some(template) = built_in.template() else {
            left_out.push(built_in.id.to_string());
            continue;
        };
        let copy = CustomRole { id: RoleId::new("own"), name: "Own".to_owned(), ..template };
        assert_flaws(copy.clone(), &[]);
        let made = catalogue.with_custom(std::slice::from_ref(&copy)).unwrap().into_owned();
        let alike = |mut card: RoleCard| {
            card.abilities.sort();
            RoleCard { id: copy.id, custom: None, odds: None, ..card }
        };
        assert_eq!(alike(made.role(copy.id).card()), alike(built_in.card()), "{}", built_in.id);
        assert_eq!(alike(catalogue.draft(&copy).0.card()), alike(built_in.card()), "the draft of {}", built_in.id);
        assert_eq!(made.role(copy.id).changes, built_in.changes, "{}", built_in.id);
    }
    assert_eq!(left_out, ["dupe", "zombie", "cultist"]);
}

#[test]
fn no_pair_of_parts_is_refused_without_its_reason() {
    let catalogue = Catalogue::built_in().with_only(["mafia", "jester", "cultist", "zombie"].map(RoleId::new));
    // The abilities that no role of this smaller catalogue has are still in it.
    let abilities = catalogue.composable().map(|it| it.id.to_string());
    let parts: Vec<_> = abilities.chain(Trait::ALL.iter().map(|it| it.as_str().to_owned())).collect();
    let mut working = 0;
    for faction in Faction::ALL {
        for (at, one) in parts.iter().enumerate() {
            for other in &parts[..at] {
                let goal = if faction == Faction::LONER { Goal::QuarryLynched } else { goals_of(faction)[0] };
                let role = CustomRole { goal, ..role(&format!("{faction} {one} {other}")) };
                if catalogue.draft(&role).1.is_empty() {
                    assert_eq!(catalogue.with_custom(std::slice::from_ref(&role)).err(), None, "{role:?}");
                    working += 1;
                }
            }
        }
    }
    assert!(working > 3000, "{working}");
}

#[test]
fn a_composed_role_uses_each_of_its_abilities_within_its_modifiers() {
    let mut city = game(role("town protect investigate uses=1"), "own mafia citizen citizen citizen");
    city.show(0, "own");
    city.show(1, "mafia");
    city.act(0, "own", "protect", 2);
    city.act(0, "own", "investigate", 1);
    city.act(1, "mafia", "kill", 2);
    city.end_phase();
    assert_eq!(city.dead(), [0_u16; 0]);
    let mut kinds: Vec<_> = city.results(0, "own").iter().map(|entry| entry.kind.to_string()).collect();
    kinds.sort();
    assert_eq!(kinds, ["investigation", "protection"]);

    city.end_phase();
    city.act(0, "own", "protect", 2);
    city.act(1, "mafia", "kill", 2);
    city.end_phase();
    assert_eq!(city.dead(), [2], "its one use is spent");
}

#[test]
fn posing_as_a_composed_role_gives_results_and_changes_nothing() {
    let mut city = game(role("town protect investigate"), "own mafia citizen citizen citizen");
    city.show(3, "own");
    city.show(1, "mafia");
    city.act(3, "own", "protect", 2);
    city.act(3, "own", "investigate", 4);
    city.act(1, "mafia", "kill", 2);
    city.end_phase();
    assert_eq!(city.dead(), [2]);
    assert!(city.results(3, "own").iter().any(|entry| entry.kind.as_str() == "investigation"));
}
