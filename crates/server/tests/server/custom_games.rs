//! Games with custom roles, and with named and drawn set-ups.

use alibi_protocol::*;

use crate::support::*;

fn ripper(name: &str) -> CustomRole {
    CustomRole {
        id: RoleId::new("ripper"),
        name: name.to_owned(),
        picture: RoleId::new("ninja"),
        faction: Faction::LONER,
        goal: Goal::LastStanding,
        abilities: vec![AbilityId::new("stab")],
        passives: Vec::new(),
        modifiers: Params::new(),
    }
}

#[tokio::test]
async fn a_custom_role_plays_wins_and_keeps_its_name_in_the_record_after_its_city_is_gone() {
    let roles = ["citizen", "mafia", "ripper", "citizen", "citizen", "citizen", "citizen"];
    let mut town = Town::of(roles, |setup| {
        by_night(setup);
        setup.custom = vec![ripper("Jack <3")];
    })
    .await;
    town.assume("Cy", "ripper").await;
    town.reply_to("Cy", "!stab Bob").await;
    town.site.crash(0).await;
    town.end_phase().await;
    for who in ["Di", "Ed", "Flo", "Gus"] {
        town.command(who, Command::Resign).await.unwrap();
    }
    town.site.crash(0).await;

    let (services, cy) = (&town.site.services, &town.people["Cy"]);
    let card = services.directory.home(cy).await.unwrap().mine.remove(0);
    assert_eq!(card.standing, CityStatus::Over { winner: Winner::new("ripper") });
    assert_eq!(card.custom_winner.as_deref(), Some("Jack <3"));
    let access = ReplayAccess::City(town.id.clone());
    let (replay, _) = services.replays.replay(cy, &access).await.unwrap();
    let custom = replay.story.rulebook.role(RoleId::new("ripper")).unwrap().custom.as_deref();
    assert_eq!(custom, Some(&ripper("Jack <3")));
    assert!(services.replays.replay_scenario(cy, &access).await.unwrap().contains("Jack <3"));

    services.games.delete_city(&town.people["Ann"], &town.id, "Testville".to_owned()).await.unwrap();
    let record = services.replays.records(cy).await.unwrap().people;
    let label = RoleLabel { name: "Jack <3".to_owned(), picture: RoleId::new("ninja") };
    assert_eq!(record.custom_roles, [(label.clone(), Score { games: 1, wins: 1 })]);
    assert_eq!((record.roles.len(), record.latest[0].custom.clone()), (0, Some(label)));
}

#[tokio::test]
async fn a_custom_role_can_be_wished_for_and_a_stack_of_an_unknown_one_is_refused() {
    let town = Town::lobby(Preset::Mafia, &["Bob", "Cy", "Di", "Ed"]).await;
    let wish = Request::Wish { role: Some(RoleId::new("ripper")) };
    town.configure(|settings| settings.wishes = true).await.unwrap();
    assert_eq!(refused(town.request("Bob", wish.clone()).await), "refusal.no_such_role");
    town.site.services.cities.fix_next_deal(vec![("Bob".to_owned(), RoleId::new("ripper"))], None);
    assert_eq!(refused(town.request("Ann", Request::Start).await), "fault.unknown_role");

    let with_ripper = |settings: &mut Settings| {
        settings.setup.custom = vec![ripper("Jack")];
        settings.setup.deal = Deal::List(["mafia", "ripper"].map(|role| RoleId::new(role).into()).into());
    };
    town.configure(with_ripper).await.unwrap();
    town.request("Bob", wish).await.unwrap();
    town.request("Ann", Request::Start).await.unwrap();
    town.request("Ann", Request::Steer(ClockControl::Stop)).await.unwrap();
    let view = town.view("Ann").await;
    assert_eq!(view.residents[1].wish, Some(RoleId::new("ripper")));
    assert!(view.game.unwrap().ending.unwrap().fates.iter().any(|fate| fate.dealt.as_str() == "ripper"));
}

#[tokio::test]
async fn bots_play_every_named_set_up_to_its_end_across_restarts() {
    for named in alibi_engine::setups::all() {
        let mut town = Town::lobby(Preset::Mafia, &[]).await;
        town.request("Ann", Request::StandAside).await.unwrap();
        town.request("Ann", Request::FillWithBots { residents: named.players }).await.unwrap();
        town.configure(|settings| (settings.setup, settings.wishes) = (named.setup.clone(), true)).await.unwrap();
        town.request("Ann", Request::Start).await.unwrap();
        for step in 0..400 {
            let game = town.game_of("Ann").await;
            if game.ending.is_some() {
                break;
            }
            if step % 8 == 1 {
                town.site.crash(0).await;
                assert_eq!(town.game_of("Ann").await, game, "{}", named.id);
            }
            town.site.advance(30).await;
        }
        let winner = town.game_of("Ann").await.ending.and_then(|ending| ending.winner);
        say(&Message::new(&format!("team.{}.wins", winner.unwrap_or_else(|| panic!("{} did not end", named.id)))));
        let access = ReplayAccess::City(town.id.clone());
        town.site.services.replays.replay(&town.people["Ann"], &access).await.unwrap();
    }
}
