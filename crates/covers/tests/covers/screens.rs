use alibi_covers::ChannelAccess;
use alibi_engine::Catalogue;
use alibi_protocol::*;

use crate::table::{Table, seated, slots};

#[test]
fn every_seat_starts_as_a_citizen_with_a_sealed_envelope() {
    let table = Table::new(Preset::Mafia, "doctor mafia citizen");
    for hand in [0, 1, 2].map(|seat| table.view(seat).hand.unwrap()) {
        assert_eq!(hand, Hand { seat: hand.seat, ..table.view(2).hand.unwrap() });
        assert_eq!((hand.role, hand.envelope), (RoleId::CITIZEN, Some(Envelope::Sealed)));
    }
}

#[test]
fn a_promotion_does_not_switch_the_screen() {
    let mut table = Table::new(Preset::Mafia, "sheriff mafia citizen doctor");
    table.send(0, Command::Resign).unwrap();
    table.send(2, Command::OpenEnvelope).unwrap();
    let hand = table.view(2).hand.unwrap();
    assert_eq!(hand.role, RoleId::CITIZEN);
    let params = [(ParamId::new("uses"), Some(1))].into();
    assert_eq!(hand.envelope, Some(Envelope::Open { role: RoleId::new("sheriff"), needs_word: true, params }));
}

#[test]
fn who_is_ready_shows_by_day_only() {
    let mut table = Table::new(Preset::Mafia, "citizen mafia citizen");
    table.ready(0);
    assert_eq!(table.view(1).ready, [Seat(0)]);
    table.end_phase();
    let before = table.view(1);
    table.ready(0);
    assert_eq!(table.view(1), before);
    assert_eq!(table.view(0).hand.unwrap().ready, Some(true));
}

#[test]
fn open_ballots_show_voters_and_mark_the_leaders() {
    let mut table = Table::new(Preset::Werewolf, "citizen mafia citizen citizen citizen");
    table.end_phase();
    table.act(0, "citizen", "vote", 1);
    table.act(1, "mafia", "vote", 0);
    table.act(2, "citizen", "vote", 1);
    let ballot = |target, voters: &[u16], leading| Ballot {
        target: Some(Seat(target)),
        voters: voters.iter().copied().map(Seat).collect(),
        leading,
    };
    assert_eq!(table.game.view(None).ballots, [ballot(1, &[0, 2], true), ballot(0, &[1], false)]);
}

#[test]
fn the_witch_alone_is_told_the_victim() {
    let mut table = Table::new(Preset::Werewolf, "witch mafia citizen citizen");
    table.act(1, "mafia", "kill", 2);
    table.end_phase();
    let about = |seat| table.view(seat).hand.unwrap().prompts.iter().find_map(|prompt| prompt.about);
    assert_eq!([0, 1, 2].map(about), [Some(Seat(2)), None, None]);
}

#[test]
fn the_dead_have_a_channel_unless_they_could_rise() {
    let silenced = ChannelAccess { channel: Channel::City, needs_word: false, silenced: Some(Refusal::YouAreDead) };
    let dead = ChannelAccess { channel: Channel::Dead, needs_word: false, silenced: None };
    for (mafia, expected) in [("mafia", vec![silenced, dead]), ("necromancer", vec![silenced])] {
        let mut table = Table::new(Preset::Mafia, &format!("citizen citizen citizen citizen {mafia}"));
        table.send(0, Command::Resign).unwrap();
        assert_eq!(table.game.channels(Some(Seat(0)), None), expected);
        assert_eq!(table.game.channels(Some(Seat(1)), None).len(), 1);
    }
}

#[test]
fn a_sealed_choice_looks_like_none_and_counts() {
    let mut table = Table::new(Preset::Mafia, "doctor mafia citizen citizen");
    table.end_phase();
    table.show(0, "doctor");
    let (before, role, ability) = (table.view(0), RoleId::new("doctor"), AbilityId::new("protect"));
    table.send(0, Command::ActSealed { turn: Turn(1), role, ability, choice: Seat(2).into() }).unwrap();
    assert_eq!(table.view(0), before);
    table.act(1, "mafia", "kill", 2);
    table.end_phase();
    assert!(table.dead().is_empty() && table.results(0, "doctor")[0].flag(FieldId::new("saved")));
}

