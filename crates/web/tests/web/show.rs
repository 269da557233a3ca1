use alibi_protocol::{
    Award, AwardKind, Entry, Faction, GameView, Message, Mix, Phase, Preset, RoleId, Seat, Setup, Stage, Turn, Winner,
};
use alibi_web::game::{
    beat::{Beat, Part, Picture, Revealed},
    news::revealed,
    queue::{LONGEST_BACKLOG, backlog},
    script::{Sight, Step, script},
    seating::{HEIGHT, Seating, WIDTH},
};
use serde_json::{Value, from_value, json};

const WOLF: Revealed = Revealed::Role(RoleId::new("mafia"));
const BOB: Seat = Seat(1);

fn shape(kind: &str, public: bool, moment: &str, fields: &[&str]) -> Value {
    let fields: Vec<_> =
        fields.iter().map(|name| json!({ "name": name, "blank": { "flag": false }, "optional": true })).collect();
    json!({ "kind": kind, "public": public, "moment": moment, "fields": fields })
}

/// Twenty residents, on the first night.
fn night() -> GameView {
    let shapes = [
        shape("night", true, "dawn", &["victims"]),
        shape("body", true, "dawn", &["victim", "role"]),
        shape("lynch", true, "dusk", &["victim", "team", "role"]),
        shape("shot", true, "meanwhile", &["shooter", "target", "role"]),
        shape("identities", true, "dawn", &["roles"]),
        shape("victory", true, "meanwhile", &["team"]),
        shape("vision", false, "dawn", &["target", "role"]),
    ];
    let rulebook = json!({
        "options": Setup::from(Preset::Werewolf).options, "mix": Mix::default(), "roles": [], "shapes": shapes,
        "scheduled": false, "roles_change": false, "has_lovers": false,
    });
    let clock = json!({ "turn": 0, "phase": "night", "began": 100, "deadline": 900 });
    let alive = [true; 20];
    from_value(json!({ "rulebook": rulebook, "clock": clock, "alive": alive, "ready": [], "ballots": [], "feed": [] }))
        .unwrap()
}

/// The same game in a later turn, with these results and these dead.
fn later(game: &GameView, turn: u16, results: &[(&str, Value)], dead: &[usize]) -> GameView {
    let mut game = game.clone();
    game.clock.turn = Turn(turn);
    game.clock.phase = if turn.is_multiple_of(2) { Phase::Night } else { Phase::Day };
    let entry = |(kind, fields): &(&str, Value)| json!({ "turn": turn, "kind": kind, "fields": fields });
    game.feed.extend(results.iter().map(|result| from_value::<Entry>(entry(result)).unwrap()));
    dead.iter().for_each(|&seat| game.alive[seat] = false);
    game
}

fn day() -> GameView {
    later(&night(), 1, &[], &[])
}

fn wolf(seat: usize) -> Value {
    json!({ "victim": { "seat": seat }, "role": { "role": "mafia" } })
}

fn sight(game: &GameView) -> Sight {
    Sight { game: game.clone(), step: Step::of(game, 500), awards: None }
}

fn between(before: &GameView, after: &GameView) -> Vec<Beat> {
    script(Some(&sight(before)), &sight(after))
}

fn pictures(beats: &[Beat]) -> Vec<Picture> {
    beats.iter().map(|beat| beat.picture.clone()).collect()
}

fn first_keys(beats: &[Beat]) -> Vec<&str> {
    beats.iter().map(|beat| beat.line.first().map_or("", |line| &line.key)).collect()
}

#[test]
fn a_verdict_is_the_name_a_pause_and_the_card_and_then_night_falls() {
    let beats = between(&day(), &later(&day(), 2, &[("lynch", wolf(1))], &[1]));
    let suspense = Picture::Suspense(BOB);
    assert_eq!(pictures(&beats), [suspense.clone(), suspense, Picture::Card(BOB, WOLF), Picture::Square]);
    assert_eq!(first_keys(&beats), ["ui.show.call.verdict", "", "notice.news", "ui.show.step.night.title"]);
    assert!(!format!("{:?}", &beats[..2]).contains("mafia"), "the suspense gives the card away");
}

#[test]
fn a_card_shows_only_what_the_city_was_told() {
    let first = |fields| pictures(&between(&day(), &later(&day(), 2, &[("lynch", fields)], &[1])));
    let side = first(json!({ "victim": { "seat": 1 }, "team": { "team": "town" } }));
    assert_eq!(side[2], Picture::Card(BOB, Revealed::Side(Faction::TOWN)));
    let nothing = first(json!({ "victim": { "seat": 1 }, "role": { "role": null } }));
    assert_eq!(nothing, [Picture::Faces(vec![BOB]), Picture::Square]);
}

#[test]
fn a_dawn_tells_of_the_dead_and_never_of_a_private_result() {
    let vision = json!({ "target": { "seat": 2 }, "role": { "role": "mafia" } });
    let dawn = later(&night(), 1, &[("night", json!({ "victims": { "seats": [1] } })), ("vision", vision)], &[1]);
    let beats = between(&night(), &dawn);
    assert_eq!(pictures(&beats), [Picture::Sunrise, Picture::Faces(vec![BOB]), Picture::Square]);
    assert_eq!(beats[1].headline.as_ref().unwrap().key, "ui.show.dead");
    assert_eq!(revealed(&dawn), [None; 20]);
}

