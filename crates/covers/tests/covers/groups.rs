//! Masons, lovers, the cult and the Medium are as deniable as the mafia, and so is what else the new side roles are told.

use alibi_covers::{Game, GroupAccess};
use alibi_engine::{Catalogue, GameConfig, setups};
use alibi_protocol::*;

use crate::fixture::{Fixture, slots};

const REAL: GroupAccess = GroupAccess { hears: true, is_heard: true };
const NOTEBOOK: GroupAccess = GroupAccess { hears: false, is_heard: false };

/// On the first night. Each seat's word is `own`.
fn city(roles: &str, seed: u64) -> Fixture {
    let mut setup = Setup::from(Preset::Mafia);
    (setup.options.first_phase, setup.options.reveal, setup.options.night_reveal) =
        (Half::Night, Reveal::Role, Reveal::Role);
    let mut fixture = Fixture::of(Catalogue::built_in(), setup, &format!("{roles}{}", " citizen".repeat(6)), seed);
    fixture.game.state().seats().for_each(|seat| fixture.choose_word(seat.0, "own"));
    fixture
}

fn behind(fixture: &Fixture, seat: u16, word: &str) -> BehindWord {
    fixture.game.behind_word(Seat(seat), word).unwrap()
}

fn list(fixture: &Fixture, seat: u16, role: &str) -> Vec<u16> {
    fixture.game.view_under(Seat(seat), RoleId::new(role)).hand.unwrap().team.unwrap().iter().map(|it| it.0).collect()
}

fn share(holds: impl Fn(u64) -> bool) -> usize {
    (0..200).filter(|&seed| holds(seed)).count() / 2
}

#[test]
fn a_pretended_mason_has_a_list_of_the_right_size_and_a_notebook() {
    for seed in 0..20 {
        let mut fixture = city("mafia mason mason mason", seed);
        fixture.show(0, "mason");
        assert_eq!(list(&fixture, 1, "mason"), [1, 2, 3]);
        assert!(matches!(list(&fixture, 0, "mason")[..], [0, _, _]));
        assert_eq!(behind(&fixture, 0, "slip").groups, behind(&fixture, 1, "own").groups);
        let access = |seat, word| fixture.game.group_access(Seat(seat), Channel::Masons, Some(word));
        assert_eq!(
            [access(1, "own"), access(1, "slip"), access(0, "slip"), access(0, "own")],
            [REAL, NOTEBOOK, NOTEBOOK, NOTEBOOK]
        );
    }
}

#[test]
fn a_made_up_list_loses_whoever_is_shown_not_to_belong_and_gains_whoever_is_shown_to() {
    for seed in 0..100 {
        let mut fixture = city("mafia mafia recruiter mason mason doctor", seed);
        fixture.act(2, "recruiter", "recruit", 6);
        fixture.end_phase();
        fixture.act(5, "citizen", "vote", 6);
        fixture.end_phase();
        [0, 1, 2].into_iter().for_each(|seat| {
            fixture.act(seat, fixture.game.state().role(Seat(seat)).id.to_string().as_str(), "kill", 7)
        });
        fixture.end_phase();
        assert_eq!((fixture.dead(), list(&fixture, 0, "mafia")), (vec![6, 7], vec![0, 1, 2, 6]));
        let (mafia, masons) = (list(&fixture, 5, "mafia"), list(&fixture, 5, "mason"));
        assert!(mafia.contains(&5) && mafia.contains(&6) && !mafia.contains(&7), "seed {seed}: {mafia:?}");
        assert!(masons.len() == 2 && masons.contains(&5) && !masons.contains(&7), "seed {seed}: {masons:?}");
    }
}

#[test]
fn a_traitor_knows_the_team_and_a_mafioso_who_poses_as_one_does_not_give_it_away() {
    assert_eq!(list(&city("mafia mafia traitor", 1), 2, "traitor"), [0, 1]);
    assert_eq!(list(&city("mafia mafia traitor", 1), 0, "mafia"), [0, 1]);
    let names_teammate = share(|seed| list(&city("mafia mafia traitor", seed), 0, "traitor").contains(&1));
    assert!((15..35).contains(&names_teammate), "{names_teammate}%, where chance is 25%");
}

