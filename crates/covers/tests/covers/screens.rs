use alibi_covers::ChannelAccess;
use alibi_engine::Catalogue;
use alibi_protocol::*;

use crate::fixture::{Fixture, seated, slots};

#[test]
fn every_seat_starts_as_a_citizen_with_a_sealed_envelope() {
    let fixture = Fixture::new(Preset::Mafia, "doctor mafia citizen");
    for hand in [0, 1, 2].map(|seat| fixture.view(seat).hand.unwrap()) {
        assert_eq!(hand, Hand { seat: hand.seat, ..fixture.view(2).hand.unwrap() });
        assert_eq!((hand.role, hand.envelope), (RoleId::CITIZEN, Some(Envelope::Sealed)));
    }
}

#[test]
fn a_promotion_does_not_switch_the_screen() {
    let mut fixture = Fixture::new(Preset::Mafia, "sheriff mafia citizen doctor");
    fixture.send(0, Command::Resign).unwrap();
    fixture.send(2, Command::OpenEnvelope).unwrap();
    let hand = fixture.view(2).hand.unwrap();
    assert_eq!(hand.role, RoleId::CITIZEN);
    let params = [(ParamId::new("uses"), Some(1))].into();
    assert_eq!(hand.envelope, Some(Envelope::Open { role: RoleId::new("sheriff"), needs_word: true, params }));
}

#[test]
fn who_is_ready_shows_by_day_only() {
    let mut fixture = Fixture::new(Preset::Mafia, "citizen mafia citizen");
    fixture.ready(0);
    assert_eq!(fixture.view(1).ready, [Seat(0)]);
    fixture.end_phase();
    let before = fixture.view(1);
    fixture.ready(0);
    assert_eq!(fixture.view(1), before);
    assert_eq!(fixture.view(0).hand.unwrap().ready, Some(true));
}

#[test]
fn open_ballots_show_voters_and_mark_the_leaders() {
    let mut fixture = Fixture::new(Preset::Werewolf, "citizen mafia citizen citizen citizen");
    fixture.end_phase();
    fixture.act(0, "citizen", "vote", 1);
    fixture.act(1, "mafia", "vote", 0);
    fixture.act(2, "citizen", "vote", 1);
    let ballot = |target, voters: &[u16], leading| Ballot {
        extra: 0,
        target: Some(Seat(target)),
        voters: voters.iter().copied().map(Seat).collect(),
        leading,
    };
    assert_eq!(fixture.game.view(None).ballots, [ballot(1, &[0, 2], true), ballot(0, &[1], false)]);
}

#[test]
fn the_witch_alone_is_told_the_victim() {
    let mut fixture = Fixture::new(Preset::Werewolf, "witch mafia citizen citizen");
    fixture.act(1, "mafia", "kill", 2);
    fixture.end_phase();
    let about = |seat| fixture.view(seat).hand.unwrap().prompts.iter().find_map(|prompt| prompt.about);
    assert_eq!([0, 1, 2].map(about), [Some(Seat(2)), None, None]);
}

#[test]
fn the_dead_have_a_channel_unless_they_could_rise() {
    let silenced = ChannelAccess { channel: Channel::City, needs_word: false, silenced: Some(Refusal::YouAreDead) };
    let dead = ChannelAccess { channel: Channel::Dead, needs_word: false, silenced: None };
    for (mafia, expected) in [("mafia", vec![silenced, dead]), ("necromancer", vec![silenced])] {
        let mut fixture = Fixture::new(Preset::Mafia, &format!("citizen citizen citizen citizen {mafia}"));
        fixture.send(0, Command::Resign).unwrap();
        assert_eq!(fixture.game.channels(Some(Seat(0)), None), expected);
        assert_eq!(fixture.game.channels(Some(Seat(1)), None).len(), 1);
    }
}

