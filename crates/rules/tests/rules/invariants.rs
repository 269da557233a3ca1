use alibi_rules::{Game, Input};
use alibi_view::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::play::{self, Dice, seeded, team_of, truth};

/// Plays a random game, showing `watch` each input with the game before and after it.
fn play(seed: u64, mut watch: impl FnMut(&Game, &Input, Millis, bool, &Game)) -> Game {
    let dice = &mut Dice::seed_from_u64(seed);
    let covers = dice.random_bool(0.7);
    let (setup, seats) = play::city(dice, covers);
    let (mut game, mut now) = (Game::stacked(&setup, seats.clone(), seed.into(), 0).unwrap(), 0);
    for _ in 0..400 {
        let (input, before);
        (input, now) = play::input(dice, &game, &seats, now, true);
        before = game.clone();
        let accepted = game.apply(&input, now).is_ok();
        watch(&before, &input, now, accepted, &game);
        if game.winner().is_some() {
            break;
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn there_is_a_winner_exactly_when_the_rules_say_so(seed: u64) {
        play(seed, |before, _, _, _, game| {
            if before.view(None).feed == game.view(None).feed && before.winner() == game.winner() {
                return;
            }
            let truth = truth(game);
            let living = |team| truth.iter().filter(|&&(role, alive)| alive && team_of(role) == team).count();
            let (mafia, town) = (living(Team::Mafia), living(Team::Town));
            let day_ended = before.clock().phase == Phase::Day && game.clock().turn > before.clock().turn;
            let shot_dead = before.clock().phase == Phase::Day && game.view(None).feed.iter().rev().take(2).any(|entry| {
                entry.kind.as_str() == "shot" && entry.turn == before.clock().turn && entry.role(FieldId::new("role")).is_some()
            });
            let expected = match game.view(None).rulebook.options.mafia_wins {
                _ if mafia == 0 && town > 0 => Some(Team::Town),
                MafiaWins::Parity => (mafia >= town).then_some(Team::Mafia),
                MafiaWins::OneShort => (town == 0 || ((day_ended || shot_dead) && mafia + 1 >= town)).then_some(Team::Mafia),
            };
            assert_eq!(game.winner(), expected, "{mafia} mafia, {town} town");
            assert_eq!(game.due().is_none(), expected.is_some());
        });
    }

    #[test]
    fn a_refusal_changes_nothing(seed: u64) {
        play(seed, |before, input, _, accepted, game| assert!(accepted || before == game, "{input:?}"));
    }

    #[test]
    fn the_same_seed_and_commands_give_the_same_game(seed: u64) {
        let (mut start, mut journal) = (None, Vec::new());
        let played = play(seed, |before, input, now, _, _| {
            start.get_or_insert_with(|| before.clone());
            journal.push(serde_json::to_string(&(input, now)).unwrap());
        });
        let mut replayed = start.unwrap();
        for row in journal {
            let (input, now) = serde_json::from_str(&row).unwrap();
            _ = replayed.apply(&input, now);
        }
        prop_assert_eq!(played, replayed);
    }

    #[test]
    fn a_snapshot_restores_exactly_and_plays_on_alike(seed: u64) {
        play(seed, |before, input, now, _, game| {
            if *input == Input::Tick {
                let mut restored: Game = serde_json::from_str(&serde_json::to_string(before).unwrap()).unwrap();
                assert_eq!(&restored, before);
                _ = restored.apply(input, now);
                assert_eq!(&restored, game);
            }
        });
    }

    #[test]
    fn an_effect_names_every_seat_whose_view_changed_in_more_than_the_open_ballots(seed: u64) {
        play(seed, |before, input, now, _, game| {
            if let Ok(Some(seat)) = before.clone().apply(input, now).map(|effect| effect.seen_by) {
                let others = Seat::all(game.view(None).alive.len()).filter(|&other| other != seat).map(Some);
                for other in others.chain([None]) {
                    let expected = GameView { ballots: game.open_ballots(), ..before.view(other) };
                    assert_eq!(game.view(other), expected, "{input:?}");
                }
            }
        });
    }

    #[test]
    fn a_forgery_that_is_refused_gets_no_hints(seed: u64) {
        play(seed, |before, input, _, accepted, _| {
            if let Input::Resident(seat, Command::Forge { role, forgery }) = input {
                let hints = before.hints(*seat, *role, forgery);
                assert!(accepted || hints.is_empty(), "{forgery:?}");
            }
        });
    }
}
