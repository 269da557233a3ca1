use std::collections::BTreeSet;

use alibi_covers::{Game, Input};
use alibi_engine::{Catalogue, GameConfig};
use alibi_protocol::*;
use rand::{RngExt, SeedableRng};

use crate::{
    random::{GameRng, one},
    random_city::random_city,
    random_inputs::{self},
    support::scenario,
};

/// Names that YAML or a scenario could take for something else.
const NAMES: [&str; 11] =
    ["Ann", "no", "Null", "007", "1.50", "O'Hara: #1", "李明", "abstain", "\"Q\" [x], {y}", "<<", "- Željko\\"];

fn custom_role(rng: &mut GameRng) -> CustomRole {
    let abilities: Vec<_> = Catalogue::built_in().composable().map(|ability| ability.id).collect();
    let faction = one(rng, &Faction::ALL);
    CustomRole {
        id: RoleId::new(one(rng, &["own", "null", "wolf"])),
        name: one(rng, &NAMES).to_owned(),
        picture: RoleId::CITIZEN,
        faction,
        goal: one(rng, goals_of(faction)),
        abilities: vec![one(rng, &abilities), one(rng, &abilities)],
        passives: vec![one(rng, Trait::ALL)],
        modifiers: rng.random_bool(0.3).then(|| (one(rng, &modifiers::ALL).id, Some(1))).into_iter().collect(),
    }
}

/// A random city with more of what a file has to spell out: stages, Hunters, modifiers, custom roles and draws.
fn random_setup(rng: &mut GameRng, covers: bool) -> (Setup, usize) {
    let (mut setup, mut slots) = random_city(rng, covers);
    let (players, options) = (slots.len(), &mut setup.options);
    options.day_ends = one(rng, &[DayEnds::Deadline, DayEnds::Deadline, DayEnds::Majority, DayEnds::Trial]);
    options.ties = one(rng, &[Ties::Nobody, Ties::Random, Ties::Runoff]);
    options.night_reveal = one(rng, &[Reveal::None, Reveal::Team, Reveal::Role]);
    options.first_kill = one(rng, &[FirstKill::Night(1), FirstKill::Night(1), FirstKill::Night(2), FirstKill::Never]);
    options.composition = one(rng, &[Composition::Shown, Composition::Hidden]);
    (options.must_lynch, options.jester_ends, options.stalemate) = (rng.random_bool(0.2), rng.random(), rng.random());
    for role in ["hunter", "hunter", "matchmaker", "cub", "executioner", "necromancer"] {
        if rng.random_bool(0.2) {
            slots[rng.random_range(0..players)] = RoleId::new(role).into();
        }
    }
    for slot in &mut slots {
        let card = Catalogue::built_in().role(slot.role).card();
        let set =
            |spec: ParamSpec| rng.random_bool(0.04).then(|| (spec.id, Some(rng.random_range(0..=spec.most.min(3)))));
        slot.params.extend(modifiers::of(&card).filter_map(set));
    }
    if rng.random_bool(0.6) {
        setup.custom = vec![custom_role(rng)];
        slots[0] = setup.custom[0].id.into();
    }
    let drawn = one(rng, &[0, 0, 1, 3]);
    let draws = (0..drawn).map(|_| Draw::Any { faction: one(rng, &Faction::ALL), category: None }).collect();
    slots.truncate(players - drawn);
    setup.deal = Deal::Drawn(Recipe { slots, lists: Vec::new(), draws });
    (setup, players)
}

/// One game in eight has Werewolf's automatic deal, and one in five has no time to aim, as on a schedule.
fn random_game(seed: u64) -> Game {
    let rng = &mut GameRng::seed_from_u64(seed);
    let config = loop {
        let (mut setup, players) = random_setup(rng, !seed.is_multiple_of(3));
        if seed.is_multiple_of(8) {
            setup.deal = Setup::from(Preset::Werewolf).deal;
        }
        if let Ok(config) = GameConfig::new(Catalogue::built_in(), &setup, players) {
            break if seed.is_multiple_of(5) { config.without_time_to_aim() } else { config };
        }
    };
    let mut game = Game::dealt(config, seed.into(), 0);
    let players = game.state().config().players;
    let mut now = 0;
    while !game.is_over() {
        let (input, at) = random_inputs::input(rng, &game, now, true);
        now = at;
        _ = game.apply(&input, now);
        // The time to aim is short, so chance alone would seldom bring anything in it.
        if game.clock().phase == Phase::Aim && rng.random_bool(0.2) {
            let [seat, target] = [(); 2].map(|()| Seat(rng.random_range(0..players as u16)));
            let (turn, role, ability) = (game.clock().turn, game.assumed(seat), AbilityId::new("aim"));
            let aim = Command::Act { turn, role, ability, choice: target.into() };
            _ = game.apply(&Input::Resident(seat, if rng.random_bool(0.02) { Command::Resign } else { aim }), now);
        }
        let from_the_host = match rng.random_range(0..5000) {
            0 => Input::Stop,
            1..20 => Input::Pause,
            20..300 => Input::Resume,
            300..330 => Input::Handover(Seat(rng.random_range(0..players as u16))),
            330..380 => Input::Postpone(rng.random_range(0..1_000_000)),
            _ => continue,
        };
        _ = game.apply(&from_the_host, now);
    }
    game
}

