use alibi_covers::{Game, Input};
use alibi_protocol::*;

use crate::table::Table;

#[test]
fn a_vote_for_an_earlier_day_is_refused() {
    let mut table = Table::new(Preset::Mafia, "citizen mafia citizen");
    table.end_phase();
    table.end_phase();
    let late =
        Command::Act { turn: Turn(0), role: RoleId::CITIZEN, ability: AbilityId::new("vote"), choice: Seat(1).into() };
    assert_eq!(table.send(0, late), Err(Refusal::PhaseEnded));
    assert_eq!(table.send(0, Command::Ready { turn: Turn(0), ready: true }), Err(Refusal::PhaseEnded));
}

#[test]
fn an_early_tick_does_nothing_and_a_late_one_ends_one_phase() {
    let mut table = Table::new(Preset::Mafia, "citizen mafia citizen");
    table.tick_at(299_999);
    assert_eq!(table.game.clock().turn, Turn(0));
    table.tick_at(9_000_000);
    table.tick_at(9_000_000);
    assert_eq!(
        table.game.clock(),
        Clock { turn: Turn(1), phase: Phase::Night, began: 9_000_000, deadline: 9_120_000, paused: None }
    );
}

#[test]
fn a_fuse_survives_a_snapshot_and_gets_lost_time_back() {
    let setup = Setup { day_seconds: 3600, ..Preset::Mafia.into() };
    let mut table = Table::new(setup, "citizen terrorist citizen citizen citizen mafia");
    table.act(1, "terrorist", "bomb", 0);
    table.game = serde_json::from_str(&serde_json::to_string(&table.game).unwrap()).unwrap();
    table.game.apply(&Input::Postpone(60_000), 0).unwrap();
    assert_eq!((table.game.due(), table.game.clock().deadline), (Some(360_000), 3_660_000));
    table.tick_at(360_000);
    assert_eq!(table.view(0).alive[..2], [false, false]);
}

#[test]
fn nights_are_equally_long_whoever_was_dealt() {
    let nights = |seed: u64| {
        let mut table = Table { game: Game::start(&Preset::Werewolf.into(), 6, seed.into(), 0).unwrap(), now: 0 };
        let specials = Seat::all(6).filter(|&s| ["seer", "witch"].contains(&table.game.assumed(s).as_str())).count();
        let clocks = [(); 2].map(|()| {
            table.end_phase();
            table.game.clock()
        });
        (specials, clocks.map(|clock| (clock.phase, clock.began)))
    };
    let all: Vec<_> = (0..40).map(nights).collect();
    assert!([0, 1, 2].iter().all(|count| all.iter().any(|(specials, _)| specials == count)));
    assert!(all.iter().all(|(_, clocks)| *clocks == [(Phase::Window, 60_000), (Phase::Day, 70_000)]));
}

#[test]
fn when_all_are_ready_the_window_still_comes_with_its_warning() {
    let mut table = Table::new(Preset::Werewolf, "witch mafia citizen");
    table.now = 5000;
    (0..3).for_each(|seat| table.ready(seat));
    assert_eq!((table.game.clock().phase, table.game.clock().deadline), (Phase::Night, 15_000));
    table.end_phase();
    assert_eq!((table.game.clock().phase, table.game.clock().deadline), (Phase::Window, 25_000));
}