#[test]
fn a_seat_has_one_ballot_of_which_most_roles_show_the_first_name() {
    let mut table = Table::new(Preset::Mafia, "elder fugitive citizen citizen citizen");
    let ballot = |table: &Table, role| {
        let prompts = table.game.view_under(Seat(0), RoleId::new(role)).hand.unwrap().prompts;
        prompts.into_iter().find(|it| it.ability.as_str() == "vote").unwrap().pending.unwrap().choice.targets().to_vec()
    };
    table.aim(0, "elder", "vote", &[3, 1]);
    assert_eq!(
        ["elder", "citizen", "fugitive"].map(|role| ballot(&table, role)),
        [vec![Seat(3), Seat(1)], vec![Seat(3)], vec![Seat(3)]]
    );

    let (role, ability, choice) =
        (RoleId::new("elder"), AbilityId::new("vote"), Choice::Targets(vec![Seat(4), Seat(2)]));
    table.send(0, Command::ActSealed { turn: Turn(0), role, ability, choice }).unwrap();
    assert_eq!(ballot(&table, "elder"), [Seat(4)]);
    table.act(3, "fugitive", "vote", 2);
    table.end_phase();
    assert_eq!(table.dead(), [2]);
}

#[test]
fn the_open_count_under_covers_has_first_names_and_no_hidden_weight() {
    let mut setup = Setup::from(Preset::Mafia);
    setup.options.ballots = Ballots::Open;
    let mut table = Table::new(setup, "elder fugitive citizen citizen citizen");
    table.aim(0, "elder", "vote", &[3, 2]);
    table.act(1, "citizen", "vote", 3);
    assert_eq!(
        table.game.open_ballots(),
        [Ballot { target: Some(Seat(3)), voters: vec![Seat(0), Seat(1)], leading: true }]
    );
    table.end_phase();
    assert!(table.dead().is_empty(), "the Fugitive's vote has no weight, and the Elder's two are a tie");
}

#[test]
fn no_role_offers_or_shows_a_choice_to_the_dead_or_without_a_use() {
    let mut table = Table::new(Preset::Mafia, "doctor avenger mafia citizen citizen citizen citizen");
    table.act(1, "avenger", "strike", 0);
    (0..2).for_each(|_| table.end_phase());
    table.act(0, "doctor", "protect", 3);
    table.act(1, "avenger", "strike", 3);
    for (seat, role, why) in [(0, "doctor", Refusal::YouAreDead), (1, "avenger", Refusal::OutOfUses)] {
        let prompts = table.game.view_under(Seat(seat), RoleId::new(role)).hand.unwrap().prompts;
        let own = prompts.into_iter().find(|prompt| !prompt.may_abstain).unwrap();
        assert_eq!((own.closed, own.pending), (Some(why.into()), None));
    }
    (0..2).for_each(|_| table.end_phase());
    assert_eq!((table.dead(), table.results(0, "doctor")), (vec![0], vec![]));
}

#[test]
fn what_would_cost_a_true_holder_no_use_costs_a_pretender_none() {
    let mut table = Table::new(Preset::Mafia, "vigilante citizen necromancer citizen citizen citizen citizen");
    let uses = |table: &Table, seat, role| {
        let prompts = table.game.view_under(Seat(seat), RoleId::new(role)).hand.unwrap().prompts;
        prompts.into_iter().find_map(|prompt| prompt.uses)
    };
    for seat in [0, 1] {
        table.send(seat, Command::Resign).unwrap();
        table.act(seat, "vigilante", "shoot", 5);
        assert_eq!(uses(&table, seat, "vigilante"), Some(1));
    }
    for seat in [2, 3] {
        table
            .send(seat, Command::Forge { role: RoleId::new("necromancer"), forgery: Forgery::Team(vec![Seat(6)]) })
            .unwrap();
        table.act(seat, "necromancer", "revive", 0);
    }
    (0..2).for_each(|_| table.end_phase());
    assert_eq!([2, 3].map(|seat| uses(&table, seat, "necromancer")), [Some(1); 2]);
}

#[test]
fn shots_in_pretence_stop_growing_what_is_stored() {
    let mut table = Table::new(Preset::Mafia, "vigilante citizen mafia citizen");
    let stored = [(); 2].map(|()| {
        (0..30).for_each(|_| table.act(1, "vigilante", "shoot", 2));
        serde_json::to_string(&table.game).unwrap()
    });
    assert_eq!(stored[0], stored[1]);
}

