//! Games among bots. `make marathon` plays many more of the same.

#[path = "../../benches/bots/marathon.rs"]
mod marathon;

use std::collections::BTreeSet;

use alibi_rules::{
    bots::Saying,
    scenario::setup_from_flags,
    simulation::{Happening, Simulation, Tally, Wits, balance},
};
use alibi_view::*;

const DUEL: &str = "citizen=7,detective=1,doctor=1,mafia=2";

fn simulation(rules: &str, roles: &str, options: &str, wits: Wits) -> Simulation {
    let setup = setup_from_flags(rules, &[options.to_owned()], Some(roles)).unwrap();
    let Deal::List(seats) = &setup.deal else { panic!("roles were given") };
    Simulation::new(setup.clone(), seats.len(), wits, 1).unwrap()
}

fn town_share(simulation: &Simulation, games: u64) -> f64 {
    let tally = simulation.play(0..games);
    assert_eq!(tally.town_wins + tally.mafia_wins, games);
    tally.share(tally.town_wins)
}

#[test]
fn games_over_all_roles_and_options_end_and_break_no_invariant() {
    let used: BTreeSet<_> = (0..300).flat_map(marathon::check).collect();
    let all: BTreeSet<_> = alibi_rules::cards().into_iter().flat_map(|card| card.abilities).collect();
    assert_eq!(used, all);
}

#[test]
fn random_bots_give_the_textbook_odds() {
    let games = 6000;
    for (town, mafia, exact) in [(7, 2, 94.0 / 315.0), (9, 2, 244.0 / 693.0), (8, 3, 114.0 / 693.0), (5, 1, 3.0 / 8.0)]
    {
        let roles = format!("citizen={town},mafia={mafia}");
        let share = town_share(&simulation("mafia", &roles, "covers=false", Wits::Random), games);
        let deviation = f64::sqrt(exact * (1.0 - exact) / games as f64);
        assert!((share - exact).abs() < 3.0 * deviation, "{roles}: {share} for {exact}");
    }
}

#[test]
fn random_bots_use_no_power_and_no_cover_changes_their_games() {
    let [covered, bare] = ["covers=true", "covers=false"].map(|covers| simulation("mafia", DUEL, covers, Wits::Random));
    assert_eq!(covered.play(0..200), bare.play(0..200));
    let deeds = (0..20).flat_map(|game| covered.follow(game, |_, _| {}).game.view(None).ending.unwrap().deeds);
    assert_eq!(deeds.map(|deed| deed.ability).collect::<BTreeSet<_>>(), ["kill", "vote"].map(AbilityId::new).into());
}

#[test]
fn either_team_wins_ten_points_more_when_it_is_smart() {
    let mut simulation = simulation("mafia", DUEL, "", Wits::PerSeat);
    let by_lot = town_share(&simulation, 2000);
    simulation.mafia = Wits::Smart;
    assert!(town_share(&simulation, 2000) < by_lot - 0.1);
    (simulation.town, simulation.mafia) = (Wits::Smart, Wits::PerSeat);
    assert!(town_share(&simulation, 200) > by_lot + 0.1);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let simulation = simulation("werewolf", "citizen=5,seer=1,witch=1,mafia=2", "", Wits::Smart);
    let alone = simulation.play(0..600);
    assert_eq!(simulation.play_in_parallel(600, Some(3), drop).unwrap(), alone);
}

#[test]
fn what_a_simulation_skips_changes_no_game() {
    let all = "doctor,detective,journalist,teller,sheriff,deputy,elder,seer,vigilante,witch,avenger,citizen=2,\
               mafia,fugitive,forger,terrorist";
    for (rules, roles) in [("mafia", format!("{all},necromancer")), ("werewolf", all.to_owned())] {
        for wits in [Wits::PerSeat, Wits::Smart] {
            let (simulation, mut in_full) = (simulation(rules, &roles, "", wits), Tally::default());
            (0..20).for_each(|game| in_full.count(&simulation.follow(game, |_, _| {})));
            assert_eq!(simulation.play(0..20), in_full, "{rules} {wits:?}");
        }
    }
}

#[test]
fn both_teams_say_every_kind_of_line_that_the_city_hears() {
    let simulation = simulation("mafia", DUEL, "reveal=team", Wits::Smart);
    let (mut by_town, mut by_mafia) = (BTreeSet::new(), BTreeSet::new());
    for game in 0..200 {
        let mut said = Vec::new();
        let played = simulation.follow(game, |_, happening| {
            if let Happening::Said(remark) = happening {
                said.push(remark);
            }
        });
        let fates = played.game.view(None).ending.unwrap().fates;
        for remark in said {
            let kinds = if fates[remark.seat.index()].dealt.as_str() == "mafia" { &mut by_mafia } else { &mut by_town };
            kinds.extend(Saying::message(remark.saying).map(|message| message.key));
        }
    }
    assert_eq!(by_town, by_mafia);
    assert_eq!(by_town.len(), 11, "{by_town:?}");
}

#[test]
fn a_proposed_mix_is_near_even_and_holds_only_what_was_allowed() {
    let (mut setup, allowed) =
        (Setup::from(Preset::Mafia), ["detective", "doctor", "zombie", "unicorn"].map(RoleId::new));
    let slots = balance(&setup, 9, &allowed, |mix| mix.play(0..150)).unwrap();
    assert!(slots.iter().all(|slot| ["detective", "doctor", "mafia"].contains(&slot.role.as_str())), "{slots:?}");
    setup.deal = Deal::List(slots);
    let share = town_share(&Simulation::new(setup, 9, Wits::Smart, 99).unwrap(), 500);
    assert!((0.4..0.6).contains(&share), "{share}");
}

#[test]
fn a_search_is_bounded_and_playable_at_every_head_count_whatever_the_games_say() {
    let allowed: Vec<_> = alibi_rules::cards().iter().map(|card| card.id).collect();
    for (players, town_wins) in limits::BALANCED_PLAYERS.flat_map(|players| [(players, 0), (players, 1)]) {
        let (mut setup, mut trials) = (Setup::from(Preset::Mafia), 0);
        setup.options.covers = players % 2 == 0;
        let gauge = |_: &Simulation| {
            trials += 1;
            Tally { games: 1, town_wins, mafia_wins: 1 - town_wins, ..Tally::default() }
        };
        setup.deal = Deal::List(balance(&setup, players, &allowed, gauge).unwrap());
        assert_eq!(alibi_rules::faults(&setup, players), []);
        assert!(trials <= 30, "{trials} for {players}");
    }
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = Tally { games: 100, ..Tally::default() }.interval(50);
    assert_eq!(format!("{low:.4} {high:.4}"), "0.4038 0.5962");
    assert_eq!(format!("{:.4}", Tally { games: 10, ..Tally::default() }.interval(0).1), "0.2775");
}
