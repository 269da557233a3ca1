//! One word opens what is really yours, and any other the same things, made up.

use alibi_covers::GroupAccess;
use alibi_protocol::*;

use crate::fixture::Fixture;

const KILL: AbilityId = AbilityId::new("kill");

/// By night. Each seat's word is `own`, and each shows a Doctor.
fn city() -> Fixture {
    let mut fixture = Fixture::new(Preset::Mafia, "citizen mafia mafia doctor deputy blocker elder");
    for seat in 0..7 {
        fixture.choose_word(seat, "own");
        fixture.show(seat, "doctor");
    }
    fixture.end_phase();
    fixture
}

fn behind(fixture: &Fixture, seat: u16, word: &str) -> BehindWord {
    fixture.game.behind_word(Seat(seat), word).unwrap()
}

fn pick(fixture: &mut Fixture, seat: u16, word: &str, target: u16) {
    let (turn, choice) = (fixture.game.clock().turn, Some(Seat(target).into()));
    fixture.send(seat, Command::ActWithWord { turn, word: word.into(), ability: KILL, choice }).unwrap();
}

#[test]
fn the_team_picks_and_kills_behind_its_words_while_showing_another_role() {
    let mut fixture = city();
    let shown = fixture.game.view_under(Seat(1), RoleId::new("mafia"));
    pick(&mut fixture, 1, "own", 5);
    assert_eq!(fixture.game.view_under(Seat(1), RoleId::new("mafia")), shown);
    let BehindWord { role, team, prompts, .. } = behind(&fixture, 2, "own");
    assert_eq!((role.as_str(), team), ("mafia", Some(vec![Seat(1), Seat(2)])));
    assert_eq!(prompts[0].picks, [Pick { seat: Seat(1), choice: Seat(5).into() }]);
    assert_eq!(behind(&fixture, 1, "own").prompts[0].pending.as_ref().unwrap().choice, Seat(5).into());
    pick(&mut fixture, 2, "own", 5);
    fixture.end_phase();
    assert_eq!(fixture.dead(), [5]);
}

#[test]
fn another_word_opens_the_role_on_show_with_its_own_emblem_and_none_of_the_truth() {
    let mut fixture = city();
    pick(&mut fixture, 1, "own", 5);
    pick(&mut fixture, 2, "slip", 5);
    let slip = behind(&fixture, 1, "slip");
    assert_eq!((slip.role.as_str(), slip.team, slip.prompts), ("doctor", None, vec![]));
    assert_ne!(slip.emblem, behind(&fixture, 1, "own").emblem);
    for seat in [0, 1] {
        fixture.show(seat, "mafia");
        let made_up = behind(&fixture, seat, "slip");
        assert_eq!((made_up.team, &made_up.prompts[0].pending), (fixture.view(seat).hand.unwrap().team, &None));
        assert_eq!(
            fixture.game.group_access(Seat(seat), Channel::Team, Some("slip")),
            GroupAccess { hears: false, is_heard: false }
        );
    }
    fixture.end_phase();
    assert!(fixture.dead().is_empty(), "a pick behind a Doctor's word is no vote for the kill");
}

#[test]
fn a_resealed_envelopes_word_opens_its_role_whichever_is_on_show_and_never_the_real_chat() {
    let mut fixture = city();
    for (role, word) in [("doctor", "false"), ("mafia", "fake")] {
        fixture.send(1, Command::Seal { role: RoleId::new(role) }).unwrap();
        fixture.choose_word(1, word);
    }
    [1, 3].into_iter().for_each(|seat| fixture.show(seat, "citizen"));
    let honest = behind(&fixture, 3, "own");
    assert_eq!(BehindWord { emblem: honest.emblem, ..behind(&fixture, 1, "false") }, honest);
    let access = |fixture: &Fixture, word| fixture.game.group_access(Seat(1), Channel::Team, Some(word));
    assert_eq!(["own", "fake"].map(|word| access(&fixture, word).hears), [true, false]);
    fixture.send(1, Command::Resign).unwrap();
    assert_eq!(access(&fixture, "own"), GroupAccess { hears: true, is_heard: false });
}

