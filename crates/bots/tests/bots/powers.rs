//! How smart bots use their powers, and what they make of what they learn.

use alibi_bots::{Reason, Saying};
use alibi_engine::results::{TARGET, VISITORS};
use alibi_protocol::*;

use crate::seated_bot::{Bot, ME, claim};

const NIGHT_FIRST: &str = "first_phase=night";

fn found(seat: u16, faction: Faction) -> Saying {
    Saying::Found(Seat(seat), faction)
}

/// On Day 2, when the Detective in the second seat has reported the third as guilty.
fn after_a_report(role: &str, seed: u64) -> Bot {
    let mut bot = Bot::among(&format!("{role} detective mafia mafia {}", "citizen ".repeat(6)), "", seed);
    (0..2).for_each(|_| bot.end_phase());
    bot.hears(1, &[claim("detective"), found(2, Faction::MAFIA)]);
    bot
}

#[test]
fn a_hunter_keeps_an_aim_on_its_prime_suspect() {
    for seed in 0..20 {
        let mut bot = Bot::among("hunter detective mafia citizen citizen citizen", NIGHT_FIRST, seed);
        bot.acts();
        assert_eq!(bot.named("aim").len(), 1);
        bot.end_phase();
        bot.hears(1, &[claim("detective"), found(2, Faction::MAFIA)]);
        bot.acts();
        assert_eq!(bot.named("aim"), [2]);
    }
}

#[test]
fn every_dying_bot_aims_and_says_nothing_whatever_its_role() {
    for (role, covers) in ["hunter", "citizen", "mafia", "jester"].into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        let roles = format!("{role} hunter mafia citizen citizen citizen citizen");
        let mut bot = Bot::among(&roles, &format!("covers={covers}"), 0);
        bot.sees(3, "vote", &[0]);
        bot.end_phase();
        assert_eq!((bot.game.clock().phase, bot.acts()), (Phase::Aim, vec![]));
        let target = bot.game.state().last_aim_of(ME).unwrap();
        bot.end_phase();
        assert_eq!(bot.game.publicly_alive(target), role != "hunter");
    }
}

#[test]
fn a_mayor_declares_when_it_is_about_to_be_lynched_and_not_before() {
    for seed in 0..20 {
        let mut bot = Bot::among(&format!("mayor mafia {}", "citizen ".repeat(7)), "", seed);
        bot.acts();
        assert_eq!(bot.game.state().weight(ME), 1);
        (1..5).for_each(|seat| bot.hears(seat, &[Saying::Accuse(ME, Reason::Hunch)]));
        bot.acts();
        assert_eq!(bot.game.state().weight(ME), 2);
    }
}

#[test]
fn an_arsonist_douses_new_people_then_ignites_and_starts_again() {
    for seed in 0..20 {
        let mut bot = Bot::among(&format!("arsonist {}", "citizen ".repeat(11)), NIGHT_FIRST, seed);
        let mut living = Vec::new();
        for _ in 0..8 {
            bot.acts();
            (0..2).for_each(|_| bot.end_phase());
            living.push(bot.game.state().publicly_living().count());
        }
        assert_eq!(living, [12, 12, 12, 9, 9, 9, 9, 6]);
    }
}

#[test]
fn a_piper_charms_nobody_twice_while_others_are_left() {
    for seed in 0..20 {
        let mut bot = Bot::among("piper mafia citizen citizen citizen citizen", NIGHT_FIRST, seed);
        for _ in 0..2 {
            bot.acts();
            (0..2).for_each(|_| bot.end_phase());
        }
        bot.acts();
        bot.end_phase();
        assert_eq!(bot.game.winner(), Some(Winner::new("piper")));
    }
}

