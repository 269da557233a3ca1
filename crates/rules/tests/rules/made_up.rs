use std::collections::{BTreeMap, BTreeSet};

use alibi_rules::{Game, Input};
use alibi_view::*;
use proptest::prelude::*;
use rand::SeedableRng;
use serde_json::Value as Json;

use crate::{
    play::{self, Dice, seeded},
    table::{scenario, under},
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
    let tallies = tallies("  - {seat: b, do: vote, target: g}\n  - {seat: a, as: teller, do: vote, target: c}\n");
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
fn a_deleted_history_does_not_come_back_the_same() {
    let first = "steps:\n  - dawn\n  - {seat: a, do: alibi}\n";
    let again = "  - {seat: a, as: detective, delete: {kind: investigation}}\n  - {seat: a, do: alibi}\n";
    let [first, second] = [format!("{SEVEN}{first}"), format!("{SEVEN}{first}{again}")]
        .map(|text| results(&text, "a", "detective", "investigation"));
    assert!(first.iter().zip(&second).filter(|(first, second)| first == second).count() < 100);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_alibi_leaves_no_result_that_the_editor_would_object_to(seed: u64) {
        let dice = &mut Dice::seed_from_u64(seed);
        let (setup, seats) = play::city(dice, true);
        let (mut game, mut now) = (Game::stacked(&setup, seats.clone(), seed.into(), 0).unwrap(), 0);
        for _ in 0..200 {
            let (input, mut next);
            (input, now) = play::input(dice, &game, &seats, now, false);
            next = game.clone();
            _ = next.apply(&input, now);
            if next.winner().is_some() {
                break;
            }
            game = next;
        }
        let public = game.view(None);
        for seat in Seat::all(seats.len()).filter(|seat| public.alive[seat.index()]) {
            game.apply(&Input::Resident(seat, Command::BuildAlibi), now).unwrap();
            for card in &public.rulebook.roles {
                for entry in under(&game, seat, card.id).feed.into_iter().filter(|entry| !public.feed.contains(entry)) {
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
fn an_alibi_retells_a_tally_once_whether_it_is_true_or_forged() {
    let day = "steps:\n  - {seat: b, do: vote, target: g}\n  - dusk\n";
    let (alibi, delete) = ("  - {seat: e, do: alibi}\n", "  - {seat: e, delete: {kind: tally}}\n");
    let forge = "  - {seat: e, forge: {kind: tally, votes: {g: 3, b: 2}}}\n";
    let tallies = |steps: &[&str]| results(&format!("{SEVEN}{day}{}", steps.concat()), "e", "teller", "tally");
    let (truth, retold) = (tallies(&[]), tallies(&[alibi]));
    assert!(truth.iter().zip(&retold).filter(|(truth, retold)| truth == retold).count() < 30);
    assert_eq!(retold, tallies(&[alibi, alibi]));
    assert_eq!(retold, tallies(&[delete, forge, alibi]));
    assert_eq!(tallies(&[delete, forge]), tallies(&[alibi, delete, forge, alibi]));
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
    assert_eq!(latest(format!("{plant}  - {{seat: g, do: alibi}}\n{ask}")), unplanted);
}
