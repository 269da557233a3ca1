use alibi_covers::{Game, Input};
use alibi_protocol::*;

use crate::fixture::Fixture;

#[test]
fn a_vote_for_an_earlier_day_is_refused() {
    let mut fixture = Fixture::new(Preset::Mafia, "citizen mafia citizen");
    fixture.end_phase();
    fixture.end_phase();
    let late =
        Command::Act { turn: Turn(0), role: RoleId::CITIZEN, ability: AbilityId::new("vote"), choice: Seat(1).into() };
    assert_eq!(fixture.send(0, late), Err(Refusal::PhaseEnded));
    assert_eq!(fixture.send(0, Command::Ready { turn: Turn(0), ready: true }), Err(Refusal::PhaseEnded));
}

#[test]
fn an_early_tick_does_nothing_and_a_late_one_ends_one_phase() {
    let mut fixture = Fixture::new(Preset::Mafia, "citizen mafia citizen");
    fixture.tick_at(299_999);
    assert_eq!(fixture.game.clock().turn, Turn(0));
    fixture.tick_at(9_000_000);
    fixture.tick_at(9_000_000);
    assert_eq!(
        fixture.game.clock(),
        Clock {
            turn: Turn(1),
            phase: Phase::Night,
            began: 9_000_000,
            deadline: 9_120_000,
            paused: None,
            stage: Stage::Open
        }
    );
}

#[test]
fn a_fuse_survives_a_snapshot_and_gets_lost_time_back() {
    let setup = Setup { day_seconds: 3600, ..Preset::Mafia.into() };
    let mut fixture = Fixture::new(setup, "citizen terrorist citizen citizen citizen mafia");
    fixture.act(1, "terrorist", "bomb", 0);
    fixture.game = serde_json::from_str(&serde_json::to_string(&fixture.game).unwrap()).unwrap();
    fixture.game.apply(&Input::Postpone(60_000), 0).unwrap();
    assert_eq!((fixture.game.due(), fixture.game.clock().deadline), (Some(360_000), 3_660_000));
    fixture.tick_at(360_000);
    assert_eq!(fixture.view(0).alive[..2], [false, false]);
}

#[test]
fn nights_are_equally_long_whoever_was_dealt() {
    let nights = |seed: u64| {
        let mut fixture = Fixture { game: Game::start(&Preset::Werewolf.into(), 6, seed.into(), 0).unwrap(), now: 0 };
        let specials = Seat::all(6).filter(|&s| ["seer", "witch"].contains(&fixture.game.assumed(s).as_str())).count();
        let clocks = [(); 2].map(|()| {
            fixture.end_phase();
            fixture.game.clock()
        });
        (specials, clocks.map(|clock| (clock.phase, clock.began)))
    };
    let all: Vec<_> = (0..40).map(nights).collect();
    assert!([0, 1, 2].iter().all(|count| all.iter().any(|(specials, _)| specials == count)));
    assert!(all.iter().all(|(_, clocks)| *clocks == [(Phase::Window, 60_000), (Phase::Day, 70_000)]));
}

#[test]
fn when_all_are_ready_the_window_still_comes_with_its_warning() {
    let mut fixture = Fixture::new(Preset::Werewolf, "witch mafia citizen");
    fixture.now = 5000;
    (0..3).for_each(|seat| fixture.ready(seat));
    assert_eq!((fixture.game.clock().phase, fixture.game.clock().deadline), (Phase::Night, 15_000));
    fixture.end_phase();
    assert_eq!((fixture.game.clock().phase, fixture.game.clock().deadline), (Phase::Window, 25_000));
}