#[test]
fn an_heir_takes_the_best_role_that_the_bodies_show_and_then_uses_it() {
    for seed in 0..20 {
        let roles = "heir detective mafia citizen citizen citizen citizen citizen";
        let mut bot = Bot::among(roles, "reveal=role,night_reveal=role", seed);
        bot.sees(4, "vote", &[3]);
        bot.end_phase();
        bot.sees(2, "kill", &[1]);
        (0..2).for_each(|_| bot.end_phase());
        bot.acts();
        assert_eq!(bot.named("inherit"), [1]);
        (0..2).for_each(|_| bot.end_phase());
        bot.acts();
        assert_eq!(bot.named("investigate").len(), 1);
    }
}

#[test]
fn guards_and_watchers_go_to_the_detective_and_a_jailer_to_the_suspect() {
    for (role, ability, target) in [("bodyguard", "guard", 1), ("watcher", "watch", 1), ("jailer", "jail", 2)] {
        for seed in 0..10 {
            let mut bot = after_a_report(role, seed);
            bot.end_phase();
            bot.acts();
            assert_eq!(bot.named(ability), [target], "{role}");
        }
    }
}

#[test]
fn one_who_has_stepped_forward_hides_and_a_lodger_shuns_both_suspect_and_likely_victim() {
    for (role, ability) in [("veteran", "alert"), ("traveller", "travel"), ("lodger", "lodge")] {
        for seed in 0..10 {
            let mut bot = after_a_report(role, seed);
            bot.hears(0, &[claim(role)]);
            bot.end_phase();
            bot.acts();
            assert!(bot.choice(ability).is_some() && bot.named(ability).iter().all(|&host| host > 2), "{role}");
        }
    }
}

#[test]
fn a_cleaner_a_recruiter_and_a_poisoner_go_to_the_teams_victim() {
    for (role, ability, expected) in
        [("cleaner", "clean", 20..21), ("recruiter", "recruit", 20..21), ("poisoner", "dose", 1..10)]
    {
        let mut used = 0;
        for seed in 0..20 {
            let mut bot = Bot::among(&format!("{role} {}", "citizen ".repeat(8)), NIGHT_FIRST, seed);
            (0..2).for_each(|_| bot.end_phase());
            (0..2).for_each(|_| _ = bot.acts());
            assert!(bot.choice(ability).is_none() || bot.choice(ability) == bot.choice("kill"), "{role}");
            used += usize::from(bot.choice(ability).is_some());
        }
        assert!(expected.contains(&used), "{role}: {used}");
    }
}

#[test]
fn the_team_kills_two_after_the_death_of_a_cub() {
    for seed in 0..20 {
        let mut bot = Bot::among(&format!("mafia cub {}", "citizen ".repeat(7)), "", seed);
        bot.sees(2, "vote", &[1]);
        bot.end_phase();
        (0..2).for_each(|_| _ = bot.acts());
        bot.end_phase();
        assert_eq!(bot.game.state().publicly_living().count(), 6);
    }
}

#[test]
fn the_team_names_a_carrier_only_when_a_member_has_been_found_out() {
    let mut bot = Bot::among("mafia mafia tracker detective citizen citizen citizen", NIGHT_FIRST, 0);
    bot.acts();
    assert_eq!(bot.choice("carry"), None);
    bot.end_phase();
    bot.hears(3, &[claim("detective"), found(0, Faction::MAFIA)]);
    bot.end_phase();
    bot.acts();
    assert_eq!(bot.named("carry"), [1]);
}

#[test]
fn the_team_plans_nothing_on_a_night_with_no_kill() {
    let mut bot = Bot::among("mafia citizen citizen citizen citizen", "first_phase=night,first_kill=2", 0);
    assert_eq!(bot.acts(), []);
    (0..2).for_each(|_| bot.end_phase());
    assert!(matches!(bot.acts()[..], [Saying::Plan(_)]));
}