#[test]
fn the_graveyard_gives_a_shots_role_to_its_target_and_keeps_a_list_of_the_dead() {
    let shot = json!({ "shooter": { "seat": 0 }, "target": { "seat": 1 }, "role": { "role": "mafia" } });
    let listed = json!({ "roles": { "roles": [[2, "citizen"]] } });
    let known = revealed(&later(&day(), 1, &[("shot", shot), ("identities", listed)], &[1, 2]));
    assert_eq!(known[..4], [None, Some(WOLF), Some(Revealed::Role(RoleId::CITIZEN)), None]);
}

#[test]
fn a_reload_says_only_what_to_do_and_an_unchanged_view_says_nothing() {
    let game = later(&day(), 2, &[("lynch", wolf(1))], &[1]);
    assert_eq!(first_keys(&script(None, &sight(&game))), ["ui.show.step.night.title"]);
    assert_eq!(between(&game, &game), []);
}

#[test]
fn the_lesson_is_given_while_envelopes_are_opened() {
    let reading = Sight { step: Step::of(&night(), 0), ..sight(&night()) };
    let parts: Vec<_> = script(None, &reading).iter().map(|beat| beat.part).collect();
    assert_eq!(parts, [&[Part::Prompt][..], &[Part::Lesson; 6]].concat());
    assert_eq!(first_keys(&script(Some(&reading), &sight(&night()))), ["ui.show.step.night.title"]);
}

#[test]
fn each_part_of_a_day_is_announced_and_so_is_a_pause() {
    let in_stage = |stage| {
        let mut game = day();
        game.clock.stage = stage;
        game
    };
    let stages = [Stage::Talk, Stage::Runoff, Stage::Defence(BOB), Stage::Verdict(BOB), Stage::LastWords(BOB)];
    for (stage, name) in stages.into_iter().zip(["talk", "runoff", "defence", "verdict", "last_words"]) {
        assert_eq!(first_keys(&between(&day(), &in_stage(stage))), [format!("ui.show.step.{name}.title")]);
    }
    let mut paused = day();
    paused.clock.paused = Some(400);
    assert_eq!(first_keys(&between(&day(), &paused)), ["ui.show.step.paused.title"]);
}

#[test]
fn the_end_is_the_last_card_the_winners_the_cast_and_then_the_awards() {
    let mut over = later(&day(), 2, &[("victory", json!({ "team": { "team": "town" } })), ("lynch", wolf(1))], &[1]);
    over.clock.phase = Phase::Over;
    over.ending = from_value(json!({
        "winner": "town", "winners": [0], "last_turn": 1, "fates": [], "covers": [], "abridged": false,
        "chronicle": [], "deeds": [], "poses": [], "forgeries": [],
    }))
    .unwrap();
    let winners = Picture::Winners(Some(Winner::TOWN), vec![Seat(0)]);
    assert_eq!(pictures(&between(&day(), &over))[2..], [Picture::Card(BOB, WOLF), winners, Picture::Cast]);

    let award = Award { kind: AwardKind::Scapegoat, winners: vec![BOB], why: Message::new("why") };
    let awarded = Sight { awards: Some(vec![award.clone()]), ..sight(&over) };
    assert_eq!(pictures(&script(Some(&sight(&over)), &awarded)), [Picture::Award(award), Picture::Square]);
    assert_eq!(script(Some(&awarded), &awarded), []);
}

#[test]
fn a_backlog_loses_stale_prompts_then_its_suspense_then_its_oldest_news() {
    let dawn = |dead: usize| {
        let bodies: Vec<_> = (0..dead).map(|seat| ("body", wolf(seat))).collect();
        between(&night(), &later(&night(), 1, &bodies, &[]))
    };
    let prompts = |beats: &[Beat]| beats.iter().filter(|beat| beat.part == Part::Prompt).count();
    let twice = backlog(dawn(1), dawn(1));
    assert_eq!((twice.len(), prompts(&twice)), (9, 1));

    let cards = |seats: std::ops::Range<u16>| seats.map(|seat| Picture::Card(Seat(seat), WOLF)).collect::<Vec<_>>();
    assert_eq!(pictures(&backlog(vec![], dawn(5)))[1..6], cards(0..5));
    let flood = backlog(vec![], dawn(20));
    assert_eq!((pictures(&flood[..LONGEST_BACKLOG]), prompts(&flood)), (cards(8..20), 1));
}

#[test]
fn from_3_to_200_residents_everybody_stands_inside_the_square_and_clear_of_the_others() {
    for seats in 3..=200 {
        let Seating { places, face, label, room } = Seating::new(seats);
        assert_eq!(places.len(), seats);
        for (at, &(x, y)) in places.iter().enumerate() {
            assert!(x > face / 2.0 && x < WIDTH - face / 2.0, "{seats} seats");
            assert!(y > face / 2.0 - 1.0 && y < HEIGHT - face / 2.0 - label + 1.0, "{seats} seats");
            let is_clear = |&(a, b): &(f32, f32)| (a - x).abs() >= (room + face) / 2.0 || (b - y).abs() >= face + label;
            assert!(places[..at].iter().all(is_clear), "seat {at} of {seats}");
        }
    }
}