#[test]
fn a_sealed_choice_looks_like_none_and_counts() {
    let mut fixture = Fixture::new(Preset::Mafia, "doctor mafia citizen citizen");
    fixture.end_phase();
    fixture.show(0, "doctor");
    let (before, role, ability) = (fixture.view(0), RoleId::new("doctor"), AbilityId::new("protect"));
    fixture.send(0, Command::ActSealed { turn: Turn(1), role, ability, choice: Seat(2).into() }).unwrap();
    assert_eq!(fixture.view(0), before);
    fixture.act(1, "mafia", "kill", 2);
    fixture.end_phase();
    assert!(fixture.dead().is_empty() && fixture.results(0, "doctor")[0].flag(FieldId::new("saved")));
}

#[test]
fn a_seat_has_one_ballot_of_which_most_roles_show_the_first_name() {
    let mut fixture = Fixture::new(Preset::Mafia, "elder fugitive citizen citizen citizen");
    let ballot = |fixture: &Fixture, role| {
        let prompts = fixture.game.view_under(Seat(0), RoleId::new(role)).hand.unwrap().prompts;
        prompts.into_iter().find(|it| it.ability.as_str() == "vote").unwrap().pending.unwrap().choice.targets().to_vec()
    };
    fixture.aim(0, "elder", "vote", &[3, 1]);
    assert_eq!(
        ["elder", "citizen", "fugitive"].map(|role| ballot(&fixture, role)),
        [vec![Seat(3), Seat(1)], vec![Seat(3)], vec![Seat(3)]]
    );

    let (role, ability, choice) =
        (RoleId::new("elder"), AbilityId::new("vote"), Choice::Targets(vec![Seat(4), Seat(2)]));
    fixture.send(0, Command::ActSealed { turn: Turn(0), role, ability, choice }).unwrap();
    assert_eq!(ballot(&fixture, "elder"), [Seat(4)]);
    fixture.act(3, "fugitive", "vote", 2);
    fixture.end_phase();
    assert_eq!(fixture.dead(), [2]);
}

#[test]
fn the_open_count_under_covers_has_first_names_and_no_hidden_weight() {
    let mut setup = Setup::from(Preset::Mafia);
    setup.options.ballots = Ballots::Open;
    let mut fixture = Fixture::new(setup, "elder fugitive citizen citizen citizen");
    fixture.aim(0, "elder", "vote", &[3, 2]);
    fixture.act(1, "citizen", "vote", 3);
    assert_eq!(
        fixture.game.open_ballots(),
        [Ballot { target: Some(Seat(3)), voters: vec![Seat(0), Seat(1)], extra: 0, leading: true }]
    );
    fixture.end_phase();
    assert!(fixture.dead().is_empty(), "the Fugitive's vote has no weight, and the Elder's two are a tie");
}

#[test]
fn no_role_offers_or_shows_a_choice_to_the_dead_or_without_a_use() {
    let mut fixture = Fixture::new(Preset::Mafia, "doctor avenger mafia citizen citizen citizen citizen");
    fixture.act(1, "avenger", "strike", 0);
    (0..2).for_each(|_| fixture.end_phase());
    fixture.act(0, "doctor", "protect", 3);
    fixture.act(1, "avenger", "strike", 3);
    for (seat, role, why) in [(0, "doctor", Refusal::YouAreDead), (1, "avenger", Refusal::OutOfUses)] {
        let prompts = fixture.game.view_under(Seat(seat), RoleId::new(role)).hand.unwrap().prompts;
        let own = prompts.into_iter().find(|prompt| !prompt.may_abstain).unwrap();
        assert_eq!((own.closed, own.pending), (Some(why.into()), None));
    }
    (0..2).for_each(|_| fixture.end_phase());
    assert_eq!((fixture.dead(), fixture.results(0, "doctor")), (vec![0], vec![]));
}