/// What some game's file must hold.
const WRITTEN: &str = "lots: undealt: as: wait: stop next hold fire aim, live: custom: quarries: hidden only_on: \
                       linked: kill_again carry";

/// The true private results. A Dupe's answers go by the seed.
fn learned(story: &Story) -> Vec<&PrivateResult> {
    let is_dupe = |it: &PrivateResult| story.parts[usize::from(it.turn.0)][it.seat.index()].role.as_str() == "dupe";
    let mut results: Vec<_> = story.whispers.iter().filter(|it| !it.made_up && !is_dupe(it)).collect();
    // One seat's results of one trigger are recorded as its actions were handed in.
    results.sort_by_key(|it| (it.turn, it.seat, it.entry.kind));
    results
}

#[test]
fn a_game_written_as_a_scenario_comes_to_the_same_end_under_any_seed() {
    let mut covered = BTreeSet::new();
    for seed in 0..u64::from(random_inputs::seeded(400).cases) {
        let game = random_game(seed);
        let story = game.story().unwrap();
        let names: Vec<String> = NAMES[..story.ending.fates.len()].iter().map(|&name| name.into()).collect();
        let text = alibi_bots::scenario::write(&game, "A \"city\": #1", Preset::Mafia, &names).unwrap();
        let file = scenario(&text);
        for other_seed in [seed + 1000, seed + 2000] {
            let run = file.run(other_seed);
            assert_eq!((&run.failures[..], &run.unexpected_refusals[..]), (&[][..], &[][..]), "seed {seed}\n{text}");
            let again = run.game().story().unwrap();
            assert_eq!(again.ending.fates, story.ending.fates, "seed {seed}\n{text}");
            assert_eq!(again.ending.chronicle, story.ending.chronicle, "seed {seed}\n{text}");
            assert_eq!(learned(&again), learned(&story), "seed {seed}\n{text}");
        }
        covered.extend(story.ending.chronicle.iter().map(|entry| entry.kind.to_string()));
        covered.extend(WRITTEN.split(' ').filter(|it| text.contains(it)).map(String::from));
        covered.extend(story.ending.winner.map(|winner| winner.to_string()));
        covered.extend(story.whispers.iter().filter(|it| !it.made_up).map(|it| it.entry.kind.to_string()));
        covered.extend(["cover_votes: void"].into_iter().filter(|it| text.contains(it)).map(|_| "void".to_owned()));
        let promoted =
            |fate: &Fate| fate.dealt == RoleId::CITIZEN && ["sheriff", "deputy"].contains(&fate.role.as_str());
        covered.extend(story.ending.fates.iter().any(promoted).then(|| "succession".to_owned()));
        let missed = |entry: &Entry| entry.kind.as_str() == "shot" && entry.role(FieldId::new("role")).is_none();
        covered.extend(story.ending.chronicle.iter().any(missed).then(|| "immunity".to_owned()));
    }
    let wanted = "bombing departure rescue revival shot zombie succession immunity tracking no_result serial_killer \
                  void runoff trial aftermath further_death body cult draw";
    let missed: Vec<_> = wanted.split(' ').chain(WRITTEN.split(' ')).filter(|&it| !covered.contains(it)).collect();
    assert!(missed.is_empty(), "no game had {missed:?}");
}

