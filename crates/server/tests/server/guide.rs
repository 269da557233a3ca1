use alibi_protocol::*;

use crate::support::*;

async fn step(town: &Town) -> Option<LessonStep> {
    town.view("Ann").await.header.lesson.map(|lesson| lesson.step)
}

async fn choose(town: &Town, ability: &str, target: u16) {
    let (turn, ability) = (town.clock().await.turn, AbilityId::new(ability));
    let act = Command::ActSealed { turn, role: RoleId::new("detective"), ability, choice: Seat(target).into() };
    town.command("Ann", act).await.unwrap();
}

/// Presses Ready, and waits for the bots to do the same.
async fn move_on(town: &Town) {
    let turn = town.clock().await.turn;
    town.ready("Ann").await;
    while town.clock().await.turn == turn {
        town.site.advance(1).await;
    }
}

async fn open_envelope(town: &Town, play: bool) {
    town.command("Ann", Command::OpenEnvelope).await.unwrap();
    town.command("Ann", Command::CloseEnvelope { play, word: Some("owl".to_owned()) }).await.unwrap();
}

#[tokio::test]
async fn the_lessons_follow_what_the_newcomer_does_whomever_they_vote_for() {
    for target in 1..=6 {
        let mut town = Town::found(Founding::Guided).await;
        assert_eq!(step(&town).await, Some(LessonStep::Envelope));
        open_envelope(&town, true).await;
        assert_eq!(step(&town).await, Some(LessonStep::Vote));
        choose(&town, "vote", target).await;
        assert_eq!(step(&town).await, Some(LessonStep::Dusk));
        move_on(&town).await;
        assert!(!town.game_of("Ann").await.alive[usize::from(target)], "the newcomer's vote decides");
        assert_eq!(step(&town).await, Some(LessonStep::Night));
        choose(&town, "investigate", target).await;
        assert_eq!(step(&town).await, Some(LessonStep::Dawn));
        town.site.crash(0).await;
        move_on(&town).await;
        assert_eq!(step(&town).await, Some(LessonStep::Cover));
        town.assume("Ann", "doctor").await;
        let mut page = town.open("Ann").await;
        page.give("owk").await;
        assert_eq!(step(&town).await, Some(LessonStep::Word));
        page.give("owl").await;
        assert_eq!(page.behind().await.role, RoleId::new("detective"));
        town.site.crash(0).await;
        assert_eq!(step(&town).await, Some(LessonStep::Done));
        assert!(town.site.services.time.now() - START <= 60_000, "the bots leave four of the five minutes for reading");
    }
}

#[tokio::test]
async fn a_slow_newcomer_is_neither_killed_nor_outlasted() {
    for target in 0..=6 {
        let town = Town::found(Founding::Guided).await;
        for _ in 0..6 {
            if town.game_of("Ann").await.alive[usize::from(target)] {
                choose(&town, "vote", target).await;
            }
            town.end_phase().await;
            town.end_phase().await;
        }
        let game = town.game_of("Ann").await;
        assert!(game.alive[0] && game.ending.is_none());
        assert_eq!(step(&town).await, Some(LessonStep::Envelope));
    }
}

#[tokio::test]
async fn a_vote_under_any_role_is_the_lesson_learned_and_a_sealed_choice_only_until_it_is_taken_back() {
    let town = Town::found(Founding::Guided).await;
    open_envelope(&town, false).await;
    town.open("Ann").await.give("owl").await;
    let (turn, ability) = (Turn(0), AbilityId::new("vote"));
    town.command("Ann", Command::Act { turn, role: RoleId::CITIZEN, ability, choice: Seat(1).into() }).await.unwrap();
    assert_eq!(step(&town).await, Some(LessonStep::Dusk));
    choose(&town, "investigate", 2).await;
    move_on(&town).await;
    assert!(!town.game_of("Ann").await.alive[1]);
    assert_eq!(step(&town).await, Some(LessonStep::Dawn));
    let (role, ability) = (RoleId::new("detective"), AbilityId::new("investigate"));
    town.command("Ann", Command::Cancel { turn: turn.next(), role, ability }).await.unwrap();
    assert_eq!(step(&town).await, Some(LessonStep::Night));
    assert_eq!(
        town.site.services.games.city_view(&town.people["Ann"], &town.id, true).await.unwrap().header.lesson,
        None
    );
}

#[tokio::test]
async fn once_the_guide_is_skipped_or_the_newcomer_resigns_the_bots_play_to_the_end() {
    for resigns in [false, true] {
        let town = Town::found(Founding::Guided).await;
        town.site.advance(30).await;
        if resigns {
            town.command("Ann", Command::Resign).await.unwrap();
        } else {
            town.request("Ann", Request::LeaveGuide).await.unwrap();
            assert_eq!(town.game_of("Ann").await.ready, []);
        }
        assert_eq!(step(&town).await, None);
        for _ in 0..100 {
            if town.game_of("Ann").await.ending.is_none() {
                town.site.advance(300).await;
            }
        }
        assert!(town.game_of("Ann").await.ending.is_some());
    }
}
