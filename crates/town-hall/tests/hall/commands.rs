use alibi_view::*;

use crate::support::*;

/// Types into the city's channel, and returns the private answer.
async fn typed(town: &Town, who: &str, line: &str) -> Vec<String> {
    town.speak(who, Channel::City, line).await.unwrap().iter().map(say).collect()
}

async fn refusal(town: &Town, who: &str, line: &str) -> String {
    refused(town.speak(who, Channel::City, line).await)
}

#[tokio::test]
async fn a_game_of_werewolf_is_played_by_commands_alone() {
    let town = Town::werewolf(Half::Night).await;
    assert!(typed(&town, "Cy", "!see bob").await[0].ends_with("you chose Bob."));
    typed(&town, "Bob", "!vote FLO").await;
    assert_eq!(town.pending("Bob", "kill").await, Some(Seat(5).into()));
    town.end_phase().await;
    assert_eq!(refusal(&town, "Di", "!save gus").await, "problem.only_about");
    assert!(typed(&town, "Di", "!save").await[0].ends_with("you chose Flo."));
    town.end_phase().await;
    assert!(town.is_alive("Flo").await);
    assert_eq!(results(&town.game_of("Cy").await, "vision")[0].role(FieldId::new("role")), Some(RoleId::new("mafia")));

    assert_eq!(typed(&town, "Gus", "!votes").await, ["Nobody has voted yet."]);
    for (who, line) in
        [("Cy", "!vote bob"), ("Di", "!vote Bo"), ("Bob", "!abstain"), ("Ann", "!vote cy"), ("Ann", "!cancel")]
    {
        typed(&town, who, line).await;
    }
    assert_eq!(typed(&town, "Gus", "!votes").await, ["Bob has 2 votes: Cy, Di", "One resident abstains: Bob"]);
    assert!(town.narration().await.ends_with(&["Bob abstains.".to_owned(), "Ann votes for Cy.".to_owned()]));
    typed(&town, "Ed", "!shoot Bob").await;
    assert_eq!(results(&town.game_of("Ann").await, "shot").len(), 1);
    assert_eq!(said(&town.view("Ann").await, Channel::City), [""; 0]);
}

#[tokio::test]
async fn a_secret_command_is_never_posted_however_it_is_mistyped() {
    let town = Town::mafia(Half::Day).await;
    town.assume("Di", "detective").await;
    let mut page = town.open("Ann").await;
    let lines = [
        "!investigate bob",
        "!investigat bob",
        " ! INVESTIGATE bob",
        "\u{200D}!investigate nobody",
        "!see bob",
        "!vote bob",
    ];
    for line in lines {
        assert_ne!(town.speak("Di", Channel::City, line).await, Ok(Vec::new()), "{line:?} had no answer");
    }
    assert_eq!(page.frames().await, []);
    assert_eq!(town.pending("Di", "investigate").await, Some(Seat(1).into()));
}

#[tokio::test]
async fn a_command_has_the_same_answer_under_a_cover_as_under_the_true_role() {
    let town = Town::mafia(Half::Night).await;
    for who in ["Di", "Flo"] {
        assert_eq!(refusal(&town, who, "!investigate bob").await, "refusal.lacks_ability");
        town.assume(who, "detective").await;
    }
    for line in ["!investigate bob", "!cancel", "!cancel", "!help", "!votes", "!ready"] {
        assert_eq!(town.speak("Di", Channel::City, line).await, town.speak("Flo", Channel::City, line).await);
    }
    assert_eq!(refusal(&town, "Di", "!votes").await, "problem.ballots_secret");
}

#[tokio::test]
async fn a_near_miss_does_not_fire_a_shot() {
    let town = Town::werewolf(Half::Day).await;
    assert_eq!(refusal(&town, "Ed", "!shoot").await, "problem.name_somebody");
    assert!(town.speak("Ed", Channel::City, "!shoot Bo").await.is_err());
    assert_eq!(results(&town.game_of("Ann").await, "shot").len(), 0);
}

#[tokio::test]
async fn the_lobby_is_run_by_commands_with_the_same_rights_as_by_buttons() {
    let mut town = Town::found(Founding::Quick).await;
    for name in ["Bob", "Cy", "Di", "Ed", "Flo"] {
        town.meet(name).await;
        typed(&town, name, "!join").await;
    }
    for line in ["!start", "!moretime", "!plugin witch", "!lang pirates"] {
        assert_eq!(refusal(&town, "Bob", line).await, "problem.host_only");
    }
    let header = town.view("Bob").await.header;
    assert!(
        typed(&town, "Bob", "!invite").await[0]
            .contains(&format!("{} or with the code {}", header.invite_url, header.code))
    );
    assert!(typed(&town, "Bob", "!help").await.iter().any(|line| line.contains("!see")));

    typed(&town, "Ann", "!moretime 45").await;
    typed(&town, "Ann", "!plugin WITCH").await;
    assert_eq!(refusal(&town, "Ann", "!plugin doctor").await, "problem.no_such_switch");
    assert_eq!(typed(&town, "Bob", "!plugins").await, ["Seer: on", "Vigilante: on", "Witch: off"]);
    assert_eq!(town.view("Bob").await.lobby.unwrap().registration, Registration::Until(START + 345_000));
    typed(&town, "Ann", "!start").await;
    assert_eq!(town.game_of("Bob").await.rulebook.window_seconds, None);
}

#[tokio::test]
async fn the_pack_changes_before_and_between_games_and_brings_its_own_words() {
    let town = Town::lobby(Preset::Werewolf, &["Bob", "Cy", "Di", "Ed", "Flo"]).await;
    assert_eq!(refusal(&town, "Ann", "!lang klingon").await, "problem.no_such_pack");
    typed(&town, "Ann", "!lang Pirates").await;
    assert!(typed(&town, "Bob", "!langs").await.contains(&"pirates (in use): Pirates".to_owned()));
    town.site.hall.stack(vec![("Bob".to_owned(), RoleId::new("mafia")), ("Cy".to_owned(), RoleId::new("seer"))], None);
    typed(&town, "Ann", "!start").await;

    typed(&town, "Cy", "!spyglass bob").await;
    assert_eq!(town.pending("Cy", "see").await, Some(Seat(1).into()));
    assert_eq!(refusal(&town, "Ann", "!lang default").await, "problem.already_started");
    typed(&town, "Bob", "!resign").await;
    typed(&town, "Ann", "!lang default").await;
    typed(&town, "Ann", "!start").await;
    let header = town.view("Cy").await.header;
    assert_eq!((header.pack.as_str(), header.next.is_some()), ("default", true));
}

#[tokio::test]
async fn a_wolfs_vote_that_misses_the_dawn_is_not_cast_in_the_open() {
    let town = Town::werewolf(Half::Night).await;
    let night = town.clock().await.turn;
    town.end_phase().await;
    town.end_phase().await;
    let vote = |turn| Utterance { channel: Channel::Team, text: "!vote flo".into(), word: None, under: None, turn };
    assert_eq!(
        refused(town.site.hall.speak(&town.people["Bob"], &town.id, vote(Some(night))).await),
        "refusal.phase_ended"
    );
    assert_eq!(town.game_of("Ann").await.ballots, []);
    town.site.hall.speak(&town.people["Bob"], &town.id, vote(Some(night.next()))).await.unwrap();
    assert_eq!(town.game_of("Ann").await.ballots.len(), 1);
}