#[test]
fn a_fixed_lot_decides_a_tie_and_one_that_no_draw_can_pick_fails() {
    let tie = |lot| {
        let head = "options: {ties: random}\nseats: {a: mafia, b: citizen, c: citizen, d: citizen, e: citizen}\nsteps:";
        let votes = "- {seat: [a, b], do: vote, target: c}\n- {seat: [c, e], do: vote, target: d}";
        scenario(&format!("{head}\n- {{lots: {lot}}}\n{votes}\n- dusk\n"))
    };
    for seed in 0..20 {
        assert_eq!(tie("d").run(seed).json()["alive"], serde_json::json!(["a", "b", "c", "e"]));
    }
    assert_eq!(tie("b").run(0).failures, ["7: at the end: no draw could pick b, whose lot was fixed"]);
}

#[test]
fn a_running_game_has_neither_story_nor_scenario() {
    let file = scenario("seats: {a: mafia, b: citizen, c: citizen}");
    let run = file.run(0);
    assert_eq!(run.game().story(), None);
    assert_eq!(alibi_bots::scenario::write(run.game(), "", Preset::Mafia, &["a", "b", "c"].map(String::from)), None);
}

const LIARS: &str = "
seats: {ann: doctor, bob: mafia, cy: detective, di: citizen, ed: sheriff, flo: mafia, gus: citizen}
steps:
  - {seat: bob, assume: detective}
  - {seat: flo, assume: doctor}
  - {seat: flo, assume: mafia}
  - {seat: [ann, bob, flo], do: vote, target: ed}
  - {seat: cy, do: vote, target: bob}
  - {lots: gus}
  - dusk
  - {seat: [bob, flo], do: kill, target: cy}
  - {seat: ann, do: protect, target: cy}
  - {seat: bob, as: detective, do: investigate, target: di}
  - dawn
  - {seat: bob, forge: {kind: team, members: [bob]}}
  - {seat: [cy, di], do: vote, target: bob}
  - dusk
  - dawn
  - {seat: [cy, di], do: vote, target: flo}
  - {seat: di, do: vote, target: ann}
  - {seat: gus, do: vote, target: flo}
  - dusk
";

#[test]
fn the_story_follows_roles_lives_and_covers_turn_by_turn() {
    let story = scenario(LIARS).run(0).game().story().unwrap();
    let life = |seat: usize| -> Vec<String> {
        let told = |part: &Part| match (part.alive, part.cover) {
            (false, _) => "dead".to_owned(),
            (true, Some(cover)) => format!("{} as {cover}", part.role),
            (true, None) => part.role.to_string(),
        };
        story.parts.iter().map(|parts| told(&parts[seat])).collect()
    };
    assert_eq!(life(1), ["mafia as detective", "mafia as detective", "mafia as detective", "dead", "dead"]);
    assert_eq!(life(5), ["mafia as doctor", "mafia", "mafia", "mafia", "mafia"]);
    assert_eq!(life(6), ["citizen", "sheriff", "sheriff", "sheriff", "sheriff"]);
    let whispers: Vec<_> =
        story.whispers.iter().map(|it| (it.turn.0, it.seat.0, it.entry.kind.as_str(), it.made_up)).collect();
    assert_eq!(whispers, [(1, 0, "protection", false), (1, 1, "investigation", true)]);
}

#[test]
fn awards_go_by_the_facts_and_none_is_given_unearned() {
    let awards = |text| scenario(text).run(0).game().story().unwrap().awards;
    let award = |kind, seat, why: Message| Award { kind, winners: vec![Seat(seat)], why };
    let why = |name| Message::new(&format!("ui.replay.award.{name}.why"));
    assert_eq!(
        awards(LIARS),
        [
            award(AwardKind::LongestCover, 1, why("longest_cover").with("number", 3u32)),
            award(AwardKind::BestSave, 0, why("best_save").with("target", Seat(2)).with("number", 1u32)),
            award(AwardKind::SharpestEye, 2, why("sharpest_eye").with("right", 3u32).with("count", 3u32)),
            award(AwardKind::BusiestForger, 1, why("busiest_forger").with("count", 1u32)),
            award(AwardKind::Scapegoat, 4, why("scapegoat").with("number", 3u32)),
        ]
    );
    let unseen = "seats: {a: mafia, b: citizen, c: citizen}\nsteps: [{seat: b, do: vote, target: c}, dusk]";
    assert_eq!(awards(unseen), [award(AwardKind::AboveSuspicion, 0, why("above_suspicion"))]);
    assert_eq!(awards("seats: {a: mafia, b: citizen, c: citizen}\nsteps: [{seat: b, do: resign}]"), []);
}
