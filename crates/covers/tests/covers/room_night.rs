//! A night in one room: everybody has the same picks, and they become the true role's actions.

use alibi_covers::{Applied, Game, Input};
use alibi_protocol::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    fixture::Fixture,
    random::{GameRng, one},
    random_city::{RandomCity, busy_phase},
    random_inputs::seeded,
};

const CLASSIC: &str = "mafia mafia seer herbalist matchmaker hunter citizen citizen citizen citizen";

fn room(roles: &str, covers: bool) -> Fixture {
    let mut setup = Setup::from(Preset::Werewolf);
    let options = &mut setup.options;
    (options.one_room, options.covers, options.first_phase) = (true, covers, Half::Night);
    (options.day_ends, options.first_kill) = (DayEnds::Trial, FirstKill::Night(1));
    Fixture::new(setup, roles)
}

fn night(game: &Game, seat: Seat) -> Option<NightScreen> {
    game.view(Some(seat)).hand?.night
}

fn secrets(fixture: &Fixture, seat: u16) -> NightSecrets {
    night(&fixture.game, Seat(seat)).unwrap().secrets
}

fn pick(game: &mut Game, seat: Seat, number: usize, target: Option<Seat>) -> Result<Applied, Refusal> {
    let Clock { turn, phase, began, .. } = game.clock();
    game.apply(&Input::Resident(seat, Command::Pick { turn, phase, number: number as u8, target }), began)
}

/// A round of picks, in which a negative number is nobody.
fn picks(fixture: &mut Fixture, seat: u16, targets: &[i16]) {
    for (number, &target) in targets.iter().enumerate() {
        pick(&mut fixture.game, Seat(seat), number, u16::try_from(target).ok().map(Seat)).unwrap();
    }
}

fn meanings(fixture: &Fixture, seat: u16) -> Vec<Meaning> {
    secrets(fixture, seat).questions.iter().map(|question| question.meaning).collect()
}

fn choice(fixture: &Fixture, seat: u16) -> Option<Choice> {
    secrets(fixture, seat).actions[0].choice.clone()
}

fn until(fixture: &mut Fixture, turn: u16, phase: Phase) {
    while (fixture.game.clock().turn, fixture.game.clock().phase) != (Turn(turn), phase) {
        fixture.end_phase();
    }
}

/// Everybody makes every pick at random. Each is answered alike, and changes nobody's view but a teammate's.
fn check_round(rng: &mut GameRng, game: &mut Game) {
    let seats: Vec<Seat> = game.state().seats().collect();
    let first = night(game, game.state().publicly_living().next().unwrap()).unwrap();
    let has_rising = game.rulebook().roles.iter().any(|card| card.rises);
    for &seat in &seats {
        let Some(own) = night(game, seat) else {
            assert!(!game.publicly_alive(seat) && !has_rising);
            continue;
        };
        assert_eq!((own.made.len(), &own.faces), (first.made.len(), &first.faces));
        assert_eq!(own.secrets.role, game.state().known_role(seat).id);
        assert_asks_all(game, seat, &own);
        let is_outsider = |other: &&Seat| **other != seat && !game.state().role(**other).is_in_team();
        let outsiders: Vec<Option<Seat>> = seats.iter().filter(is_outsider).copied().map(Some).chain([None]).collect();
        let views = |game: &Game| outsiders.iter().map(|&viewer| game.view(viewer)).collect::<Vec<_>>();
        let before = views(game);
        for number in 0..own.made.len() {
            let target = rng.random_bool(0.85).then(|| one(rng, &own.faces));
            assert_eq!(pick(game, seat, number, target), Ok(Applied::PUBLIC));
        }
        assert_eq!(views(game), before);
        let NightSecrets { questions, actions, .. } = night(game, seat).unwrap().secrets;
        for action in actions {
            let asked: Vec<_> = questions.iter().filter(|it| it.ability == Some(action.ability)).collect();
            let named: Option<Vec<Seat>> =
                asked.iter().map(|it| it.picked.filter(|picked| it.targets.contains(picked))).collect();
            let expected = match named.filter(|named| named.first() != named.get(1)) {
                Some(_) if asked[0].meaning == Meaning::Yes => Some(Vec::new()),
                named => named,
            };
            assert_eq!(action.choice.filter(|it| *it != Choice::Abstain), expected.map(Choice::Targets));
        }
    }
}

