use std::collections::{BTreeMap, BTreeSet};

use alibi_covers::Game;
use alibi_protocol::*;
use proptest::prelude::*;
use rand::SeedableRng;
use serde_json::{Value as Json, json};

use crate::{
    random::GameRng,
    random_city::random_city,
    random_inputs::{self, seeded},
    support::scenario,
};

/// The results of one kind in a seat's feed under a role, for each of 300 seeds.
fn results(text: &str, seat: &str, role: &str, kind: &str) -> Vec<Vec<Json>> {
    let scenario = scenario(text);
    let feed = |seed| scenario.run(seed).json()["feeds"][seat][role].as_array().unwrap().clone();
    (0..300).map(|seed| feed(seed).into_iter().filter(|result| result["kind"] == kind).collect()).collect()
}

const SEVEN: &str = "seats: {a: citizen, b: mafia, c: mafia, d: detective, e: teller, f: doctor, g: citizen}\n";

#[test]
fn a_pretender_finds_as_many_mafia_as_were_dealt_and_finds_them_again() {
    let ask = |target: &str| format!("  - {{seat: a, as: detective, do: investigate, target: {target}}}\n  - dawn\n");
    let steps: String = ["b", "c", "d", "e", "f", "g", "b", "g"].map(ask).concat();
    let mut accused = BTreeMap::<usize, usize>::new();
    for answers in results(&format!("{SEVEN}steps:\n{steps}"), "a", "detective", "investigation") {
        let mafia: Vec<bool> = answers.iter().map(|answer| answer["mafia"] == true).collect();
        assert_eq!(mafia[..6].iter().filter(|&&mafia| mafia).count(), 2);
        assert_eq!((mafia[0], mafia[5]), (mafia[6], mafia[7]));
        (0..6).filter(|&at| mafia[at]).for_each(|at| *accused.entry(at).or_default() += 1);
    }
    // Each is accused a third of the time, the true mafia no more than the rest.
    assert!(accused.len() == 6 && accused.values().all(|times| (70..130).contains(times)), "{accused:?}");
}

#[test]
fn a_made_up_answer_ignores_a_forged_one() {
    let ask = "  - {seat: a, as: detective, do: investigate, target: b}\n  - dawn\n";
    let forge = "  - {seat: a, as: detective, forge: {kind: investigation, target: b, mafia: true}}\n";
    let last = |steps: String| -> Vec<Json> {
        let feeds = results(&format!("{SEVEN}steps:\n{steps}"), "a", "detective", "investigation");
        feeds.into_iter().map(|mut feed| feed.pop().unwrap()).collect()
    };
    assert_eq!(last(format!("{forge}{ask}")), last(ask.into()));
}

#[test]
fn a_made_up_team_list_has_the_right_size_its_owner_and_seat_order() {
    let lists: BTreeSet<String> =
        results(SEVEN, "d", "mafia", "team").iter().map(|feed| feed[0]["members"].to_string()).collect();
    let expected = [["a", "d"], ["b", "d"], ["c", "d"], ["d", "e"], ["d", "f"], ["d", "g"]];
    assert_eq!(lists, expected.iter().map(|list| serde_json::to_string(list).unwrap()).collect());
}

#[test]
fn a_pretended_doctor_sometimes_saves_on_a_quiet_night() {
    let text = format!("{SEVEN}steps:\n  - {{seat: a, as: doctor, do: protect, target: g}}\n  - dawn");
    let saves = results(&text, "a", "doctor", "protection").iter().filter(|feed| feed[0]["saved"] == true).count();
    assert!((50..250).contains(&saves), "{saves}");
}

fn tallies(steps: &str) -> Vec<BTreeMap<String, u64>> {
    let text = format!("{SEVEN}steps:\n  - {{seat: f, do: resign}}\n{steps}  - dusk");
    let feeds = results(&text, "a", "teller", "tally");
    let tallies: Vec<BTreeMap<String, u64>> =
        feeds.iter().map(|feed| serde_json::from_value(feed[0]["votes"].clone()).unwrap()).collect();
    for votes in &tallies {
        assert!(!votes.contains_key("f") && votes.values().all(|&n| n > 0) && votes.values().sum::<u64>() <= 6);
    }
    tallies
}

#[test]
fn a_made_up_tally_has_the_lynched_alone_in_the_lead_and_holds_ones_own_vote() {
    let tallies = tallies("  - {seat: [b, d], do: vote, target: g}\n  - {seat: a, as: teller, do: vote, target: c}\n");
    for votes in &tallies {
        assert!(votes.iter().all(|(name, &n)| name == "g" || n < votes["g"]) && votes.contains_key("c"), "{votes:?}");
    }
    let turnouts: BTreeSet<u64> = tallies.iter().map(|votes| votes.values().sum()).collect();
    assert_eq!(turnouts, BTreeSet::from([3, 4, 5, 6]));
    assert!(tallies.iter().any(|votes| votes["g"] * 2 <= votes.values().sum()), "the lynched always has a majority");
}

#[test]
fn with_no_lynch_a_made_up_tally_is_tied_empty_or_outvoted_by_abstention() {
    for votes in tallies("") {
        let most = votes.values().copied().max().unwrap_or(0);
        let could_abstain = 5 - votes.values().sum::<u64>();
        assert!(votes.values().filter(|&&n| n == most).count() != 1 || could_abstain > most, "{votes:?}");
    }
}

