//! A person's first day among bots, at the pace of a real city.

use alibi_bots::{BotInput, BotScreen, BotStep, Move, PublicKnowledge, Reason, Remark, Saying};
use alibi_covers::{Game, Input};
use alibi_protocol::*;

const PERSON: Seat = Seat(0);
const SEATS: usize = 7;

/// Plays Day 1 with `people` in the first seats, of whom the bots are `told` or not. Returns each bot's vote.
fn votes(seed: u64, people: usize, told: bool, said: Option<Saying>) -> Vec<Option<Seat>> {
    votes_under(&Preset::Mafia.into(), seed, people, told, said)
}

fn votes_under(setup: &Setup, seed: u64, people: usize, told: bool, said: Option<Saying>) -> Vec<Option<Seat>> {
    let mut game = Game::start(setup, SEATS, seed.into(), 0).unwrap();
    let clock = game.clock();
    let mut city_chat = Vec::from_iter(said.map(|saying| Remark { turn: clock.turn, seat: PERSON, saying }));
    let mut votes = vec![None; SEATS];
    for now in (1000..=BotStep::span(&clock) + 1000).step_by(1000) {
        for seat in Seat::all(SEATS).skip(people).filter(|&seat| BotStep::next(&clock, seat, now - 1) == Some(now)) {
            let own = seed << 8 | u64::from(seat.0) << 56;
            while let Some(command) = alibi_bots::envelope_command(&game.view(Some(seat)), own) {
                game.apply(&Input::Resident(seat, command), now).unwrap();
            }
            let public = PublicKnowledge::new(game.state().config().catalogue.clone(), &game.view(None), &city_chat);
            let public = &public.with_humans(Seat::all(people).filter(|_| told));
            let input =
                BotInput { screen: &BotScreen::read(&game, seat, &alibi_bots::word(own)), public, team_chat: None };
            for next in alibi_bots::moves(input, BotStep::due(&clock, seat, now), own) {
                match next {
                    Move::Do(Command::Act { choice, .. }) => votes[seat.index()] = choice.target(),
                    Move::Say(saying) => city_chat.push(Remark { turn: clock.turn, seat, saying }),
                    Move::Do(_) | Move::SayToTeam(_) => {}
                }
            }
        }
    }
    votes.split_off(people)
}

#[test]
fn no_bot_of_either_team_votes_against_a_person_who_has_yet_to_join_in() {
    for seed in 0..100 {
        let votes = votes(seed, 1, true, None);
        assert!(votes.iter().all(|vote| vote.is_some_and(|target| target != PERSON)), "seed {seed}: {votes:?}");
    }
}

#[test]
fn a_person_who_has_joined_in_is_treated_like_anybody_else() {
    let said = Some(Saying::Accuse(Seat(3), Reason::Hunch));
    let days: Vec<_> = (0..50).map(|seed| votes(seed, 1, true, said)).collect();
    assert_eq!(days, (0..50).map(|seed| votes(seed, 1, false, said)).collect::<Vec<_>>());
    assert!(days.concat().contains(&Some(PERSON)));
}

#[test]
fn nobody_is_spared_where_half_the_city_is_quiet() {
    for seed in 0..20 {
        assert_eq!(votes(seed, 4, true, None), votes(seed, 4, false, None));
    }
}

#[test]
fn bots_alone_cast_no_majority_that_would_end_the_day_before_a_person_has_had_a_say() {
    let mut setup = Setup::from(Preset::Mafia);
    setup.options.day_ends = DayEnds::Majority;
    let cast = |said| votes_under(&setup, 0, 1, true, said).iter().flatten().count();
    assert_eq!((cast(None), cast(Some(Saying::Deny))), (SEATS / 2, SEATS - 1));
}
