use alibi_covers::{Game, Input};
use alibi_engine::catalogue::Effect;
use alibi_protocol::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    random::GameRng,
    random_city::RandomCity,
    random_inputs::{self, seeded},
};

/// Plays a random game, showing `watch` each input with the game before and after it.
fn play(seed: u64, mut watch: impl FnMut(&Game, &Input, Millis, bool, &Game)) -> Game {
    let rng = &mut GameRng::seed_from_u64(seed);
    let covers = rng.random_bool(0.7);
    let (mut game, mut now) = (RandomCity::any(rng, covers).start(seed), 0);
    for _ in 0..400 {
        let (input, before);
        (input, now) = random_inputs::input(rng, &game, now, true);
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
            let living = || game.state().seats().filter(|&it| game.state().resident(it).alive).map(|it| game.state().role(it));
            let of = |faction: &str| living().filter(|role| role.faction.as_str() == faction).count();
            let (town, mafia, cult, loners, all) = (of("town"), of("mafia"), of("cult"), of("loner"), living().count());
            let day_ended = before.clock().phase == Phase::Day && game.clock().turn > before.clock().turn;
            let shot_dead = before.clock().phase == Phase::Day && game.view(None).feed.iter().rev().take(2).any(|entry| {
                entry.kind.as_str() == "shot" && entry.turn == before.clock().turn && entry.role(FieldId::new("role")).is_some()
            });
            let outnumber = |enemies: usize| enemies > 0 && enemies + town == all && match game.rulebook().options.mafia_wins {
                MafiaWins::Parity => enemies >= town,
                MafiaWins::OneShort => town == 0 || ((day_ended || shot_dead) && enemies + 1 >= town),
            };
            let can_kill = |seat| game.view_under(seat, game.state().role(seat).id).hand.unwrap().prompts.iter().any(|it| {
                let effects = &game.catalogue().ability(it.ability).unwrap().effects;
                it.ability.as_str() != "vote" && effects.iter().any(|effect| matches!(effect, Effect::Attack(_)))
            });
            let expected = match () {
                // Whether the last of the town has a use left, or who wins an empty city, is for the scenarios to say.
                () if all == 0 || (all, loners, town) == (2, 1, 1) && game.state().publicly_living().all(can_kill) => game.winner(),
                () if town == all => Some(Winner::TOWN),
                () if outnumber(mafia) => Some(Winner::MAFIA),
                () if outnumber(cult) => Some(Winner::new("cult")),
                () if loners == 1 && loners + town == all && town <= 1 => living().find(|it| it.is_hostile()).map(|it| it.id.into()),
                () => (all == 2 && town == 0).then_some(Winner::DRAW),
            };
            assert_eq!(game.winner(), expected, "{town} town, {mafia} mafia, {cult} of the cult and {loners} loners");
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
    fn an_answer_names_every_seat_whose_view_changed_in_more_than_the_open_ballots(seed: u64) {
        play(seed, |before, input, now, _, game| {
            if let Ok(Some(seat)) = before.clone().apply(input, now).map(|applied| applied.seen_by) {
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