/// Whatever the ordinary screen would wait for under the true role has a pick.
fn assert_asks_all(game: &Game, seat: Seat, own: &NightScreen) {
    let phase = game.clock().phase;
    let hand = game.view_under(seat, own.secrets.role).hand.unwrap();
    for prompt in hand.prompts.iter().filter(|it| it.awaits(phase) && game.state().resident(seat).alive) {
        let needs = match prompt.aim {
            Aim::Two => 2,
            Aim::One => 1,
            _ => 0,
        };
        if (phase == Phase::Window) == (prompt.trigger == Trigger::Window) && prompt.targets.len() >= needs {
            let asked = own.secrets.questions.iter().filter(|it| it.ability == Some(prompt.ability));
            assert_eq!(asked.count(), needs.max(1), "{prompt:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn in_any_city_all_have_the_same_picks_which_become_true_actions_unseen(seed: u64, covers: bool) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut city = RandomCity::any(rng, covers);
        (city.setup.options.one_room, city.setup.options.day_ends) = (true, DayEnds::Trial);
        let mut game = city.start(seed);
        while !game.is_over() && game.clock().turn < Turn(6) {
            let clock = game.clock();
            if matches!(clock.phase, Phase::Night | Phase::Window) {
                check_round(rng, &mut game);
                prop_assert_eq!(game.clock(), clock);
                while let Some(due) = game.due().filter(|_| game.clock() == clock) {
                    game.apply(&Input::Tick, due).unwrap();
                }
            } else {
                prop_assert!(game.state().seats().all(|seat| night(&game, seat).is_none()));
                busy_phase(rng, &mut game);
            }
        }
    }
}

#[test]
fn the_number_of_picks_is_the_most_that_a_role_of_the_city_needs_that_night() {
    use Meaning::*;
    let mut fixture = room(CLASSIC, false);
    assert_eq!(meanings(&fixture, 4), [FirstOfTwo, SecondOfTwo]);
    assert_eq!(meanings(&fixture, 2), [Target, Suspect]);
    assert_eq!(meanings(&fixture, 5), [Suspect, Suspect]);
    assert_eq!(pick(&mut fixture.game, Seat(4), 2, None), Err(Refusal::NoSuchPick));
    until(&mut fixture, 1, Phase::Day);
    assert_eq!(pick(&mut fixture.game, Seat(2), 0, None), Err(Refusal::NoSuchPick));
    until(&mut fixture, 2, Phase::Night);
    assert_eq!((meanings(&fixture, 4), meanings(&fixture, 0)), (vec![Suspect], vec![Target]));
}

#[test]
fn wolves_see_each_others_picks_and_may_change_theirs_whichever_role_is_showing() {
    let mut fixture = room(CLASSIC, true);
    picks(&mut fixture, 0, &[6, 7]);
    picks(&mut fixture, 1, &[8, 7]);
    assert_eq!(secrets(&fixture, 1).actions[0].team, Some(vec![Pick { seat: Seat(0), choice: Seat(6).into() }]));
    picks(&mut fixture, 1, &[6]);
    until(&mut fixture, 1, Phase::Day);
    assert_eq!(fixture.dead(), [6]);
}

#[test]
fn a_herbalist_saves_by_picking_the_victim_and_keeps_the_poison_by_picking_nobody() {
    for (face, dead) in [(6, vec![]), (7, vec![6])] {
        let mut fixture = room(CLASSIC, false);
        [0, 1].into_iter().for_each(|wolf| picks(&mut fixture, wolf, &[6, 7]));
        picks(&mut fixture, 3, &[8]);
        picks(&mut fixture, 3, &[-1, 8]);
        let late = Command::Pick { turn: Turn(0), phase: Phase::Night, number: 0, target: Some(Seat(6)) };
        fixture.end_phase();
        assert_eq!(fixture.send(3, late), Err(Refusal::PhaseEnded));
        assert_eq!((meanings(&fixture, 3), meanings(&fixture, 2)), (vec![Meaning::Yes], vec![Meaning::Suspect]));
        picks(&mut fixture, 3, &[face]);
        until(&mut fixture, 2, Phase::Night);
        assert_eq!(fixture.dead(), dead);
        assert_eq!(secrets(&fixture, 3).actions[0].uses, Some(1));
    }
}

#[test]
fn a_face_that_the_role_may_not_name_is_accepted_and_takes_the_choice_back() {
    let mut fixture = room(CLASSIC, false);
    picks(&mut fixture, 0, &[6]);
    assert_eq!(choice(&fixture, 0), Some(Seat(6).into()));
    picks(&mut fixture, 0, &[1]);
    assert_eq!(choice(&fixture, 0), None);
    picks(&mut fixture, 0, &[-1]);
    assert_eq!(choice(&fixture, 0), Some(Choice::Abstain));
}

#[test]
fn ready_does_not_shorten_the_night() {
    let mut fixture = room(CLASSIC, false);
    assert_eq!(fixture.view(6).hand.unwrap().ready, None);
    assert_eq!(fixture.send(6, Command::Ready { turn: Turn(0), ready: true }), Err(Refusal::NightRunsInFull));
}

#[test]
fn where_somebody_may_rise_the_dead_pick_too_and_the_risen_vote_on_the_kill() {
    let mut seats = crate::fixture::slots("necromancer citizen citizen citizen citizen citizen citizen citizen");
    seats[0].params.insert(ParamId::new("delay"), Some(0));
    let mut setup = Setup::from(Preset::Mafia);
    (setup.options.one_room, setup.options.first_phase) = (true, Half::Night);
    let game = crate::fixture::seated(alibi_engine::Catalogue::built_in(), &setup, seats, 1);
    let mut fixture = Fixture { game, now: 0 };
    picks(&mut fixture, 0, &[1]);
    until(&mut fixture, 2, Phase::Night);
    assert_eq!(night(&fixture.game, Seat(5)).unwrap().faces.last(), Some(&Seat(1)));
    picks(&mut fixture, 0, &[2, 1]);
    until(&mut fixture, 4, Phase::Night);
    assert_eq!(fixture.dead(), [1, 2]);
    assert_eq!(meanings(&fixture, 1), [Meaning::Target, Meaning::Nothing]);
    assert_eq!(meanings(&fixture, 2), [Meaning::Nothing, Meaning::Nothing]);
}

#[test]
fn a_pause_refuses_everybodys_picks_only_where_one_could_be_a_revival() {
    let mut fixture = room("necromancer citizen citizen citizen citizen citizen citizen citizen", true);
    fixture.game.apply(&Input::Pause, fixture.now).unwrap();
    picks(&mut fixture, 0, &[1]);
    fixture.game.apply(&Input::Resume, fixture.now).unwrap();
    until(&mut fixture, 2, Phase::Night);
    assert_eq!(fixture.dead(), [1]);
    fixture.game.apply(&Input::Pause, fixture.now).unwrap();
    for seat in [0, 2] {
        assert_eq!(pick(&mut fixture.game, Seat(seat), 1, Some(Seat(1))), Err(Refusal::Paused));
    }
    fixture.game.apply(&Input::Resume, fixture.now).unwrap();
    picks(&mut fixture, 0, &[2, 1]);
    assert_eq!(secrets(&fixture, 0).actions[1].choice, Some(Seat(1).into()));
}

#[test]
fn every_cover_has_a_result_for_the_nights_on_which_the_seat_picked_and_for_no_other() {
    let mut fixture = room("mafia seer doctor citizen citizen citizen citizen", true);
    for turn in [0, 2, 4, 6] {
        until(&mut fixture, turn, Phase::Night);
        [1, 2, 3].into_iter().for_each(|seat| picks(&mut fixture, seat, &[if turn == 2 { -1 } else { 4 }]));
    }
    until(&mut fixture, 7, Phase::Day);
    for seat in [1, 2, 3] {
        let nights: Vec<u16> = fixture.results(seat, "seer").iter().map(|entry| entry.turn.0 - 1).collect();
        assert_eq!(nights, [0, 4, 6], "seat {seat}");
    }
}

#[test]
fn the_night_shows_the_true_results_and_nothing_forged() {
    let mut fixture = room(CLASSIC, true);
    picks(&mut fixture, 2, &[0]);
    until(&mut fixture, 1, Phase::Day);
    let seen = fixture.results(2, "seer");
    let forgery = Forgery::Delete(seen[0].clone());
    fixture.send(2, Command::Forge { role: RoleId::new("seer"), forgery }).unwrap();
    until(&mut fixture, 2, Phase::Night);
    assert_eq!((secrets(&fixture, 2).results, secrets(&fixture, 6).results), (seen, Vec::new()));
}

#[test]
fn a_medium_hears_the_dead_by_night_without_a_word() {
    let mut fixture = room("mafia medium citizen citizen citizen citizen", true);
    let hears = |fixture: &Fixture, seat| fixture.game.group_access(Seat(seat), Channel::Dead, None).hears;
    assert_eq!((hears(&fixture, 1), hears(&fixture, 2)), (true, false));
    until(&mut fixture, 1, Phase::Day);
    assert!(!hears(&fixture, 1));
    assert_eq!(fixture.game.channels(Some(Seat(1)), None), fixture.game.channels(Some(Seat(2)), None));
}

#[test]
fn each_enemy_whom_a_spare_pick_names_in_a_night_is_a_point_at_the_end() {
    let mut fixture = room(CLASSIC, false);
    picks(&mut fixture, 6, &[0, 1]);
    picks(&mut fixture, 7, &[0, 0]);
    picks(&mut fixture, 8, &[0, 2]);
    picks(&mut fixture, 8, &[3]);
    picks(&mut fixture, 2, &[0, 5]);
    picks(&mut fixture, 0, &[-1, 1]);
    until(&mut fixture, 2, Phase::Night);
    picks(&mut fixture, 6, &[0]);
    let stored: Game = serde_json::from_str(&serde_json::to_string(&fixture.game).unwrap()).unwrap();
    assert_eq!(night(&stored, Seat(6)), night(&fixture.game, Seat(6)));
    fixture.game.apply(&Input::Stop, fixture.now).unwrap();
    let ending = fixture.game.summary().unwrap();
    assert_eq!(ending.points, [0, 0, 0, 0, 0, 0, 3, 1, 0, 0]);
    assert_eq!(ending.suspicions.len(), 8);
}
