use alibi_covers::{Game, Input};
use alibi_engine::catalogue::Role;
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
            if before.clock() == game.clock() && before.news_count() == game.news_count() { return; }
if game.clock().phase == Phase::Aim { return assert_eq!(game.winner(), None); }
let (state, options) = (game.state(), game.rulebook().options);
let living: Vec<Seat> = state.seats().filter(|&it| state.resident(it).alive).collect();
let those = |test: &dyn Fn(&Role) -> bool| living.iter().filter(|&&it| test(state.role(it))).count();
let [mafia, cult] = [Faction::MAFIA, Faction::CULT].map(|faction| those(&|role| role.faction == faction));
let (killers, peaceful, all) = (those(&|role| role.goal == Goal::LastStanding), those(&|role| !role.is_hostile()), living.len());
let with_goal = |goal| state.seats().filter(move |&it| state.role(it).goal == goal);
let charmed_by = |piper: &Seat| living.contains(piper) && living.iter().all(|it| it == piper || state.resident(*it).status.charmed);
let jester = with_goal(Goal::Lynched).find(|&it| options.jester_ends && state.resident(it).status.won);
let divided = state.lovers().is_some_and(|[a, b]| state.publicly_alive(a) && state.publicly_alive(b) && state.role(a).faction != state.role(b).faction);
let outnumber = |enemies: usize, slack: usize| enemies > 0 && enemies + peaceful == all && enemies + slack >= peaceful;
let is_one_short = options.mafia_wins == MafiaWins::OneShort;
// Under `one_short` it depends on how the day ended, which is for the scenarios to say.
let may_wait = is_one_short && peaceful > 0 && (outnumber(mafia, 1) || outnumber(cult, 1));
let expected = match () {
() if jester.is_some() => jester.map(|it| state.role(it).id.into()),
() if divided && all == 2 => Some(Winner::LOVERS),
() if with_goal(Goal::CharmAll).any(|it| charmed_by(&it)) => with_goal(Goal::CharmAll).find(charmed_by).map(|it| state.role(it).id.into()),
() if divided => None,
// So is who wins an empty city, or between two of whom one may be able to kill.
() if all == 0 || may_wait || (all == 2 && (killers > 0 || (mafia, cult) == (1, 1))) => game.winner(),
() if peaceful == all => Some(Winner::TOWN),
() if (killers, all) == (1, 1) => Some(state.role(living[0]).id.into()),
() if outnumber(mafia, 0) => Some(Winner::MAFIA),
() if outnumber(cult, 0) => Some(Winner::new("cult")),
() => (options.town_wins == TownWins::One && (mafia, peaceful + 1) == (1, all)).then_some(Winner::TOWN),
};
let last_death = state.record().changes.iter().rfind(|it| !it.alive).map_or(0, |it| it.turn.0 + 1);
let is_stalemate = (options.stalemate || those(&|role| role.votes == Votes::None) == all) && game.clock().turn.0 >= last_death + 6;
let expected = expected.or(is_stalemate.then_some(Winner::DRAW));
assert_eq!(game.winner(), expected, "{peaceful} peaceful, {mafia} mafia, {cult} of the cult and {killers} killers");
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