/// After a first day on which the city lynched this seat.
fn after_lynch(roles: &str, reveal: Reveal, victim: u16, seed: u64) -> Fixture {
    let mut setup = Setup::from(Preset::Mafia);
    (setup.options.first_phase, setup.options.reveal) = (Half::Day, reveal);
    let mut fixture = Fixture::of(Catalogue::built_in(), setup, &format!("{roles}{}", " citizen".repeat(6)), seed);
    fixture.act(6, "citizen", "vote", victim);
    fixture.end_phase();
    assert_eq!(fixture.dead(), [victim]);
    fixture
}

#[test]
fn a_pretended_traitor_lists_whoever_is_shown_as_mafia_and_somebody_who_lives() {
    for seed in 0..60 {
        let fixture = after_lynch("mafia mafia traitor", Reveal::Team, 0, seed);
        assert!(list(&fixture, 5, "traitor").contains(&0), "seed {seed}");
        let fixture = after_lynch("mafia traitor", Reveal::None, 4, seed);
        assert_ne!(list(&fixture, 5, "traitor"), [4], "seed {seed}");
    }
    let as_the_traitor =
        share(|seed| !list(&after_lynch("mafia mafia traitor", Reveal::Team, 0, seed), 5, "mafia").contains(&0));
    assert!((20..50).contains(&as_the_traitor), "{as_the_traitor}%, where a true list lacks one in three");
}

#[test]
fn nobody_who_poses_as_the_only_cub_has_a_second_kill() {
    let has_second_kill = |fixture: &Fixture, role| {
        let hand = fixture.game.view_under(Seat(1), RoleId::new(role)).hand.unwrap();
        hand.prompts.iter().any(|prompt| prompt.ability.as_str() == "kill_again")
    };
    let fixture = after_lynch("cub mafia", Reveal::None, 0, 1);
    assert_eq!([has_second_kill(&fixture, "mafia"), has_second_kill(&fixture, "cub")], [true, false]);
    assert!(has_second_kill(&after_lynch("cub cub", Reveal::None, 0, 1), "cub"));
}

#[test]
fn only_the_true_word_shows_the_true_lover_and_other_words_have_one_as_often_as_anybody() {
    let matched = |seed| {
        let mut fixture = city("mafia matchmaker", seed);
        fixture.aim(1, "matchmaker", "match", &[0, 2]);
        fixture.end_phase();
        fixture
    };
    let mut fixture = matched(1);
    assert_eq!(
        (behind(&fixture, 0, "own").lover, behind(&fixture, 0, "own").groups),
        (Some(Seat(2)), vec![Channel::Team, Channel::Lovers])
    );
    assert_eq!(fixture.game.group_access(Seat(2), Channel::Lovers, Some("own")), REAL);
    fixture.send(3, Command::Forge { role: RoleId::CITIZEN, forgery: Forgery::Lover(Some(Seat(4))) }).unwrap();
    assert_eq!([behind(&fixture, 3, "slip").lover, behind(&fixture, 3, "own").lover], [Some(Seat(4)), None]);
    assert_eq!(fixture.game.group_access(Seat(3), Channel::Lovers, Some("slip")), NOTEBOOK);
    for seat in [2, 3] {
        let in_love = share(|seed| behind(&matched(seed), seat, "slip").lover.is_some());
        assert!((15..35).contains(&in_love), "seat {seat}: {in_love}%, where chance is 25%");
    }
}

#[test]
fn a_convert_learns_it_behind_the_word_and_made_up_cults_grow_too() {
    let converted = |seed| {
        let mut fixture = city("mafia cult_leader doctor", seed);
        fixture.act(1, "cult_leader", "convert", 2);
        fixture.end_phase();
        fixture
    };
    let fixture = converted(1);
    let news = behind(&fixture, 2, "own");
    assert_eq!((news.role.as_str(), news.changed, news.team), ("cultist", Some(Turn(1)), Some(vec![Seat(1), Seat(2)])));
    assert_eq!(fixture.view(2).hand.unwrap().envelope, None);
    let grown = share(|seed| list(&converted(seed), 3, "cult_leader").len() == 2);
    assert!((30..70).contains(&grown), "{grown}%");
}

#[test]
fn a_medium_is_among_the_dead_only_by_night_and_behind_the_true_word() {
    let mut fixture = city("mafia medium", 1);
    let access = |fixture: &Fixture, word| fixture.game.group_access(Seat(1), Channel::Dead, Some(word));
    assert_eq!([access(&fixture, "own"), access(&fixture, "slip")], [REAL, NOTEBOOK]);
    fixture.end_phase();
    assert_eq!(access(&fixture, "own"), NOTEBOOK);
}

