//! Games among bots. `make marathon` plays many more of the same.

use std::collections::{BTreeMap, BTreeSet};

use alibi_bots::{
    Saying,
    simulation::{BotLevel, Simulation, SimulationEvent, Statistics, balance},
};
use alibi_engine::{
    Catalogue, Seed,
    results::{Audience, DEPARTURE, KINDS},
    setups,
};
use alibi_protocol::*;

use crate::{
    marathon::{self, Coverage},
    support::simulation,
};

const DUEL: &str = "citizen=7,detective=1,doctor=1,mafia=2";

fn town_share(simulation: &Simulation, games: u64) -> f64 {
    let statistics = simulation.play(0..games);
    assert_eq!(statistics.won_by(Winner::TOWN) + statistics.won_by(Winner::MAFIA), games);
    statistics.share(statistics.won_by(Winner::TOWN))
}

/// In these a Zombie's team has a second kill, a role is inherited by its own holder, or a shot shows a role.
#[test]
fn rare_games_of_the_marathon_break_no_invariant() {
    for game in [11_677, 20_421, 71_647, 72_865, 87_063] {
        assert_eq!(marathon::check(game).err(), None);
    }
}

#[test]
fn games_over_all_roles_and_options_end_and_break_no_invariant() {
    let covered = (0..600).map(|game| marathon::check(game).unwrap()).fold(Coverage::default(), Coverage::plus);
    assert_eq!(covered.roles, alibi_engine::cards().iter().map(|card| card.id).collect());
    // Bots name a carrier too seldom for so few games. `powers` has a test of it.
    let abilities = Catalogue::built_in().abilities().map(|ability| ability.id).filter(|id| id.as_str() != "carry");
    assert_eq!(Vec::from_iter(abilities.filter(|id| !covered.abilities.contains(id))), []);
    assert_eq!(covered.setups, setups::all().into_iter().map(|named| named.id).collect());
    let winners = ["town", "mafia", "cult", "serial_killer", "arsonist", "piper", "jester", "lovers", "draw"];
    assert_eq!(covered.winners, winners.map(Winner::new).into());
    let announced = KINDS.iter().filter(|kind| kind.audience == Audience::City && kind.id != DEPARTURE.id);
    assert_eq!(covered.news, announced.map(|kind| kind.id).collect());
    assert!(covered.composed > 200 && !covered.forged.is_empty());
}

fn named(id: &str, level: BotLevel) -> Simulation {
    let named = setups::find(id).unwrap();
    Simulation::new(&named.setup, named.players, level, 1).unwrap()
}

#[test]
fn random_bots_give_the_exact_shares_of_the_named_setups() {
    let games = 4000;
    let shares =
        [("nightless", 1.0 / 3.0), ("semi-nightless", 157.0 / 385.0), ("white-flag", 1436.0 / 3003.0), ("lovers", 0.6)];
    for (id, exact) in shares {
        let share = town_share(&named(id, BotLevel::Random), games);
        assert!((share - exact).abs() < 3.0 * f64::sqrt(exact * (1.0 - exact) / games as f64), "{id}: {share}");
    }
}

#[test]
fn random_bots_play_the_same_games_however_a_day_ends() {
    let play = |options| simulation("mafia", "citizen=7,mafia=2", options, BotLevel::Random).play(0..300);
    for options in ["day_ends=majority", "day_ends=trial", "ties=runoff", "must_lynch=true", "stalemate=true"] {
        assert_eq!(play(options), play(""), "{options}");
    }
}

#[test]
fn the_shares_of_a_forecast_add_up_with_the_town_first_and_draws_last() {
    let shares = |wins: &[(&str, u64)], games| {
        let wins = wins.iter().map(|&(winner, games)| (Winner::new(winner), games)).collect();
        let shares = Statistics { games, wins, ..Statistics::default() }.percentages();
        Vec::from_iter(shares.iter().map(|(winner, percent)| format!("{winner} {percent}"))).join(", ")
    };
    assert_eq!(shares(&[("mafia", 5)], 5), "town 0, mafia 100");
    assert_eq!(shares(&[("town", 1), ("cult", 1), ("mafia", 4)], 6), "town 16, mafia 67, cult 17");
    assert_eq!(shares(&[("town", 2), ("draw", 4), ("piper", 3)], 10), "town 20, piper 30, draw 50");
}

