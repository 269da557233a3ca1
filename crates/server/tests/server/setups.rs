use alibi_protocol::*;
use alibi_server::{Outcome, sharing};

use crate::support::*;

fn role(id: &str) -> RoleId {
    RoleId::new(id)
}

fn nurse() -> CustomRole {
    CustomRole {
        id: role("night_nurse"),
        name: "Nurse: \"no\" <b>#1".to_owned(),
        picture: role("doctor"),
        faction: Faction::TOWN,
        goal: Goal::Survive,
        abilities: vec![AbilityId::new("track")],
        passives: vec![Trait::Armour],
        modifiers: [(modifiers::ODD_NIGHTS, Some(1))].into(),
    }
}

fn daily() -> Schedule {
    let json = r#"{"zone": "Europe/Zagreb", "cycles": [{"dawn": 540, "dusk": 1200}],
        "weekdays": [true, true, true, true, true, true, true], "days_off": []}"#;
    serde_json::from_str(json).unwrap()
}

/// One of everything that a set-up can hold.
fn elaborate() -> Setup {
    let params = [(modifiers::FROM_NIGHT, Some(2)), (ParamId::new("uses"), None)].into();
    let recipe = Recipe {
        slots: vec![role("mafia").into(), nurse().id.into(), Slot { role: role("detective"), params }],
        lists: vec![vec![role("jailer").into()], Vec::new()],
        draws: vec![
            Draw::Roles(vec![role("doctor"), RoleId::CITIZEN]),
            Draw::Any { faction: Faction::TOWN, category: Some(Category::Killer) },
        ],
    };
    let mut setup = Setup { deal: Deal::Drawn(recipe), custom: vec![nurse()], ..Preset::Mafia.into() };
    (setup.options.first_kill, setup.options.composition) = (FirstKill::Never, Composition::Hidden);
    setup
}

async fn lobby(town: &Town) -> Lobby {
    town.view("Ann").await.lobby.unwrap()
}

async fn pick(town: &Town, who: &str, code: &str) -> Outcome<()> {
    town.site.services.lobbies.use_setup(&town.people[who], &town.id, code, "default".to_owned()).await
}

async fn upload(town: &Town, text: &str) -> Outcome<()> {
    town.site.services.lobbies.use_setup_file(&town.people["Ann"], &town.id, text, "default".to_owned()).await
}

async fn export(town: &Town) -> SetupExport {
    town.site.services.lobbies.export_setup(&town.people["Ann"], &town.id).await.unwrap()
}

#[tokio::test]
async fn a_named_set_up_follows_the_head_count_and_only_the_host_picks_one() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    assert_eq!(refused(pick(&town, "Bob", "classic-12").await), "problem.host_only");
    pick(&town, "Ann", "classic-12").await.unwrap();
    let wolves = |lobby: &Lobby| lobby.mix.slots.iter().filter(|slot| slot.role == role("mafia")).count();
    let small = town.view("Bob").await.lobby.unwrap();
    assert_eq!((&small.settings.setup.deal, wolves(&small)), (&Deal::Named("classic-12".to_owned()), 1));
    town.request("Ann", Request::FillWithBots { residents: 12 }).await.unwrap();
    assert_eq!(wolves(&lobby(&town).await), 3);
    town.request("Ann", Request::Start).await.unwrap();
    assert_eq!(refused(pick(&town, "Ann", "c9").await), "problem.already_started");
}

#[tokio::test]
async fn every_named_set_up_can_be_picked_and_read_live_and_on_a_schedule() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    for schedule in [None, Some(daily())] {
        town.configure(|settings| settings.setup.schedule.clone_from(&schedule)).await.unwrap();
        for named in alibi_engine::setups::all() {
            pick(&town, "Ann", &named.id).await.unwrap();
            let Lobby { settings: Settings { setup, .. }, mix, draws, .. } = lobby(&town).await;
            assert_eq!((&setup.schedule, setup.options.stalemate), (&schedule, schedule.is_none()), "{}", named.id);
            assert_eq!(draws.len(), mix.draws.len(), "{}", named.id);
            let preview = town.site.services.lobbies.preview_setup(&named.id, None, "default").unwrap();
            assert_eq!((preview.players, preview.faults), (named.players, Vec::new()), "{}", named.id);
        }
    }
}

#[tokio::test]
async fn picking_keeps_the_pace_the_theme_and_the_roles_that_the_host_chose() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    pick(&town, "Ann", "classic-12").await.unwrap();
    assert_eq!(lobby(&town).await.settings.setup.day_seconds, 180);

    let choose = |settings: &mut Settings| {
        (settings.pack, settings.setup.day_seconds) = ("pirates".to_owned(), 900);
        settings.setup.custom = vec![nurse()];
    };
    town.configure(choose).await.unwrap();
    pick(&town, "Ann", "matrix6").await.unwrap();
    let Settings { pack, setup, .. } = lobby(&town).await.settings;
    assert_eq!((pack.as_str(), setup.day_seconds, setup.custom), ("pirates", 900, vec![nurse()]));
}

