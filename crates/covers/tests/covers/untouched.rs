//! What a phone that nobody has prepared shows under the roles that are not its own.

use alibi_engine::{
    Catalogue,
    catalogue::{Passive, Role},
};
use alibi_protocol::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    fixture::{Fixture, private},
    random::{GameRng, one},
    random_city::{RandomCity, busy_phase},
    random_inputs::seeded,
};

const ROLES: &str = "detective mafia mafia doctor tracker blocker seer citizen citizen citizen";
const TARGET: FieldId = FieldId::new("target");

fn by_night(seed: u64, reveal: Reveal) -> Fixture {
    let mut setup = Setup::from(Preset::Mafia);
    (setup.options.first_phase, setup.options.reveal) = (Half::Night, reveal);
    Fixture::of(Catalogue::built_in(), setup, ROLES, seed)
}

#[test]
fn every_role_has_the_gaps_of_the_true_one() {
    for seed in 0..30 {
        let mut fixture = by_night(seed, Reveal::None);
        for night in 0..4 {
            // An action that the role lacks is no sign that its holder came.
            fixture.act(0, "detective", if night == 1 { "kill" } else { "investigate" }, night + 1);
            (0..2).for_each(|_| fixture.end_phase());
        }
        for role in ["detective", "doctor", "tracker", "seer"] {
            assert_eq!(fixture.results(0, role).iter().map(|it| it.turn.0).collect::<Vec<_>>(), [1, 5, 7], "{role}");
        }
    }
}

#[test]
fn a_pretender_is_sometimes_blocked_and_sometimes_follows_somebody_to_the_victim() {
    let night = |seed| {
        let mut fixture = by_night(seed, Reveal::None);
        [1, 2].into_iter().for_each(|seat| fixture.act(seat, "mafia", "kill", 9));
        fixture.end_phase();
        fixture.results(1, "tracker").remove(0)
    };
    let results: Vec<Entry> = (0..400).map(night).collect();
    let blocked = results.iter().filter(|entry| entry.kind.as_str() == "no_result").count();
    let caught = results.iter().filter(|entry| entry.seats(FieldId::new("visited")) == [Seat(9)]).count();
    assert!((20..70).contains(&blocked) && (30..100).contains(&caught), "{blocked} blocked, {caught} caught");
}

#[test]
fn a_role_played_by_hand_is_answered_after_a_rescue_too() {
    for seed in 0..300 {
        let mut fixture = Fixture::of(Catalogue::built_in(), Preset::Mafia, "citizen mafia witch doctor citizen", seed);
        fixture.act(1, "mafia", "kill", 4);
        fixture.act(0, "doctor", "protect", 4);
        (0..2).for_each(|_| fixture.end_phase());
        fixture.aim(2, "witch", "save", &[]);
        fixture.end_phase();
        assert!(
            matches!(&fixture.results(0, "doctor")[..], [entry] if entry.seat(TARGET) != Some(Seat(4))),
            "seed {seed}"
        );
    }
}

#[test]
fn a_list_on_which_everybody_has_died_swaps_one_name_and_keeps_its_owner() {
    for seed in 0..300 {
        let mut fixture = Fixture::of(
            Catalogue::built_in(),
            Preset::Mafia,
            "detective mafia mafia doctor citizen citizen citizen",
            seed,
        );
        fixture.show(0, "mafia");
        let list = |fixture: &Fixture| fixture.view(0).hand.unwrap().team.unwrap();
        let teammate = list(&fixture)[1];
        fixture.send(0, Command::Resign).unwrap();
        fixture.send(teammate.0, Command::Resign).unwrap();
        assert!(
            matches!(list(&fixture)[..], [Seat(0), other] if other != teammate),
            "seed {seed}: {:?}",
            list(&fixture)
        );
    }
}