#[test]
fn the_suggested_mix_is_near_even() {
    for players in [5, 6, 7, 8, 9, 10, 12, 15, 20, 30] {
        let share = town_share(&Simulation::new(&Preset::Mafia.into(), players, BotLevel::Smart, 0).unwrap(), 300);
        assert!((0.4..=0.6).contains(&share), "{players}: {share}");
    }
}

#[test]
fn the_office_has_a_power_for_two_seats_in_three_at_every_size() {
    let office = setups::find("office").unwrap().setup;
    for (players, seed) in (12..=60).flat_map(|players| (0..3).map(move |seed| (players, seed))) {
        let game = alibi_covers::Game::start(&office, players, Seed::from(seed), 0).unwrap();
        let powers = game.state().seats().filter(|&seat| game.state().role(seat).category() != Category::Plain).count();
        assert!(3 * powers >= 2 * players, "{powers} of {players}");
    }
}

#[test]
fn a_mix_proposed_from_every_role_is_varied_and_near_even() {
    let allowed: Vec<_> = alibi_engine::cards().iter().map(|card| card.id).collect();
    let mut setup = Setup::from(Preset::Mafia);
    let slots = balance(&setup, 14, &allowed, |mix| mix.play(0..80)).unwrap();
    let categories: BTreeSet<_> = slots.iter().map(|slot| Catalogue::built_in().role(slot.role).category()).collect();
    assert!(categories.is_superset(&[Category::Investigator, Category::Protector].into()), "{slots:?}");
    setup.deal = Deal::List(slots);
    let statistics = Simulation::new(&setup, 14, BotLevel::Smart, 99).unwrap().play(0..300);
    assert!((120..180).contains(&statistics.won_by(Winner::TOWN)), "{statistics:?} for {:?}", setup.deal);
}

#[test]
fn random_bots_give_the_textbook_odds() {
    let games = 6000;
    for (town, mafia, exact) in [(7, 2, 94.0 / 315.0), (9, 2, 244.0 / 693.0), (8, 3, 114.0 / 693.0), (5, 1, 3.0 / 8.0)]
    {
        let roles = format!("citizen={town},mafia={mafia}");
        let share = town_share(&simulation("mafia", &roles, "covers=false", BotLevel::Random), games);
        let deviation = f64::sqrt(exact * (1.0 - exact) / games as f64);
        assert!((share - exact).abs() < 3.0 * deviation, "{roles}: {share} for {exact}");
    }
}

#[test]
fn random_bots_use_no_power_and_no_cover_changes_their_games() {
    let [covered, bare] =
        ["covers=true", "covers=false"].map(|covers| simulation("mafia", DUEL, covers, BotLevel::Random));
    assert_eq!(covered.play(0..200), bare.play(0..200));
    let deeds = (0..20).flat_map(|game| covered.play_in_full(game, |_, _| {}).game.secrets().0.deeds);
    assert_eq!(
        deeds.map(|action| action.ability).collect::<BTreeSet<_>>(),
        ["kill", "vote"].map(AbilityId::new).into()
    );
}

#[test]
fn either_team_wins_ten_points_more_when_it_is_smart() {
    let mut simulation = simulation("mafia", DUEL, "", BotLevel::PerSeat);
    let by_lot = town_share(&simulation, 2000);
    simulation.mafia = BotLevel::Smart;
    assert!(town_share(&simulation, 2000) < by_lot - 0.1);
    (simulation.town, simulation.mafia) = (BotLevel::Smart, BotLevel::PerSeat);
    assert!(town_share(&simulation, 200) > by_lot + 0.1);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let simulation = simulation("werewolf", "citizen=5,seer=1,witch=1,mafia=2", "", BotLevel::Smart);
    let alone = simulation.play(0..600);
    assert_eq!(simulation.play_in_parallel(600, Some(3), drop).unwrap(), alone);
}

#[test]
fn what_a_simulation_skips_changes_no_game() {
    let all = "doctor,detective,journalist,teller,sheriff,deputy,elder,seer,vigilante,witch,avenger,blocker,tracker,\
               citizen=2,mafia,fugitive,forger,terrorist,serial_killer";
    for (rules, roles) in [("mafia", format!("{all},necromancer")), ("werewolf", all.to_owned())] {
        for level in [BotLevel::PerSeat, BotLevel::Smart] {
            let simulation = simulation(rules, &roles, "", level);
            for (game, fast) in (0..).zip(simulation.play_each(0..20)) {
                let in_full = simulation.play_in_full(game, |_, _| {});
                assert_eq!(fast.game.state().news(), in_full.game.state().news(), "{rules} {level:?} {game}");
                assert_eq!(fast.days, in_full.days);
            }
        }
    }
}

