//! One word opens what is really yours, and any other the same things, made up.

use alibi_covers::TeamAccess;
use alibi_protocol::*;

use crate::table::Table;

const KILL: AbilityId = AbilityId::new("kill");

/// By night. Each seat's word is `own`, and each shows a Doctor.
fn city() -> Table {
    let mut table = Table::new(Preset::Mafia, "citizen mafia mafia doctor deputy blocker elder");
    for seat in 0..7 {
        table.choose_word(seat, "own");
        table.show(seat, "doctor");
    }
    table.end_phase();
    table
}

fn behind(table: &Table, seat: u16, word: &str) -> BehindWord {
    table.game.behind_word(Seat(seat), word).unwrap()
}

fn pick(table: &mut Table, seat: u16, word: &str, target: u16) {
    let (turn, choice) = (table.game.clock().turn, Some(Seat(target).into()));
    table.send(seat, Command::ActWithWord { turn, word: word.into(), ability: KILL, choice }).unwrap();
}

#[test]
fn the_team_picks_and_kills_behind_its_words_while_showing_another_role() {
    let mut table = city();
    let shown = table.game.view_under(Seat(1), RoleId::new("mafia"));
    pick(&mut table, 1, "own", 5);
    assert_eq!(table.game.view_under(Seat(1), RoleId::new("mafia")), shown);
    let BehindWord { role, team, prompts, .. } = behind(&table, 2, "own");
    assert_eq!((role.as_str(), team), ("mafia", Some(vec![Seat(1), Seat(2)])));
    assert_eq!(prompts[0].picks, [Pick { seat: Seat(1), choice: Seat(5).into() }]);
    assert_eq!(behind(&table, 1, "own").prompts[0].pending.as_ref().unwrap().choice, Seat(5).into());
    pick(&mut table, 2, "own", 5);
    table.end_phase();
    assert_eq!(table.dead(), [5]);
}

#[test]
fn another_word_opens_the_role_on_show_with_its_own_emblem_and_none_of_the_truth() {
    let mut table = city();
    pick(&mut table, 1, "own", 5);
    pick(&mut table, 2, "slip", 5);
    let slip = behind(&table, 1, "slip");
    assert_eq!((slip.role.as_str(), slip.team, slip.prompts), ("doctor", None, vec![]));
    assert_ne!(slip.emblem, behind(&table, 1, "own").emblem);
    for seat in [0, 1] {
        table.show(seat, "mafia");
        let made_up = behind(&table, seat, "slip");
        assert_eq!((made_up.team, &made_up.prompts[0].pending), (table.view(seat).hand.unwrap().team, &None));
        assert_eq!(table.game.team_access(Seat(seat), Some("slip")), TeamAccess { hears: false, is_heard: false });
    }
    table.end_phase();
    assert!(table.dead().is_empty(), "a pick behind a Doctor's word is no vote for the kill");
}

#[test]
fn a_resealed_envelopes_word_opens_its_role_whichever_is_on_show_and_never_the_real_chat() {
    let mut table = city();
    for (role, word) in [("doctor", "false"), ("mafia", "fake")] {
        table.send(1, Command::Seal { role: RoleId::new(role) }).unwrap();
        table.choose_word(1, word);
    }
    [1, 3].into_iter().for_each(|seat| table.show(seat, "citizen"));
    let honest = behind(&table, 3, "own");
    assert_eq!(BehindWord { emblem: honest.emblem, ..behind(&table, 1, "false") }, honest);
    let access = |table: &Table, word| table.game.team_access(Seat(1), Some(word));
    assert_eq!(["own", "fake"].map(|word| access(&table, word).hears), [true, false]);
    table.send(1, Command::Resign).unwrap();
    assert_eq!(access(&table, "own"), TeamAccess { hears: true, is_heard: false });
}