#[test]
fn a_result_that_was_seen_changes_only_when_the_news_contradicts_it() {
    let (mut repaired, mut kept) = (0, 0);
    for seed in 0..200 {
        let mut fixture = by_night(seed, Reveal::Team);
        for night in 0..3 {
            fixture.act(3, "doctor", "protect", 0);
            (0..if night < 2 { 2 } else { 1 }).for_each(|_| fixture.end_phase());
            fixture.show(3, "detective");
            fixture.show(3, "doctor");
        }
        let before = fixture.results(3, "detective");
        fixture.act(0, "citizen", "vote", 9);
        fixture.end_phase();
        let accused = before.iter().filter(|it| it.flag(FieldId::new("mafia"))).count();
        for (old, new) in before.iter().zip(fixture.results(3, "detective")) {
            let contradicted = old.seat(TARGET) == Some(Seat(9)) && old.flag(FieldId::new("mafia"));
            assert_eq!(*old != new, contradicted, "seed {seed}: {old:?} became {new:?}, with {accused} accused");
            *if contradicted { &mut repaired } else { &mut kept } += 1;
        }
    }
    assert!(repaired > 5 && kept > 400, "{repaired} repaired, {kept} kept");
}

#[test]
fn a_result_that_nobody_has_seen_may_come_to_agree_with_a_lynch() {
    let accuses_the_lynched = |looked: bool, seed| {
        let mut fixture = by_night(seed, Reveal::Team);
        fixture.act(3, "doctor", "protect", 0);
        fixture.end_phase();
        fixture.show(3, if looked { "detective" } else { "doctor" });
        fixture.act(0, "citizen", "vote", 1);
        fixture.end_phase();
        fixture.results(3, "detective")[0].seat(TARGET) == Some(Seat(1))
    };
    let [looked, unseen] =
        [true, false].map(|looked| (0..200).filter(|&seed| accuses_the_lynched(looked, seed)).count());
    assert!(looked < 40 && unseen > 70, "{looked} and {unseen} of 200");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_team_list_has_its_owner_and_the_right_size_and_fits_the_news_where_any_could(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut city = RandomCity::any(rng, true);
        (city.setup.options.reveal, city.setup.options.night_reveal) = (Reveal::None, Reveal::None);
        let mut game = city.start(seed);
        let Some(role) = game.catalogue().roles().iter().find(|role| role.has(Passive::KnowsTeam) && role.is_in_team()).map(|role| role.id) else {
            return Ok(());
        };
        // Where nothing is published and the team kills alone, any living seat could be a member.
        let is_plain = |role: &Role| (role.is_in_team() || !role.is_hostile()) && (role.proof() != Proof::ByEffect) && role.changes.is_empty();
        let is_plain = game.catalogue().roles().iter().all(is_plain) && game.state().config().dealt(Role::is_in_team) > 1;
        while !game.is_over() {
            for seat in game.state().publicly_living() {
                let list = game.view_under(seat, role).hand.unwrap().team.unwrap();
                let mut hints = game.hints(seat, role, &Forgery::Team(list));
                hints.retain(|it| it.key != "hint.disarms" && (is_plain || it.key != "hint.does_not_fit"));
                prop_assert!(hints.is_empty(), "{seat:?}: {hints:?}");
            }
            busy_phase(rng, &mut game);
        }
    }

    #[test]
    fn the_editor_objects_to_no_made_up_result(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut game = RandomCity::any(rng, true).start(seed);
        for _ in 0..rng.random_range(2..10) {
            let mut next = game.clone();
            busy_phase(rng, &mut next);
            if next.is_over() {
                break;
            }
            game = next;
        }
        let seat = one(rng, &game.state().publicly_living().collect::<Vec<_>>());
        // The history from before a succession is left as it was made up, on true and pretended phones alike.
        for role in game.catalogue().roles().iter().filter(|role| !role.is_office() && role.dealt_as.is_none()).map(|role| role.id) {
            for entry in private(&game, seat, role).into_iter().filter(|_| role != game.state().known_role(seat).id) {
                let hints = game.hints(seat, role, &Forgery::Edit { old: entry.clone(), new: entry.clone() });
                prop_assert!(hints.is_empty(), "{seat:?} as {role}: {entry:?} {hints:?}");
            }
        }
    }
}