#[test]
fn nobody_can_show_a_dupe_and_some_pretended_detectives_are_as_wrong_as_one() {
    let mut fixture = city("mafia dupe", 1);
    assert_eq!(behind(&fixture, 1, "own").role.as_str(), "detective");
    for seat in [0, 1] {
        assert_eq!(fixture.send(seat, Command::Assume { role: RoleId::new("dupe") }), Err(Refusal::NoSuchRole));
    }
    let stays_wrong = |seat| {
        share(|seed| {
            let mut fixture = city("mafia dupe", seed);
            fixture.act(seat, "detective", "investigate", 0);
            fixture.end_phase();
            let answer = fixture.results(seat, "detective");
            fixture.act(3, "citizen", "vote", 0);
            fixture.end_phase();
            !answer[0].flag(FieldId::new("mafia")) && fixture.results(seat, "detective") == answer
        })
    };
    assert!(stays_wrong(1) > 70 && stays_wrong(2) > 70);
}

#[test]
fn a_cover_rests_and_changes_its_target_as_its_modifiers_demand() {
    let params = [modifiers::NO_REPEAT].map(|id| (id, Some(1))).into();
    let even = [modifiers::EVEN_NIGHTS].map(|id| (id, Some(1))).into();
    let mut seats = crate::fixture::slots("tracker mafia citizen citizen");
    seats.extend([Slot { role: RoleId::new("doctor"), params }, Slot { role: RoleId::new("seer"), params: even }]);
    for seed in 0..30 {
        let mut fixture = Fixture {
            game: crate::fixture::seated(Catalogue::built_in(), &Preset::Mafia.into(), seats.clone(), seed),
            now: 0,
        };
        for _ in 0..4 {
            fixture.act(0, "tracker", "track", 1);
            (0..2).for_each(|_| fixture.end_phase());
        }
        let guarded: Vec<_> = fixture.results(0, "doctor").iter().map(|it| it.seat(FieldId::new("target"))).collect();
        assert!(guarded.len() == 4 && guarded.windows(2).all(|pair| pair[0] != pair[1]), "{guarded:?}");
        assert_eq!(fixture.results(0, "seer").iter().map(|it| it.turn.0).collect::<Vec<_>>(), [4, 8]);
    }
}

#[test]
fn a_hidden_mix_lets_every_role_that_could_have_been_dealt_be_shown_and_a_shown_one_only_those_that_were() {
    let mut setup = setups::find("matrix6").unwrap().setup;
    let roles = |setup: &Setup, seed: u64| {
        let game = Game::dealt(GameConfig::new(Catalogue::built_in(), setup, 9).unwrap(), seed.into(), 0);
        let dealt = |card: &&RoleCard| game.state().seats().any(|seat| game.state().role(seat).id == card.id);
        (game.rulebook().clone(), game.rulebook().covers().filter(dealt).count())
    };
    let (shown, dealt) = roles(&setup, 1);
    assert_eq!((shown.roles.len(), shown.mix.has_lots()), (dealt, false));
    setup.options.composition = Composition::Hidden;
    let hidden = roles(&setup, 1).0;
    assert_eq!(hidden.roles.len(), 8);
    assert!((2..20).all(|seed| roles(&setup, seed).0 == hidden));
}

/// On the first night of a city that is told only the recipe.
fn hidden_city(recipe: Recipe, roles: &str, seed: u64) -> Fixture {
    let mut setup = Setup { deal: Deal::Drawn(recipe), ..Preset::Mafia.into() };
    (setup.options.first_phase, setup.options.composition) = (Half::Night, Composition::Hidden);
    let game = Game::stacked(&setup, slots(&format!("{roles}{}", " citizen".repeat(8))), seed.into(), 0).unwrap();
    assert!(game.rulebook().mix.has_lots());
    Fixture { game, now: 0 }
}

#[test]
fn a_group_that_hidden_lots_may_lack_is_as_large_when_made_up_as_when_true() {
    for seed in 0..30 {
        let recipe = Recipe {
            slots: slots("mafia"),
            lists: vec![slots("mason mason cult_leader"), slots("doctor serial_killer")],
            draws: vec![],
        };
        let mut fixture = hidden_city(recipe, "mafia doctor serial_killer", seed);
        assert!(matches!(list(&fixture, 0, "mason")[..], [0, _]), "seed {seed}");
        assert!(matches!(list(&fixture, 0, "cultist")[..], [0, _]), "seed {seed}");
        fixture.end_phase();
        assert!(matches!(list(&fixture, 0, "mason")[..], [0, _]), "seed {seed}");
    }
}

