//! What is new between two views of one seat.

use alibi_protocol::*;

use crate::fixture::Fixture;

const ROLES: &str = "mafia mafia seer citizen citizen citizen citizen citizen";

fn kinds(new: &WhatsNew) -> Vec<String> {
    new.results.iter().map(|entry| entry.kind.to_string()).collect()
}

#[test]
fn a_teammates_pick_and_a_dawn_are_each_new_once() {
    let mut city = Fixture::new(Preset::Werewolf, ROLES);
    let (wolf, seer) = (city.view(0), city.view(2));
    city.act(1, "mafia", "kill", 4);
    city.act(2, "seer", "see", 0);
    let (wolf_later, seer_later) = (city.view(0), city.view(2));
    let pick = Pick { seat: Seat(1), choice: Seat(4).into() };
    assert_eq!(
        whats_new(&wolf, &wolf_later),
        WhatsNew { picks: vec![(AbilityId::new("kill"), &pick)], ..Default::default() }
    );
    assert_eq!(whats_new(&wolf_later, &wolf_later), WhatsNew::default());
    assert_eq!(whats_new(&seer, &seer_later), WhatsNew::default());

    city.end_phase();
    let dawn = city.view(2);
    let new = whats_new(&seer, &dawn);
    assert_eq!(
        (new.turn, new.stage, new.role, kinds(&new)),
        (true, true, false, vec!["night".into(), "vision".into()])
    );
    assert_eq!(whats_new(&dawn, &dawn), WhatsNew::default());
}

#[test]
fn the_feed_of_another_cover_is_not_news() {
    let mut setup = Setup::from(Preset::Werewolf);
    setup.options.covers = true;
    let mut city = Fixture::new(setup, ROLES);
    city.act(2, "seer", "see", 0);
    city.end_phase();
    let before = city.view(2);
    city.show(2, "seer");
    let after = city.view(2);
    assert!(after.feed.len() > before.feed.len());
    assert_eq!(whats_new(&before, &after), WhatsNew { role: true, ..WhatsNew::default() });
}