#[test]
fn an_untouched_phone_has_a_history_under_every_role_but_the_true_one() {
    let day = "  - {seat: [a, b, c, d], do: abstain}\n  - dawn\n";
    let text = format!("{SEVEN}steps:\n{}", day.repeat(3));
    for (role, kind) in [("detective", "investigation"), ("doctor", "protection"), ("teller", "tally")] {
        let feeds = results(&text, "a", role, kind);
        assert!(feeds.iter().all(|feed| feed.len() <= 3), "{role}");
        assert!(feeds.iter().filter(|feed| feed.len() == 3).count() > 150, "{role}");
        assert!(feeds.iter().map(|feed| json!(feed).to_string()).collect::<BTreeSet<_>>().len() > 30, "{role}");
    }
    assert!(results(&text, "d", "detective", "investigation").iter().all(Vec::is_empty));
}

#[test]
fn a_deleted_result_does_not_come_back() {
    let ask = "steps:\n  - {seat: a, as: detective, do: investigate, target: b}\n  - dawn\n";
    let delete = "  - {seat: a, as: detective, delete: {kind: investigation}}\n  - dawn\n  - dawn\n";
    let feeds = results(&format!("{SEVEN}{ask}{delete}"), "a", "detective", "investigation");
    assert!(feeds.iter().flatten().all(|answer| answer["day"] != 2) && feeds.iter().any(|feed| !feed.is_empty()));
}

#[test]
fn a_reveal_replaces_the_answer_that_it_contradicts_and_no_other() {
    let ask = |target| format!("  - {{seat: a, as: detective, do: investigate, target: {target}}}\n  - dawn\n");
    let before = format!("options: {{reveal: team}}\n{SEVEN}steps:\n{}{}", ask("f"), ask("g"));
    let after = format!("{before}  - {{seat: b, do: vote, target: g}}\n  - dusk\n");
    let [before, after] = [before, after].map(|text| results(&text, "a", "detective", "investigation"));
    assert!(before.iter().any(|feed| feed[1]["mafia"] == true));
    for (before, after) in before.iter().zip(after) {
        let cleared = json!({"kind": "investigation", "day": 3, "target": "g", "mafia": false});
        assert_eq!(after, [before[0].clone(), cleared]);
    }
}

#[test]
fn the_ending_lists_no_forgery_for_phones_that_nobody_touched() {
    let text = format!("options: {{reveal: role}}\n{SEVEN}steps: [dawn, {{seat: b, do: vote, target: g}}, dawn, stop]");
    assert_eq!(scenario(&text).run(0).game().view(None).ending.unwrap().forgeries, []);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_untouched_phone_has_no_result_that_the_editor_would_object_to(seed: u64) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let (setup, seats) = random_city(rng, true);
        let (mut game, mut now) = (Game::stacked(&setup, seats.clone(), seed.into(), 0).unwrap(), 0);
        for _ in 0..200 {
            let (input, mut next);
            (input, now) = random_inputs::input(rng, &game, now, false);
            next = game.clone();
            _ = next.apply(&input, now);
            if next.is_over() {
                break;
            }
            game = next;
        }
        let public = game.view(None);
        for seat in Seat::all(seats.len()).filter(|seat| public.alive[seat.index()]) {
            for card in public.rulebook.covers() {
                for entry in game.feed(seat, card.id).into_iter().filter(|entry| !public.feed.contains(entry)) {
                    let mut hints = game.hints(seat, card.id, &Forgery::Edit { old: entry.clone(), new: entry.clone() });
                    // A role that the public facts rule out for this seat has no story that fits them all.
                    hints.retain(|hint| hint.key != "hint.does_not_fit");
                    prop_assert!(hints.is_empty(), "{seat:?} as {}: {entry:?} {hints:?}", card.id);
                }
            }
        }
    }
}

#[test]
fn a_tally_stays_as_it_is_whether_it_is_true_or_forged() {
    let (day, later) = ("steps:\n  - {seat: b, do: vote, target: g}\n  - dusk\n", "  - dawn\n  - dusk\n  - dawn\n");
    let forge = "  - {seat: e, delete: {kind: tally}}\n  - {seat: e, forge: {kind: tally, votes: {g: 3, b: 2}}}\n";
    let first_is = |steps: &[&str], votes: Json| {
        let feeds = results(&format!("{SEVEN}{day}{}", steps.concat()), "e", "teller", "tally");
        assert!(feeds.iter().all(|feed| feed.len() == 2 && feed[0]["votes"] == votes), "{feeds:?}");
    };
    first_is(&[later], json!({"g": 1}));
    first_is(&[forge, later], json!({"b": 2, "g": 3}));
}

#[test]
fn an_answer_planted_by_an_accuser_does_not_bind_later_ones() {
    let plant = "  - {seat: g, as: detective, forge: {kind: investigation, target: f, mafia: true}}\n";
    let ask = "  - {seat: g, as: detective, do: investigate, target: f}\n  - dawn\n";
    let latest = |steps: String| {
        let runs = results(&format!("{SEVEN}steps:\n  - dawn\n{steps}"), "g", "detective", "investigation");
        runs.into_iter().map(|mut answers| answers.pop().unwrap()).collect::<Vec<_>>()
    };
    let unplanted = latest(ask.into());
    assert!(unplanted.iter().any(|answer| answer["mafia"] == false));
    assert_eq!(latest(format!("{plant}{ask}")), unplanted);
}