#[test]
fn the_editor_points_out_what_a_forgery_contradicts() {
    let mut table = Table::new(Preset::Mafia, "doctor mafia detective citizen citizen citizen");
    table.act(1, "mafia", "kill", 5);
    table.act(2, "detective", "investigate", 1);
    (0..4).for_each(|_| table.end_phase());
    let hints = |seat, role, turn, kind, target, flag: &str| -> Vec<String> {
        let fields = [("target", Value::Seat(Some(Seat(target)))), (flag, Value::Flag(true))];
        let fields = fields.map(|(name, value)| (FieldId::new(name), value)).into();
        let new = Entry { turn: Turn(turn), kind: KindId::new(kind), fields };
        // The Doctor's cover has played by itself, so its result of that night is the one to change.
        let played = table.results(seat, role).into_iter().find(|old| role == "doctor" && old.turn == new.turn);
        let forgery = played.map_or(Forgery::Add(new.clone()), |old| Forgery::Edit { old, new });
        table.game.hints(Seat(seat), RoleId::new(role), &forgery).into_iter().map(|hint| hint.key).collect()
    };
    assert_eq!(hints(2, "detective", 4, "investigation", 1, "mafia"), [""; 0]);
    assert_eq!(hints(2, "detective", 4, "investigation", 3, "mafia"), ["hint.does_not_fit"]);
    assert_eq!(hints(2, "detective", 2, "investigation", 1, "mafia"), ["hint.twice"]);
    assert_eq!(hints(2, "detective", 3, "investigation", 1, "mafia"), ["hint.only_at_dawn"]);
    assert_eq!(hints(3, "citizen", 4, "investigation", 4, "mafia"), ["hint.foreign"]);
    assert_eq!(hints(3, "doctor", 2, "protection", 5, "saved"), ["hint.protected_victim"]);
    assert_eq!(hints(3, "doctor", 2, "protection", 4, "saved"), ["hint.save_on_a_deadly_night"]);
    assert_eq!(hints(3, "doctor", 4, "protection", 5, "saved"), ["hint.already_dead"]);
    assert_eq!(hints(3, "doctor", 4, "protection", 4, "saved"), [""; 0]);

    let fields = [(FieldId::new("victim"), Value::Seat(Some(Seat(5))))].into();
    let lynch = Forgery::Add(Entry { turn: Turn(1), kind: KindId::new("lynch"), fields });
    let undone = Message::new("hint.undoes_by_night").with("kind", KindId::new("night")).with("number", 1_u16);
    assert_eq!(table.game.hints(Seat(3), RoleId::CITIZEN, &lynch).last(), Some(&undone));
}

#[test]
fn the_editor_finds_out_by_the_resolver_which_nights_are_possible() {
    let hints = |roles: &str, kind, fields: &[(&str, Value)]| -> Vec<String> {
        let mut table = Table::new(Preset::Mafia, &format!("citizen mafia citizen tracker doctor {roles}"));
        table.act(1, "mafia", "kill", 2);
        (0..2).for_each(|_| table.end_phase());
        let fields = fields.iter().map(|(name, value)| (FieldId::new(name), value.clone())).collect();
        let new = Entry { turn: Turn(2), kind: KindId::new(kind), fields };
        let role = if kind == "tracking" { "tracker" } else { "doctor" };
        let forgery = table.results(0, role).pop().map_or(Forgery::Add(new.clone()), |old| Forgery::Edit { old, new });
        table.game.hints(Seat(0), RoleId::new(role), &forgery).into_iter().map(|hint| hint.key).collect()
    };
    let save = [("target", Value::Seat(Some(Seat(3)))), ("saved", Value::Flag(true))];
    assert_eq!(hints("citizen", "protection", &save), ["hint.save_on_a_deadly_night"]);
    assert_eq!(hints("avenger", "protection", &save), [""; 0]);
    let two_visits = [("target", Value::Seat(Some(Seat(3)))), ("visited", Value::Seats(vec![Seat(2), Seat(4)]))];
    assert_eq!(hints("citizen", "tracking", &two_visits), ["hint.no_such_night"]);
    assert_eq!(hints("citizen", "no_result", &[]), ["hint.foreign"]);
    assert_eq!(hints("blocker", "no_result", &[]), [""; 0]);
}