#[test]
fn no_further_envelope_can_change_what_a_word_opens() {
    let mut fixture = city();
    let reseal = |fixture: &mut Fixture, role, word: &str| {
        fixture.send(1, Command::Seal { role: RoleId::new(role) }).unwrap();
        fixture.choose_word(1, word);
    };
    reseal(&mut fixture, "doctor", "false");
    ["false", "own"].into_iter().for_each(|word| reseal(&mut fixture, "elder", word));
    (0..2 * limits::RESEALED_WORDS).for_each(|nth| reseal(&mut fixture, "elder", &nth.to_string()));
    assert_eq!(["false", "own"].map(|word| behind(&fixture, 1, word).role.to_string()), ["doctor", "mafia"]);
}

#[test]
fn being_asked_for_a_word_can_be_staged_with_a_resealed_envelope() {
    let mut fixture = city();
    for command in [
        Command::Seal { role: RoleId::new("elder") },
        Command::OpenEnvelope,
        Command::CloseEnvelope { play: false, word: None },
    ] {
        fixture.send(1, command).unwrap();
    }
    assert!(fixture.view(1).hand.unwrap().needs_word);
    fixture.send(1, Command::TakeWord { word: "theirs".into() }).unwrap();
    assert_eq!(
        (behind(&fixture, 1, "theirs").role.as_str(), fixture.view(1).hand.unwrap().needs_word),
        ("elder", false)
    );
}

#[test]
fn no_word_but_the_true_one_reads_past_a_forged_team_list() {
    let mut fixture = city();
    let (role, forged) = (RoleId::new("mafia"), vec![Seat(1), Seat(6)]);
    fixture.send(1, Command::Forge { role, forgery: Forgery::Team(forged.clone()) }).unwrap();
    fixture.send(1, Command::Seal { role }).unwrap();
    fixture.choose_word(1, "resealed");
    let lists = ["resealed", "slip", "own"].map(|word| behind(&fixture, 1, word).team.unwrap());
    assert_eq!(lists, [forged.clone(), forged, vec![Seat(1), Seat(2)]]);
}

#[test]
fn a_change_of_role_brings_no_envelope_and_is_told_behind_the_word() {
    let mut fixture = city();
    fixture.send(4, Command::Resign).unwrap();
    assert_eq!(fixture.view(0).hand.unwrap().envelope, None);
    let news = behind(&fixture, 0, "own");
    assert_eq!((news.role.as_str(), news.changed), ("deputy", Some(Turn(1))));
}

#[test]
fn only_a_teammate_behind_their_own_word_can_grant_a_new_one() {
    let mut fixture = city();
    for seat in [0, 1] {
        let before = fixture.view(seat);
        fixture.send(seat, Command::AskForWord { word: "new".into() }).unwrap();
        assert_eq!(fixture.view(seat), before);
    }
    let request = WordRequest { seat: Seat(1), emblem: behind(&fixture, 1, "new").emblem };
    assert_eq!(behind(&fixture, 2, "own").requests, [request]);
    fixture.show(2, "mafia");
    for (seat, word) in [(2, "slip"), (3, "own"), (1, "own")] {
        assert!(behind(&fixture, seat, word).requests.is_empty());
        fixture.send(seat, Command::ApproveWord { word: word.into(), request }).unwrap();
    }
    let opens = |fixture: &Fixture| ["own", "new"].map(|word| behind(fixture, 1, word).role.to_string());
    assert_eq!(opens(&fixture), ["mafia", "doctor"]);
    fixture.send(2, Command::ApproveWord { word: "own".into(), request }).unwrap();
    assert_eq!(opens(&fixture), ["doctor", "mafia"]);
}

#[test]
fn a_seat_that_took_no_word_with_its_envelope_takes_one_once() {
    let mut fixture = Fixture::new(Preset::Mafia, "citizen mafia citizen");
    let take = |word: &str| Command::TakeWord { word: word.into() };
    fixture.send(1, Command::OpenEnvelope).unwrap();
    fixture.send(1, Command::CloseEnvelope { play: false, word: None }).unwrap();
    assert!(fixture.view(1).hand.unwrap().needs_word);
    fixture.send(1, take("own")).unwrap();
    assert_eq!(fixture.send(1, take("second")), Err(Refusal::HasWord));
    assert_eq!(["own", "second"].map(|word| behind(&fixture, 1, word).role.to_string()), ["mafia", "citizen"]);
}