#[tokio::test]
async fn a_set_up_travels_whole_by_link_and_by_file_and_says_nothing_of_its_city() {
    let town = Town::lobby(Preset::Mafia, &["Bob"]).await;
    town.configure(|settings| settings.setup = Setup { schedule: Some(daily()), ..elaborate() }).await.unwrap();
    let lobbies = &town.site.services.lobbies;
    assert_eq!(refused(lobbies.export_setup(&town.people["Bob"], &town.id).await), "problem.host_only");
    let SetupExport { code, file } = export(&town).await;
    let code = code.unwrap();
    let linked: serde_json::Value = sharing::decode(&code).unwrap();
    for secret in ["Testville", "Zagreb", &town.id.0] {
        assert!(!file.contains(secret) && !linked.to_string().contains(secret), "{secret}");
    }

    // Another site has no row of the first.
    let other = Town::lobby(Preset::Werewolf, &[]).await;
    let preview = other.site.services.lobbies.preview_setup(&code, None, "default").unwrap();
    assert_eq!(preview.setup, elaborate());
    assert!(preview.roles.iter().any(|card| card.custom.as_deref() == Some(&nurse())));
    pick(&other, "Ann", &code).await.unwrap();
    assert_eq!(lobby(&other).await.settings.setup, elaborate());
    assert_eq!(Vec::from_iter(lobby(&other).await.custom.iter().map(|card| card.id)), [nurse().id]);

    other.configure(|settings| settings.setup = Preset::Mafia.into()).await.unwrap();
    upload(&other, &file).await.unwrap();
    assert_eq!(lobby(&other).await.settings.setup, elaborate());
}

#[tokio::test]
async fn a_city_on_a_schedule_takes_a_shared_set_up_without_its_trial() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    town.configure(|settings| settings.setup.schedule = Some(daily())).await.unwrap();
    let mut setup = elaborate();
    (setup.options.day_ends, setup.options.ties) = (DayEnds::Trial, Ties::Runoff);
    pick(&town, "Ann", &sharing::encode(&setup).unwrap()).await.unwrap();
    assert_eq!(lobby(&town).await.settings.setup, Setup { schedule: Some(daily()), ..elaborate() });
}

#[tokio::test]
async fn a_bad_link_or_file_is_refused_with_its_cause_and_changes_nothing() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let (before, file) = (lobby(&town).await, export(&town).await.file);
    let code = sharing::encode(&elaborate()).unwrap();
    let not_a_setup = sharing::encode(&[1, 2]).unwrap();
    for bad in ["", "1", "classic-13", "é", &code[..code.len() / 2], &not_a_setup, &"1".repeat(5000)] {
        assert_eq!(refused(pick(&town, "Ann", bad).await), "problem.bad_setup_link", "{bad}");
    }
    let lacks_its_role = sharing::encode(&Setup { custom: Vec::new(), ..elaborate() }).unwrap();
    assert_eq!(refused(pick(&town, "Ann", &lacks_its_role).await), "fault.unknown_role");

    for bad in ["", "just words", "preset: [", "\0"] {
        assert_eq!(refused(upload(&town, bad).await), "problem.bad_setup_file", "{bad}");
    }
    let aliases = format!("a: &a [{}]\nb: &b [{}]\nc: [{}]", "x,".repeat(99), "*a,".repeat(99), "*b,".repeat(9));
    assert!(say(&upload(&town, &aliases).await.unwrap_err().message).contains("aliases"));
    let misspelt = upload(&town, &file.replace("ballots", "balots")).await.unwrap_err();
    assert!(say(&misspelt.message).contains("balots"), "{misspelt:?}");
    assert_eq!(refused(upload(&town, &file.replace("300", "1")).await), "fault.phase_length");
    assert_eq!(refused(upload(&town, &"#".repeat(49 * 1024)).await), "problem.setup_file_too_large");
    assert_eq!(lobby(&town).await, before);
}

#[tokio::test]
async fn faulty_draws_lists_and_modifiers_are_refused_in_words() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let mafia = || vec![Slot::from(role("mafia"))];
    let drawn = |draws| Deal::Drawn(Recipe { slots: mafia(), draws, ..Recipe::default() });
    let listed = |lists| Deal::Drawn(Recipe { slots: mafia(), lists, ..Recipe::default() });
    let weak = Slot { role: role("mafia"), params: [(modifiers::WEAK, Some(1))].into() };
    for (deal, fault) in [
        (Deal::Named("none".to_owned()), "fault.unknown_setup"),
        (drawn(vec![Draw::Roles(Vec::new())]), "fault.empty_draw"),
        (drawn(vec![Draw::Roles(vec![role("doctor"), role("boss")])]), "fault.mixed_draw"),
        (drawn(vec![Draw::Roles(vec![role("doctor")]); limits::DRAWS + 1]), "fault.too_many_draws"),
        (listed(vec![mafia(), Vec::new()]), "fault.uneven_lists"),
        (listed(vec![vec![role("matchmaker").into(); 2], Vec::new()]), "fault.only_one"),
        (listed(vec![vec![role("doctor").into(); 200]; 12]), "problem.setup_too_large"),
        (Deal::List(vec![weak]), "fault.unknown_param"),
    ] {
        assert_eq!(refused(town.configure(|settings| settings.setup.deal = deal).await), fault);
    }
}

#[tokio::test]
async fn a_saved_set_up_keeps_its_custom_roles_and_they_can_be_wished_for() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    town.configure(|settings| (settings.setup, settings.wishes) = (elaborate(), true)).await.unwrap();
    let saved = town.site.services.lobbies.save_setup(&town.people["Ann"], &town.id, "Fridays").await.unwrap();
    assert_eq!(saved[0].settings.setup, elaborate());
    town.request("Ann", Request::Wish { role: Some(nurse().id) }).await.unwrap();
}
