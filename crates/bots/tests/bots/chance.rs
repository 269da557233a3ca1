use std::collections::BTreeMap;

use alibi_covers::Game;
use alibi_protocol::*;

use crate::{random_inputs::truth, support::scenario};

const GAMES: u64 = 4000;

/// Within four standard errors.
#[track_caller]
fn assert_about(found: usize, of: usize, share: f64) {
    let slack = 4.0 * (share * (1.0 - share) / of as f64).sqrt();
    assert!((found as f64 / of as f64 - share).abs() <= slack, "{found} of {of}, expected {share}");
}

fn deals(switched_on: &[&str], players: usize) -> Vec<Vec<String>> {
    let deal = Deal::Automatic(switched_on.iter().map(|role| RoleId::new(role)).collect());
    let setup = Setup { deal, ..Preset::Werewolf.into() };
    let roles = |seed: u64| {
        let game = Game::start(&setup, players, seed.into(), 0).unwrap();
        Seat::all(players).map(|seat| game.assumed(seat).to_string()).collect()
    };
    (0..GAMES).map(roles).collect()
}

fn holding(deals: &[Vec<String>], role: &str) -> usize {
    deals.iter().filter(|deal| deal.iter().any(|dealt| dealt == role)).count()
}

#[test]
fn the_automatic_deal_has_one_wolf_in_five() {
    for (players, wolves) in [(6, 1), (9, 1), (10, 2), (14, 2), (15, 3)] {
        let game = Game::start(&Preset::Werewolf.into(), players, 0.into(), 0).unwrap();
        assert_eq!(truth(&game).iter().filter(|(role, _)| role.as_str() == "mafia").count(), wolves);
    }
}

#[test]
fn a_special_role_has_its_odds_times_the_villagers_left() {
    let all = deals(&["witch", "seer", "vigilante"], 6);
    assert_about(holding(&all, "seer"), all.len(), 0.30);
    let (with_seer, without): (Vec<_>, Vec<_>) = all.into_iter().partition(|deal| deal.contains(&"seer".into()));
    assert_about(holding(&without, "vigilante"), without.len(), 0.25);
    assert_about(holding(&with_seer, "vigilante"), with_seer.len(), 0.20);
}

#[test]
fn a_role_that_is_switched_off_is_never_dealt() {
    let deals = deals(&["witch"], 10);
    assert_eq!(holding(&deals, "seer") + holding(&deals, "vigilante"), 0);
    assert_about(holding(&deals, "witch"), deals.len(), 0.40);
}

#[test]
fn seat_order_says_nothing_about_roles() {
    let deals = deals(&[], 6);
    for seat in 0..6 {
        assert_about(deals.iter().filter(|deal| deal[seat] == "mafia").count(), deals.len(), 1.0 / 6.0);
    }
}

/// How often each set of residents is left alive.
fn survivors(text: &str) -> BTreeMap<String, usize> {
    let (scenario, mut counts) = (scenario(text), BTreeMap::new());
    for seed in 0..600 {
        let alive: Vec<String> = serde_json::from_value(scenario.run(seed).json()["alive"].clone()).unwrap();
        *counts.entry(alive.concat()).or_default() += 1;
    }
    counts
}

const VILLAGE: &str =
    "rules: werewolf\nseats: {a: vigilante, b: citizen, c: citizen, d: citizen, e: mafia, f: mafia}\n";

#[test]
fn a_tied_lynch_kills_one_of_the_leaders_at_random_and_abstention_is_not_among_them() {
    let steps = "[dawn, {seat: a, do: vote, target: b}, {seat: b, do: vote, target: a}, {seat: c, do: abstain}, dusk]";
    let left = survivors(&format!("{VILLAGE}steps: {steps}"));
    assert_eq!(left["acdef"] + left["bcdef"], 600);
    assert_about(left["acdef"], 600, 0.5);
}

#[test]
fn a_tied_kill_follows_the_same_rule() {
    let steps = "steps: [{seat: e, do: kill, target: a}, {seat: f, do: kill, target: b}, dawn]";
    let left = survivors(&format!("{VILLAGE}{steps}"));
    assert_eq!(left["acdef"] + left["bcdef"], 600);
    assert_about(left["acdef"], 600, 0.5);
    assert_eq!(survivors(&format!("{VILLAGE}options: {{ties: nobody}}\n{steps}"))["abcdef"], 600);
}

#[test]
fn a_third_of_the_city_is_immune_to_a_shot() {
    let left = survivors(&format!("{VILLAGE}steps: [dawn, {{seat: a, do: shoot, target: e}}]"));
    assert_about(left["abcdef"], 600, 1.0 / 3.0);
}

#[test]
fn a_bomb_takes_any_bystander_alike() {
    let seats = "seats: {a: terrorist, b: citizen, c: citizen, d: citizen, e: mafia}\n";
    let left = survivors(&format!("{seats}steps: [{{seat: a, do: bomb, target: b}}, {{wait: 5m}}]"));
    ["cd", "ce", "de"].iter().for_each(|&two| assert_about(left[two], 600, 1.0 / 3.0));
}

/// How often each of six seats is the one wolf, when the first few wish to be.
fn wolves(wishers: usize) -> Vec<usize> {
    let setup = Setup { deal: Deal::Automatic(Default::default()), ..Preset::Werewolf.into() };
    let wishes: Vec<_> = (0..6).map(|seat| (seat < wishers).then(|| RoleId::new("mafia"))).collect();
    let mut counts = vec![0; 6];
    for seed in 0..GAMES {
        let game = Game::wished(&setup, &wishes, seed.into(), 0).unwrap();
        Seat::all(6).filter(|&seat| game.assumed(seat).as_str() == "mafia").for_each(|seat| counts[seat.index()] += 1);
    }
    assert_eq!(counts.iter().sum::<usize>(), GAMES as usize);
    counts
}

#[test]
fn a_wish_helps_but_is_never_certain_and_rivals_draw_lots() {
    for (wishers, unheard) in [(1, 0.5), (2, 0.25)] {
        for (seat, count) in wolves(wishers).into_iter().enumerate() {
            let by_wish = if seat < wishers { (1.0 - unheard) / wishers as f64 } else { 0.0 };
            assert_about(count, GAMES as usize, by_wish + unheard / 6.0);
        }
    }
}