#[test]
fn what_would_cost_a_true_holder_no_use_costs_a_pretender_none() {
    let mut fixture = Fixture::new(Preset::Mafia, "vigilante citizen necromancer citizen citizen citizen citizen");
    let uses = |fixture: &Fixture, seat, role| {
        let prompts = fixture.game.view_under(Seat(seat), RoleId::new(role)).hand.unwrap().prompts;
        prompts.into_iter().find_map(|prompt| prompt.uses)
    };
    for seat in [0, 1] {
        fixture.send(seat, Command::Resign).unwrap();
        fixture.act(seat, "vigilante", "shoot", 5);
        assert_eq!(uses(&fixture, seat, "vigilante"), Some(1));
    }
    for seat in [2, 3] {
        fixture
            .send(seat, Command::Forge { role: RoleId::new("necromancer"), forgery: Forgery::Team(vec![Seat(6)]) })
            .unwrap();
        fixture.act(seat, "necromancer", "revive", 0);
    }
    (0..2).for_each(|_| fixture.end_phase());
    assert_eq!([2, 3].map(|seat| uses(&fixture, seat, "necromancer")), [Some(1); 2]);
}

#[test]
fn shots_in_pretence_stop_growing_what_is_stored() {
    let mut fixture = Fixture::new(Preset::Mafia, "vigilante citizen mafia citizen");
    let stored = [(); 2].map(|()| {
        (0..30).for_each(|_| fixture.act(1, "vigilante", "shoot", 2));
        serde_json::to_string(&fixture.game).unwrap()
    });
    assert_eq!(stored[0], stored[1]);
}