#[test]
fn the_ending_shows_every_role_pose_action_and_forgery() {
    let mut table = Table::new(Preset::Mafia, "doctor mafia citizen");
    let doctor = RoleId::new("doctor");
    let lie = Forgery::Alive { seat: Seat(2), alive: false };
    table.send(1, Command::Assume { role: doctor }).unwrap();
    table.send(1, Command::Forge { role: doctor, forgery: lie.clone() }).unwrap();
    table.act(0, "doctor", "vote", 1);
    table.act(1, "doctor", "vote", 1);
    assert_eq!(table.view(0).ending, None);
    table.end_phase();

    let ending = table.game.view(None).ending.unwrap();
    assert_eq!(
        ending.fates.iter().map(|fate| (fate.role.as_str(), fate.won)).collect::<Vec<_>>(),
        [("doctor", true), ("mafia", false), ("citizen", true)]
    );
    assert_eq!(ending.poses, [Pose { turn: Turn(0), seat: Seat(1), role: doctor }]);
    assert_eq!(ending.deeds.iter().map(|deed| deed.class).collect::<Vec<_>>(), [Class::Valid, Class::Valid]);
    assert_eq!(
        ending.forgeries,
        [Tampering { turn: Turn(0), seat: Seat(1), role: doctor, trick: TamperingKind::ByHand(lie) }]
    );
}

#[test]
fn with_covers_off_a_spent_power_brings_no_envelope() {
    let mut table = Table::new(Preset::Werewolf, "witch mafia citizen citizen");
    table.choose_word(0, "");
    table.act(1, "mafia", "kill", 2);
    table.end_phase();
    table.act(0, "witch", "save", 2);
    table.end_phase();
    let hand = table.view(0).hand.unwrap();
    assert_eq!((hand.role, hand.envelope), (RoleId::CITIZEN, None));
}

#[test]
fn filling_the_pile_of_envelopes_does_not_show_whether_a_true_one_is_in_it() {
    let mut table = Table::new(Preset::Mafia, "citizen mafia citizen");
    let seal = Command::Seal { role: RoleId::CITIZEN };
    table.choose_word(0, "");
    table.send(0, seal.clone()).unwrap();
    for seat in [0, 2] {
        let replies: Vec<_> = (0..8).map(|_| table.send(seat, seal.clone()).err()).collect();
        assert_eq!(replies[6..], [None, Some(Refusal::TooManyEnvelopes)]);
    }
}

#[test]
fn an_envelope_holds_the_values_that_the_host_set() {
    let params: Params = [(ParamId::new("delay"), Some(60))].into();
    let mut seats = slots("terrorist citizen citizen citizen citizen");
    seats[0].params = params;
    let mut table = Table { game: seated(Catalogue::built_in(), &Preset::Mafia.into(), seats, 1), now: 0 };
    table.send(1, Command::Seal { role: RoleId::new("terrorist") }).unwrap();
    for seat in [0, 1] {
        table.send(seat, Command::OpenEnvelope).unwrap();
        let Some(Envelope::Open { params: shown, .. }) = table.view(seat).hand.unwrap().envelope else { panic!() };
        assert_eq!(shown[&ParamId::new("delay")], Some(60));
    }
}

#[test]
fn a_save_that_was_not_needed_costs_a_pretended_witch_no_more_than_a_true_one() {
    let mut table = Table::new(Preset::Mafia, "mafia witch doctor citizen citizen citizen");
    table.end_phase();
    table.act(0, "mafia", "kill", 4);
    table.act(2, "doctor", "protect", 4);
    table.end_phase();
    [1, 3].into_iter().for_each(|seat| table.aim(seat, "witch", "save", &[]));
    table.end_phase();
    for seat in [1, 3] {
        let prompts = table.game.view_under(Seat(seat), RoleId::new("witch")).hand.unwrap().prompts;
        assert_eq!(prompts.iter().find(|prompt| prompt.ability.as_str() == "save").unwrap().uses, Some(1));
    }
}

#[test]
fn a_victory_is_filed_under_the_day_whose_dusk_brought_it() {
    let mut table = Table::new(Preset::Mafia, "mafia citizen citizen citizen citizen");
    table.act(1, "citizen", "vote", 0);
    table.end_phase();
    let view = table.view(1);
    let filed: Vec<_> = view.feed.iter().map(|entry| (entry.kind.as_str(), view.told_in(entry))).collect();
    assert_eq!(filed, [("lynch", Turn(0)), ("victory", Turn(0))]);
}