#[test]
fn a_watcher_reports_who_came_to_the_victim() {
    for seed in 0..20 {
        let mut bot = Bot::among("watcher mafia citizen citizen citizen citizen", NIGHT_FIRST, seed);
        bot.sees(0, "watch", &[5]);
        bot.sees(1, "kill", &[5]);
        bot.end_phase();
        assert_eq!(bot.acts(), [claim("watcher"), Saying::Followed(Seat(1), Seat(5))]);
        assert_eq!(bot.named("vote"), [1]);
    }
}

#[test]
fn a_false_watcher_shows_the_visit_that_it_has_reported() {
    for seed in 0..20 {
        let mut bot = Bot::among("mafia detective watcher citizen citizen citizen", NIGHT_FIRST, seed);
        bot.sees(0, "kill", &[5]);
        bot.end_phase();
        bot.hears(0, &[claim("watcher")]);
        bot.hears(1, &[claim("detective"), found(0, Faction::MAFIA)]);
        assert_eq!(bot.acts(), [Saying::Followed(Seat(1), Seat(5))]);
        let feed = bot.game.view(Some(ME)).feed;
        let seen = feed.iter().filter(|entry| entry.kind.as_str() == "watching");
        assert_eq!(
            Vec::from_iter(seen.map(|it| (it.seat(TARGET), it.seats(VISITORS)))),
            [(Some(Seat(5)), vec![Seat(1)])]
        );
    }
}

#[test]
fn a_comparer_measures_by_somebody_who_was_shown_and_reports_what_follows() {
    for seed in 0..20 {
        let mut bot = Bot::among("comparer notable mafia citizen citizen citizen", NIGHT_FIRST, seed);
        bot.acts();
        assert_eq!(bot.named("compare")[1], 1);
        bot.sees(0, "compare", &[2, 1]);
        bot.end_phase();
        assert_eq!(bot.acts(), [claim("comparer"), found(2, Faction::MAFIA)]);
        assert_eq!(bot.named("vote"), [2]);
    }
}

#[test]
fn a_neighbour_votes_next_door_only_if_it_has_heard_mafia() {
    for seed in 0..20 {
        for (roles, next_door) in [("neighbour mafia citizen", true), ("neighbour citizen mafia", false)] {
            let mut bot = Bot::among(&format!("{roles} {}", "citizen ".repeat(5)), NIGHT_FIRST, seed);
            bot.end_phase();
            bot.acts();
            assert_eq!([1, 7].contains(&bot.named("vote")[0]), next_door);
        }
    }
}

#[test]
fn nobody_whom_the_city_was_shown_to_be_of_the_town_is_voted_for() {
    for seed in 0..20 {
        let mut bot = Bot::among("citizen notable prince mayor mafia citizen", "", seed);
        bot.sees(5, "vote", &[2]);
        (0..2).for_each(|_| bot.end_phase());
        bot.sees(3, "declare", &[]);
        [(4, 1), (5, 2), (1, 3)]
            .into_iter()
            .for_each(|(by, on)| bot.hears(by, &[Saying::Accuse(Seat(on), Reason::Hunch)]));
        bot.acts();
        assert!(bot.named("vote")[0] > 3);
    }
}

#[test]
fn a_custom_role_is_played_by_its_effects_one_at_a_time() {
    let custom = CustomRole {
        id: RoleId::new("warden"),
        name: "Warden".to_owned(),
        picture: RoleId::CITIZEN,
        faction: Faction::TOWN,
        goal: Goal::Survive,
        abilities: ["protect", "block"].map(AbilityId::new).into(),
        passives: vec![Trait::OneAction],
        modifiers: Params::new(),
    };
    let mut nights = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let mut bot =
            Bot::with_custom(vec![custom.clone()], "warden detective mafia citizen citizen", NIGHT_FIRST, seed);
        bot.end_phase();
        bot.hears(1, &[claim("detective"), found(2, Faction::MAFIA)]);
        bot.end_phase();
        (0..2).for_each(|_| _ = bot.acts());
        nights.insert((bot.named("protect"), bot.named("block")));
    }
    assert_eq!(nights, [(vec![], vec![2]), (vec![1], vec![])].into());
}