#[test]
fn the_editor_points_out_what_a_forgery_contradicts() {
    let mut fixture = Fixture::new(Preset::Mafia, "doctor mafia detective citizen citizen citizen");
    fixture.act(1, "mafia", "kill", 5);
    fixture.act(2, "detective", "investigate", 1);
    (0..4).for_each(|_| fixture.end_phase());
    let hints = |seat, role, turn, kind, target, flag: &str| -> Vec<String> {
        let fields = [("target", Value::Seat(Some(Seat(target)))), (flag, Value::Flag(true))];
        let fields = fields.map(|(name, value)| (FieldId::new(name), value)).into();
        let new = Entry { turn: Turn(turn), kind: KindId::new(kind), fields };
        // The Doctor's cover has played by itself, so its result of that night is the one to change.
        let played = fixture.results(seat, role).into_iter().find(|old| role == "doctor" && old.turn == new.turn);
        let forgery = played.map_or(Forgery::Add(new.clone()), |old| Forgery::Edit { old, new });
        fixture.game.hints(Seat(seat), RoleId::new(role), &forgery).into_iter().map(|hint| hint.key).collect()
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
    assert_eq!(fixture.game.hints(Seat(3), RoleId::CITIZEN, &lynch).last(), Some(&undone));
}

#[test]
fn the_editor_finds_out_by_the_resolver_which_nights_are_possible() {
    let hints = |roles: &str, kind, fields: &[(&str, Value)]| -> Vec<String> {
        let mut fixture = Fixture::new(Preset::Mafia, &format!("citizen mafia citizen tracker doctor {roles}"));
        fixture.act(1, "mafia", "kill", 2);
        (0..2).for_each(|_| fixture.end_phase());
        let fields = fields.iter().map(|(name, value)| (FieldId::new(name), value.clone())).collect();
        let new = Entry { turn: Turn(2), kind: KindId::new(kind), fields };
        let role = if kind == "tracking" { "tracker" } else { "doctor" };
        let forgery =
            fixture.results(0, role).pop().map_or(Forgery::Add(new.clone()), |old| Forgery::Edit { old, new });
        fixture.game.hints(Seat(0), RoleId::new(role), &forgery).into_iter().map(|hint| hint.key).collect()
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
    let mut fixture = Fixture::new(Preset::Mafia, "doctor mafia citizen");
    let doctor = RoleId::new("doctor");
    let lie = Forgery::Alive { seat: Seat(2), alive: false };
    fixture.send(1, Command::Assume { role: doctor }).unwrap();
    fixture.send(1, Command::Forge { role: doctor, forgery: lie.clone() }).unwrap();
    fixture.act(0, "doctor", "vote", 1);
    fixture.act(1, "doctor", "vote", 1);
    assert_eq!(fixture.view(0).ending, None);
    fixture.end_phase();

    let ending = fixture.game.view(None).ending.unwrap();
    assert_eq!(
        ending.fates.iter().map(|fate| (fate.role.as_str(), fate.won)).collect::<Vec<_>>(),
        [("doctor", true), ("mafia", false), ("citizen", true)]
    );
    assert_eq!(ending.poses, [Pose { turn: Turn(0), seat: Seat(1), role: doctor }]);
    assert_eq!(ending.deeds.iter().map(|action| action.class).collect::<Vec<_>>(), [Class::Valid, Class::Valid]);
    assert_eq!(
        ending.forgeries,
        [Tampering { turn: Turn(0), seat: Seat(1), role: doctor, trick: TamperingKind::ByHand(lie) }]
    );
}

#[test]
fn with_covers_off_a_spent_power_brings_no_envelope() {
    let mut fixture = Fixture::new(Preset::Werewolf, "witch mafia citizen citizen");
    fixture.choose_word(0, "");
    fixture.act(1, "mafia", "kill", 2);
    fixture.end_phase();
    fixture.act(0, "witch", "save", 2);
    fixture.end_phase();
    let hand = fixture.view(0).hand.unwrap();
    assert_eq!((hand.role, hand.envelope), (RoleId::CITIZEN, None));
}

#[test]
fn filling_the_pile_of_envelopes_does_not_show_whether_a_true_one_is_in_it() {
    let mut fixture = Fixture::new(Preset::Mafia, "citizen mafia citizen");
    let seal = Command::Seal { role: RoleId::CITIZEN };
    fixture.choose_word(0, "");
    fixture.send(0, seal.clone()).unwrap();
    for seat in [0, 2] {
        let replies: Vec<_> = (0..8).map(|_| fixture.send(seat, seal.clone()).err()).collect();
        assert_eq!(replies[6..], [None, Some(Refusal::TooManyEnvelopes)]);
    }
}

#[test]
fn an_envelope_holds_the_values_that_the_host_set() {
    let params: Params = [(ParamId::new("delay"), Some(60))].into();
    let mut seats = slots("terrorist citizen citizen citizen citizen");
    seats[0].params = params;
    let mut fixture = Fixture { game: seated(Catalogue::built_in(), &Preset::Mafia.into(), seats, 1), now: 0 };
    fixture.send(1, Command::Seal { role: RoleId::new("terrorist") }).unwrap();
    for seat in [0, 1] {
        fixture.send(seat, Command::OpenEnvelope).unwrap();
        let Some(Envelope::Open { params: shown, .. }) = fixture.view(seat).hand.unwrap().envelope else { panic!() };
        assert_eq!(shown[&ParamId::new("delay")], Some(60));
    }
}

#[test]
fn a_save_that_was_not_needed_costs_a_pretended_witch_no_more_than_a_true_one() {
    let mut fixture = Fixture::new(Preset::Mafia, "mafia witch doctor citizen citizen citizen");
    fixture.end_phase();
    fixture.act(0, "mafia", "kill", 4);
    fixture.act(2, "doctor", "protect", 4);
    fixture.end_phase();
    [1, 3].into_iter().for_each(|seat| fixture.aim(seat, "witch", "save", &[]));
    fixture.end_phase();
    for seat in [1, 3] {
        let prompts = fixture.game.view_under(Seat(seat), RoleId::new("witch")).hand.unwrap().prompts;
        assert_eq!(prompts.iter().find(|prompt| prompt.ability.as_str() == "save").unwrap().uses, Some(1));
    }
}

#[test]
fn a_victory_is_filed_under_the_day_whose_dusk_brought_it() {
    let mut fixture = Fixture::new(Preset::Mafia, "mafia citizen citizen citizen citizen");
    fixture.act(1, "citizen", "vote", 0);
    fixture.end_phase();
    let view = fixture.view(1);
    let filed: Vec<_> = view.feed.iter().map(|entry| (entry.kind.as_str(), view.told_in(entry))).collect();
    assert_eq!(filed, [("lynch", Turn(0)), ("victory", Turn(0))]);
}