#[test]
fn a_made_up_team_can_grow_wherever_hidden_lots_may_hold_a_recruiter() {
    for others in [["recruiter", "boss"], ["boss", "recruiter"]] {
        let grown = share(|seed| {
            let draws = vec![Draw::Roles(others.map(RoleId::new).into())];
            let mut fixture = hidden_city(Recipe { slots: slots("mafia"), draws, lists: vec![] }, "mafia boss", seed);
            fixture.end_phase();
            list(&fixture, 5, "mafia").len() == 3
        });
        assert!((12..35).contains(&grown), "{grown}%, where half of the cities have a Recruiter");
    }
}

#[test]
fn lovers_are_matched_once_and_cannot_grant_a_new_word() {
    let mut fixture = city("mafia mafia matchmaker", 1);
    fixture.aim(2, "matchmaker", "match", &[0, 3]);
    fixture.end_phase();
    let prompts = fixture.game.view_under(Seat(2), RoleId::new("matchmaker")).hand.unwrap().prompts;
    assert!(prompts.iter().all(|prompt| prompt.ability != AbilityId::new("match")), "its night is over");
    fixture.send(0, Command::AskForWord { word: "new".into() }).unwrap();
    assert_eq!([1, 3].map(|seat| behind(&fixture, seat, "own").requests.len()), [1, 0]);
}

fn named(fixture: &Fixture, seat: u16, role: &str) -> Vec<u16> {
    let results = fixture.results(seat, role);
    let seats = |entry: &Entry| [entry.seats(FieldId::new("target")), entry.seats(FieldId::new("targets"))].concat();
    results.iter().flat_map(seats).map(|seat| seat.0).collect()
}

#[test]
fn a_made_up_idol_or_quarry_is_never_murdered_and_a_made_up_match_is_never_parted() {
    for seed in 0..60 {
        let mut fixture = city("mafia doctor ward executioner matchmaker", seed);
        for victim in [5, 6] {
            ["ward", "executioner", "matchmaker"].into_iter().for_each(|role| fixture.show(1, role));
            fixture.show(1, "citizen");
            fixture.act(1, "doctor", "protect", 2);
            fixture.act(0, "mafia", "kill", victim);
            fixture.end_phase();
            fixture.end_phase();
        }
        assert_eq!(fixture.dead(), [5, 6]);
        for (role, count) in [("ward", 1), ("executioner", 1), ("matchmaker", 2)] {
            let named = named(&fixture, 1, role);
            assert!(named.len() == count && !named.contains(&5) && !named.contains(&6), "{seed} {role}: {named:?}");
        }
    }
}

#[test]
fn a_pretended_informant_sees_the_team_of_the_same_phone() {
    for seed in 0..60 {
        let mut fixture = city("mafia informant doctor", seed);
        for _ in 0..3 {
            fixture.act(2, "doctor", "protect", 3);
            fixture.end_phase();
            fixture.end_phase();
        }
        let (team, visions) = (list(&fixture, 2, "informant"), fixture.results(2, "informant"));
        assert_eq!(visions.len(), 3);
        for vision in visions {
            let is_listed = team.contains(&vision.seat(FieldId::new("target")).unwrap().0);
            assert_eq!(vision.role(FieldId::new("role")) == Some(RoleId::new("mafia")), is_listed, "seed {seed}");
        }
    }
}

#[test]
fn the_covers_of_a_neighbour_skip_nights_as_a_citizens_do() {
    let skips = |role| {
        share(|seed| {
            let mut fixture = city(&format!("{role} mafia detective"), seed);
            fixture.end_phase();
            fixture.results(0, "detective").is_empty()
        })
    };
    assert!(skips("citizen") > 5);
    assert_eq!(skips("neighbour"), skips("citizen"));
}

#[test]
fn a_matchmaker_who_lets_the_first_night_pass_has_no_result_of_it_under_any_cover() {
    for seed in 0..20 {
        let mut fixture = city("matchmaker mafia detective", seed);
        fixture.end_phase();
        assert_eq!(fixture.results(0, "detective"), []);
    }
}

#[test]
fn a_member_that_nobody_was_dealt_is_called_hard_to_fake() {
    let proof = |roles| city(roles, 0).game.rulebook().role(RoleId::new("mafia")).unwrap().proof;
    assert_eq!([proof("recruiter mafia"), proof("recruiter boss")], [Proof::Never, Proof::HardToFake]);
}