#[test]
fn no_further_envelope_can_change_what_a_word_opens() {
    let mut table = city();
    let reseal = |table: &mut Table, role, word: &str| {
        table.send(1, Command::Seal { role: RoleId::new(role) }).unwrap();
        table.choose_word(1, word);
    };
    reseal(&mut table, "doctor", "false");
    ["false", "own"].into_iter().for_each(|word| reseal(&mut table, "elder", word));
    (0..2 * limits::RESEALED_WORDS).for_each(|nth| reseal(&mut table, "elder", &nth.to_string()));
    assert_eq!(["false", "own"].map(|word| behind(&table, 1, word).role.to_string()), ["doctor", "mafia"]);
}

#[test]
fn being_asked_for_a_word_can_be_staged_with_a_resealed_envelope() {
    let mut table = city();
    for command in [
        Command::Seal { role: RoleId::new("elder") },
        Command::OpenEnvelope,
        Command::CloseEnvelope { play: false, word: None },
    ] {
        table.send(1, command).unwrap();
    }
    assert!(table.view(1).hand.unwrap().needs_word);
    table.send(1, Command::TakeWord { word: "theirs".into() }).unwrap();
    assert_eq!((behind(&table, 1, "theirs").role.as_str(), table.view(1).hand.unwrap().needs_word), ("elder", false));
}

#[test]
fn no_word_but_the_true_one_reads_past_a_forged_team_list() {
    let mut table = city();
    let (role, forged) = (RoleId::new("mafia"), vec![Seat(1), Seat(6)]);
    table.send(1, Command::Forge { role, forgery: Forgery::Team(forged.clone()) }).unwrap();
    table.send(1, Command::Seal { role }).unwrap();
    table.choose_word(1, "resealed");
    let lists = ["resealed", "slip", "own"].map(|word| behind(&table, 1, word).team.unwrap());
    assert_eq!(lists, [forged.clone(), forged, vec![Seat(1), Seat(2)]]);
}

#[test]
fn a_change_of_role_brings_no_envelope_and_is_told_behind_the_word() {
    let mut table = city();
    table.send(4, Command::Resign).unwrap();
    assert_eq!(table.view(0).hand.unwrap().envelope, None);
    let news = behind(&table, 0, "own");
    assert_eq!((news.role.as_str(), news.changed), ("deputy", Some(Turn(1))));
}

#[test]
fn only_a_teammate_behind_their_own_word_can_grant_a_new_one() {
    let mut table = city();
    for seat in [0, 1] {
        let before = table.view(seat);
        table.send(seat, Command::AskForWord { word: "new".into() }).unwrap();
        assert_eq!(table.view(seat), before);
    }
    let request = WordRequest { seat: Seat(1), emblem: behind(&table, 1, "new").emblem };
    assert_eq!(behind(&table, 2, "own").requests, [request]);
    table.show(2, "mafia");
    for (seat, word) in [(2, "slip"), (3, "own"), (1, "own")] {
        assert!(behind(&table, seat, word).requests.is_empty());
        table.send(seat, Command::ApproveWord { word: word.into(), request }).unwrap();
    }
    let opens = |table: &Table| ["own", "new"].map(|word| behind(table, 1, word).role.to_string());
    assert_eq!(opens(&table), ["mafia", "doctor"]);
    table.send(2, Command::ApproveWord { word: "own".into(), request }).unwrap();
    assert_eq!(opens(&table), ["doctor", "mafia"]);
}

#[test]
fn a_seat_that_took_no_word_with_its_envelope_takes_one_once() {
    let mut table = Table::new(Preset::Mafia, "citizen mafia citizen");
    let take = |word: &str| Command::TakeWord { word: word.into() };
    table.send(1, Command::OpenEnvelope).unwrap();
    table.send(1, Command::CloseEnvelope { play: false, word: None }).unwrap();
    assert!(table.view(1).hand.unwrap().needs_word);
    table.send(1, take("own")).unwrap();
    assert_eq!(table.send(1, take("second")), Err(Refusal::HasWord));
    assert_eq!(["own", "second"].map(|word| behind(&table, 1, word).role.to_string()), ["mafia", "citizen"]);
}
