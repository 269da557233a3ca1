use alibi_engine::{faults, mix};
use alibi_protocol::*;

use crate::support::slots;

fn listing(preset: Preset, roles: &str) -> Setup {
    Setup { deal: Deal::List(slots(roles)), ..preset.into() }
}

#[test]
fn a_deal_is_refused_exactly_when_it_has_no_killer_or_no_more_town_than_mafia() {
    for preset in [Preset::Mafia, Preset::Werewolf] {
        assert_eq!(faults(&listing(preset, "doctor"), 8), [Fault::NoMafia]);
        assert_eq!(faults(&listing(preset, "serial_killer"), 8), []);
        assert_eq!(faults(&listing(preset, &"mafia ".repeat(4)), 8), [Fault::TooManyMafia { mafia: 4, town: 4 }]);
        assert_eq!(faults(&listing(preset, &"mafia ".repeat(4)), 9), []);
    }
}

#[test]
fn every_fault_is_reported_at_once() {
    let mut setup = listing(Preset::Werewolf, "necromancer zombie dentist");
    setup.day_seconds = 1;
    let mut doctor = Slot::from(RoleId::new("doctor"));
    doctor.params = [(ParamId::new("uses"), Some(1000)), (ParamId::new("delay"), Some(1))].into();
    let Deal::List(list) = &mut setup.deal else { unreachable!() };
    list.push(doctor.clone());
    assert_eq!(
        faults(&setup, 2),
        [
            Fault::TooFewPlayers { players: 2, fewest: 6 },
            Fault::PhaseLength,
            Fault::NeedsCovers(RoleId::new("necromancer")),
            Fault::NeverDealt(RoleId::new("zombie")),
            Fault::UnknownRole(RoleId::new("dentist")),
            Fault::UnknownParam(doctor.role, ParamId::new("delay")),
            Fault::ParamOutOfRange { role: doctor.role, param: ParamId::new("uses"), least: 0, most: 999 },
        ]
    );
}

#[test]
fn covers_go_with_open_ballots_unless_votes_under_them_are_void() {
    let mut setup = Setup::from(Preset::Werewolf);
    setup.options.covers = true;
    assert_eq!(faults(&setup, 6), []);
    setup.options.cover_votes = CoverVotes::Void;
    assert_eq!(faults(&setup, 6), [Fault::CoversWithOpenBallots]);
}

#[test]
fn the_suggested_mix_follows_the_head_count_and_can_always_be_played() {
    let setup = Setup::from(Preset::Mafia);
    assert_eq!(mix(&setup, 5).slots, slots("doctor mafia"));
    assert_eq!(mix(&setup, 7).slots, slots("doctor detective mafia mafia"));
    (3..=limits::SEATS).for_each(|players| assert_eq!(faults(&setup, players), [], "{players}"));
    assert_eq!(faults(&setup, 201), [Fault::TooManyPlayers]);
}
