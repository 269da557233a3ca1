//! Bot games over all roles and options, each checked from its deal to its end. The tests play the first few hundred.

use std::collections::BTreeSet;

use alibi_rules::{
    Game, Input,
    bots::{Remark, Saying},
    simulation::{Happening, Simulation, Wits},
};
use alibi_view::*;
use rand::{RngExt, SeedableRng};

use crate::dice::{Dice, any_options, one};

fn setup(dice: &mut Dice) -> (Setup, usize) {
    let covers = dice.random();
    let mut setup = Setup::from(Preset::Mafia);
    (setup.day_seconds, setup.night_seconds) = (one(dice, &[20, 300, 40_000]), one(dice, &[20, 120, 40_000]));
    setup.options = any_options(dice, covers);
    setup.options.night_talk = dice.random();
    let players = if dice.random_ratio(1, 200) { dice.random_range(15..=50) } else { dice.random_range(3..=14) };
    let cards: Vec<RoleCard> =
        alibi_rules::cards().into_iter().filter(|card| card.dealt && (covers || !card.needs_covers)).collect();
    let mafia = dice.random_range(1..=players / 3);
    let slot = |seat, dice: &mut Dice| {
        let team = if seat < mafia { Team::Mafia } else { Team::Town };
        if team == Team::Town && dice.random_bool(0.4) {
            return RoleId::CITIZEN.into();
        }
        let card = one(dice, &cards.iter().filter(|card| card.team == team).collect::<Vec<_>>());
        let set = |spec: &ParamSpec| {
            let value = Some(spec.least + dice.random_range(0..3)).filter(|_| !spec.may_be_unlimited || dice.random());
            dice.random_bool(0.4).then_some((spec.id, value))
        };
        Slot { role: card.id, params: card.params.iter().filter_map(set).collect() }
    };
    setup.deal = match dice.random_range(0..10) {
        0 => Deal::Suggested,
        1 => Deal::Automatic(cards.iter().filter(|card| card.odds.is_some() && dice.random()).map(|c| c.id).collect()),
        _ => Deal::List((0..players).map(|seat| slot(seat, dice)).collect()),
    };
    (setup, players)
}

/// Plays the game with this number and panics at whatever is amiss. Returns the abilities that took effect in it.
pub fn check(number: u64) -> BTreeSet<AbilityId> {
    let dice = &mut Dice::seed_from_u64(number);
    let (setup, players) = setup(dice);
    let mut simulation = Simulation::new(setup.clone(), players, Wits::Smart, number).unwrap();
    let wits = [Wits::Smart, Wits::Smart, Wits::Smart, Wits::Smart, Wits::PerSeat, Wits::Random];
    (simulation.town, simulation.mafia) = (one(dice, &wits), one(dice, &wits));

    let mut replayed = Game::start(&setup, players, simulation.seed_of(0), 0).unwrap();
    let (mut public, mut whisperers) = (replayed.view(None), BTreeSet::new());
    let played = simulation.follow(0, |game, happening| match happening {
        Happening::Applied(input, now, outcome) => {
            assert_eq!(outcome, Ok(()), "game {number}: {input:?} was refused");
            if replayed.apply(input, now).unwrap().milestone || *input == Input::Tick {
                check_step(number, &std::mem::replace(&mut public, game.view(None)), &public);
            }
        }
        Happening::Said(Remark { seat, saying, .. }) => {
            assert!(public.alive[seat.index()], "game {number}: the dead said {saying:?}");
            assert!(!matches!(saying, Saying::Plan(_) | Saying::Agree(_)), "game {number}: a plan was said aloud");
        }
        Happening::Whispered(remark) => _ = whisperers.insert(remark.seat),
    });
    let game = played.game;
    assert!(game == replayed, "game {number}: its journal replays to another state");
    let stored: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert!(game == stored, "game {number}: its snapshot restores another state");

    let winner = game.winner().unwrap_or_else(|| panic!("game {number} did not end"));
    let ending = public.ending.unwrap();
    let team = |fate: &Fate| public.rulebook.role(fate.role).unwrap().team;
    let living = |side| ending.fates.iter().filter(|fate| fate.alive && team(fate) == side).count();
    let (mafia, town) = (living(Team::Mafia), living(Team::Town));
    let short = usize::from(setup.options.mafia_wins == MafiaWins::OneShort);
    let earned = if winner == Team::Town { mafia == 0 && town > 0 } else { mafia + short >= town };
    assert!(earned, "game {number}: {winner:?} won with {mafia} mafia and {town} town alive");
    assert!(ending.fates.iter().all(|fate| fate.won == (team(fate) == winner)), "game {number}: wrong winners");
    let is_mafia = |seat: &Seat| team(&ending.fates[seat.index()]) == Team::Mafia;
    assert!(whisperers.iter().all(is_mafia), "game {number}: the town wrote in the team's chat");
    assert!(ending.deeds.iter().all(|deed| deed.class != Class::Malformed), "game {number}: a malformed action");
    ending.deeds.iter().filter(|deed| deed.class == Class::Valid).map(|deed| deed.ability).collect()
}

/// Time runs forwards, news only grows and holds nothing private, and nobody dies or returns unannounced.
fn check_step(number: u64, before: &GameView, after: &GameView) {
    assert!(after.clock.turn >= before.clock.turn && after.clock.began >= before.clock.began, "game {number}: time");
    assert!(after.feed.starts_with(&before.feed), "game {number}: the news was rewritten");
    let news = &after.feed[before.feed.len()..];
    assert!(news.iter().all(|entry| after.rulebook.shape(entry.kind).unwrap().public), "game {number}: a leak");
    for seat in Seat::all(after.alive.len()).filter(|seat| before.alive[seat.index()] != after.alive[seat.index()]) {
        let named = news.iter().flat_map(|entry| entry.fields.values()).any(|value| value.seats().contains(&seat));
        assert!(named, "game {number}: {seat:?} died or returned unannounced");
    }
}