#[test]
fn every_side_says_every_kind_of_line_that_the_city_hears() {
    let simulation = simulation("mafia", &format!("{DUEL},tracker,serial_killer"), "reveal=team", BotLevel::Smart);
    let mut by_side: BTreeMap<Faction, BTreeSet<_>> = BTreeMap::new();
    for game in 0..200 {
        simulation.play_in_full(game, |game, event| {
            if let SimulationEvent::Said(remark) = event {
                let kinds = by_side.entry(game.state().role(remark.seat).faction).or_default();
                kinds.extend(Saying::message(remark.saying).map(|message| message.key));
            }
        });
    }
    assert_eq!(by_side[&Faction::TOWN].len(), 12, "{by_side:?}");
    assert_eq!(by_side[&Faction::TOWN], by_side[&Faction::MAFIA]);
    assert_eq!(by_side[&Faction::TOWN], by_side[&Faction::LONER]);
}

#[test]
fn the_tally_counts_a_lone_killers_wins_and_draws_apart() {
    let roles = "citizen=3,mafia,serial_killer";
    for level in [BotLevel::Random, BotLevel::PerSeat, BotLevel::Smart] {
        let statistics = simulation("mafia", roles, "", level).play(0..400);
        assert_eq!(
            Vec::from_iter(statistics.wins.keys().map(Winner::as_str)),
            ["draw", "mafia", "serial_killer", "town"]
        );
        assert_eq!(statistics.wins.values().sum::<u64>(), 400, "{level:?}");
    }
}

#[test]
fn a_lone_killer_that_is_allowed_takes_a_seat_of_the_mafia_in_a_proposed_mix() {
    let allowed = ["detective", "doctor", "tracker", "serial_killer"].map(RoleId::new);
    let mut setup = Setup::from(Preset::Mafia);
    let slots = balance(&setup, 12, &allowed, |mix| mix.play(0..100)).unwrap();
    assert_eq!(slots.iter().filter(|slot| slot.role.as_str() == "serial_killer").count(), 1, "{slots:?}");
    setup.deal = Deal::List(slots);
    let statistics = Simulation::new(&setup, 12, BotLevel::Smart, 99).unwrap().play(0..400);
    assert!((160..240).contains(&statistics.won_by(Winner::TOWN)), "{statistics:?}");
}

#[test]
fn a_proposed_mix_is_near_even_and_holds_only_what_was_allowed() {
    let (mut setup, allowed) =
        (Setup::from(Preset::Mafia), ["detective", "doctor", "zombie", "unicorn"].map(RoleId::new));
    let slots = balance(&setup, 9, &allowed, |mix| mix.play(0..150)).unwrap();
    assert!(slots.iter().all(|slot| ["detective", "doctor", "mafia"].contains(&slot.role.as_str())), "{slots:?}");
    setup.deal = Deal::List(slots);
    let share = town_share(&Simulation::new(&setup, 9, BotLevel::Smart, 99).unwrap(), 500);
    assert!((0.4..0.6).contains(&share), "{share}");
}

#[test]
fn a_search_is_bounded_and_playable_at_every_head_count_whatever_the_games_say() {
    let allowed: Vec<_> = alibi_engine::cards().iter().map(|card| card.id).collect();
    for (players, winner) in limits::BALANCED_PLAYERS.flat_map(|it| [(it, Winner::TOWN), (it, Winner::MAFIA)]) {
        let (mut setup, mut trials) = (Setup::from(Preset::Mafia), 0);
        setup.options.covers = players % 2 == 0;
        setup.options.town_wins = if players % 3 == 0 { TownWins::One } else { TownWins::None };
        let measure = |_: &Simulation| {
            trials += 1;
            Statistics { games: 1, wins: [(winner, 1)].into(), ..Statistics::default() }
        };
        setup.deal = Deal::List(balance(&setup, players, &allowed, measure).unwrap());
        assert_eq!(alibi_engine::faults(&setup, players), []);
        assert!(trials <= 30, "{trials} for {players}");
    }
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = Statistics { games: 100, ..Statistics::default() }.interval(50);
    assert_eq!(format!("{low:.4} {high:.4}"), "0.4038 0.5962");
    assert_eq!(format!("{:.4}", Statistics { games: 10, ..Statistics::default() }.interval(0).1), "0.2775");
}
