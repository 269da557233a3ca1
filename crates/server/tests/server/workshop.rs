use alibi_i18n::DEFAULT;
use alibi_protocol::*;
use alibi_server::Outcome;

use crate::support::{Site, Town, refused, say};

fn role(name: &str, abilities: &[&str]) -> CustomRole {
    let abilities = abilities.iter().map(|id| AbilityId::new(id)).collect();
    CustomRole { name: name.to_owned(), abilities, ..CustomRole::default() }
}

fn nurse() -> CustomRole {
    role("Night Nurse", &["protect", "track"])
}

fn mafioso(name: &str, abilities: &[&str]) -> CustomRole {
    CustomRole { faction: Faction::MAFIA, goal: Goal::Parity, ..role(name, abilities) }
}

const NURSE: RoleId = RoleId::new("night_nurse");

async fn save(town: &Town, who: &str, role: CustomRole, replacing: Option<RoleId>) -> Outcome<()> {
    town.site.services.workshop.save(&town.people[who], &town.id, role, replacing).await
}

async fn lobby(town: &Town) -> Lobby {
    town.view("Ann").await.lobby.unwrap()
}

fn seats(mix: &Mix, role: &str) -> usize {
    mix.slots.iter().filter(|slot| slot.role.as_str() == role).count()
}

#[tokio::test]
async fn a_draft_gets_its_card_and_every_reason_why_it_cannot_work() {
    let site = Site::new().await;
    let flawed = CustomRole { passives: vec![Trait::Avenged], ..role(" ", &["douse", "declare"]) };
    let review = site.services.workshop.review(flawed);
    assert_eq!(review.card.proof, Proof::ByEffect);
    assert_eq!(review.name_flaw.unwrap().key, "problem.role_name_empty");
    let keys: Vec<_> = review.flaws.iter().inspect(|flaw| drop(say(flaw))).map(|flaw| flaw.key.as_str()).collect();
    assert_eq!(keys, ["fault.custom.needs_ability", "fault.custom.trait_of_other_side"]);
    assert_eq!(review.link, None);
}

#[tokio::test]
async fn a_name_that_looks_like_a_built_in_one_in_any_language_is_refused_by_every_way_in() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    // With a Cyrillic о, with an invisible space, in German, and a side's.
    for name in ["doctor", "D\u{43e}ctor", "Doc\u{200b}tor", "Serienmörder", "Stadt"] {
        assert_eq!(refused(save(&town, "Ann", role(name, &[]), None).await), "problem.role_name_misleads", "{name}");
        let configured = town.configure(|settings| settings.setup.custom = vec![role(name, &[])]).await;
        assert_eq!(refused(configured), "problem.role_name_misleads", "{name}");
    }
    save(&town, "Ann", role("Doctor II", &[]), None).await.unwrap();
    assert_eq!(refused(save(&town, "Ann", role("Doctor ll", &["see"]), None).await), "fault.custom.name_taken");
}

#[tokio::test]
async fn a_role_comes_back_whole_from_its_link_and_from_its_file() {
    let site = Site::new().await;
    let (workshop, stranger) = (&site.services.workshop, site.stranger().await);
    let review = workshop.review(CustomRole { modifiers: [(modifiers::WEAK, Some(1))].into(), ..nurse() });
    let code = review.link.as_ref().unwrap().strip_prefix("https://alibi.example/workshop/").unwrap();
    assert_eq!(workshop.open(&stranger, Some(code), None, None).await.unwrap().review, review);
    assert_eq!(workshop.read_file("a.yml", review.file.as_bytes()).unwrap(), [review.role]);

    assert_eq!(refused(workshop.open(&stranger, Some(&code[..40]), None, None).await), "problem.bad_role_link");
    let unreadable = workshop.read_file("a.yml", b"name: X\nabilities: fly").unwrap_err();
    assert!(say(&unreadable.message).contains("a.yml:2:12: role 1: `abilities`: unknown ability `fly`"));
    let large = vec![b'#'; limits::ROLE_FILE_BYTES + 1];
    assert_eq!(refused(workshop.read_file("a.yml", &large)), "problem.role_file_too_large");
}

#[tokio::test]
async fn saving_gives_a_role_one_seat_under_every_kind_of_deal() {
    let named = |id: &str| Deal::Named(id.to_owned());
    let list = Deal::List(vec![RoleId::new("mafia").into()]);
    for deal in [Deal::Suggested, Setup::from(Preset::Werewolf).deal, list, named("classic-12"), named("matrix6")] {
        let town = Town::lobby(Preset::Mafia, &[]).await;
        town.configure(|settings| settings.setup.deal = deal.clone()).await.unwrap();
        for _ in 0..2 {
            save(&town, "Ann", nurse(), None).await.unwrap();
        }
        let Lobby { settings, mix, .. } = lobby(&town).await;
        assert_eq!(settings.setup.custom, [CustomRole { id: NURSE, ..nurse() }], "{deal:?}");
        assert_eq!(seats(&mix, "night_nurse"), 1, "{deal:?}");
        assert_eq!(mix.lists.is_empty(), deal != named("matrix6"), "{deal:?}");
    }
}

#[tokio::test]
async fn a_member_of_the_mafia_takes_a_plain_mafiosos_seat() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    town.configure(|settings| settings.setup.deal = Deal::List(vec![RoleId::new("mafia").into(); 2])).await.unwrap();
    save(&town, "Ann", mafioso("Shadow", &["track"]), None).await.unwrap();
    let mix = lobby(&town).await.mix;
    assert_eq!((seats(&mix, "mafia"), seats(&mix, "shadow")), (1, 1));
}

#[tokio::test]
async fn an_edited_role_keeps_its_seats_and_leaves_its_old_name_free() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    save(&town, "Ann", nurse(), None).await.unwrap();
    let limited = Slot { role: NURSE, params: [(ParamId::new("uses"), Some(2))].into() };
    let slots = vec![limited, NURSE.into(), RoleId::new("mafia").into()];
    town.configure(|settings| settings.setup.deal = Deal::List(slots)).await.unwrap();
    let open =
        async |role| town.site.services.workshop.open(&town.people["Ann"], None, Some(&town.id), Some(role)).await;
    assert_eq!(open("night_nurse").await.unwrap().review.role.abilities, nurse().abilities);
    assert_eq!(refused(open("doctor").await), "problem.no_such_custom_role");

    save(&town, "Ann", role("Idler", &[]), Some(NURSE)).await.unwrap();
    save(&town, "Ann", nurse(), None).await.unwrap();
    let Lobby { settings, mix, .. } = lobby(&town).await;
    let [idler, second] = &settings.setup.custom[..] else { panic!("{:?}", settings.setup.custom) };
    assert_eq!((idler.id, idler.name.as_str(), second.name.as_str()), (NURSE, "Idler", "Night Nurse"));
    assert_eq!((seats(&mix, "night_nurse"), seats(&mix, second.id.as_str())), (2, 1));
}

#[tokio::test]
async fn only_the_host_of_a_lobby_saves_and_a_refusal_changes_nothing() {
    let town = Town::lobby(Preset::Werewolf, &["Bob"]).await;
    let before = lobby(&town).await.settings;
    assert_eq!(refused(save(&town, "Bob", nurse(), None).await), "problem.host_only");
    let opened = town.site.services.workshop.open(&town.people["Bob"], None, Some(&town.id), None).await;
    assert_eq!(refused(opened), "problem.host_only");
    assert_eq!(refused(save(&town, "Ann", role("Torch", &["douse"]), None).await), "fault.custom.needs_ability");
    let without_covers = save(&town, "Ann", mafioso("Grave Digger", &["revive"]), None).await.unwrap_err();
    assert!(say(&without_covers.message).contains("Grave Digger"), "{without_covers:?}");
    assert_eq!(lobby(&town).await.settings, before);

    for number in 0..limits::CUSTOM_ROLES {
        save(&town, "Ann", role(&format!("Extra {number}"), &[]), None).await.unwrap();
    }
    assert_eq!(refused(save(&town, "Ann", nurse(), None).await), "fault.too_many_custom_roles");
    let running = Town::mafia(Half::Day).await;
    assert_eq!(refused(save(&running, "Ann", nurse(), None).await), "problem.already_started");

    let hosted = async |town: &Town, who| town.site.services.directory.hosted_lobbies(&town.people[who]).await.unwrap();
    assert_eq!(hosted(&town, "Ann").await, [(town.id.clone(), "Testville".to_owned())]);
    assert_eq!((hosted(&town, "Bob").await, hosted(&running, "Ann").await), (vec![], vec![]));
}

#[tokio::test]
async fn a_practice_game_deals_its_host_the_role_or_a_reason_to_pose_as_it() {
    let mut site = Site::new().await;
    let ann = site.guest("Ann").await;
    let stranger = site.stranger().await;
    assert_eq!(
        refused(site.services.workshop.practise(&stranger, nurse(), false, DEFAULT).await),
        "problem.sign_in_first"
    );
    let shadow = || mafioso("Shadow", &["track"]);
    for (own, as_cover, dealt) in [
        (nurse(), false, "night_nurse"),
        (nurse(), true, "mafia"),
        (shadow(), false, "shadow"),
        (shadow(), true, "citizen"),
    ] {
        let id = site.services.workshop.practise(&ann, own.clone(), as_cover, DEFAULT).await.unwrap();
        site.crash(0).await;
        let games = &site.services.games;
        games.command(&ann, &id, Command::OpenEnvelope).await.unwrap();
        games.command(&ann, &id, Command::CloseEnvelope { play: true, word: Some("plum".to_owned()) }).await.unwrap();
        let view = games.city_view(&ann, &id, false).await.unwrap();
        assert_eq!(view.residents.iter().filter(|resident| resident.bot).count(), 8);
        let game = view.game.unwrap();
        assert_eq!(game.hand.unwrap().role.as_str(), dealt);
        let [custom] = &game.rulebook.custom_roles()[..] else { panic!("not one custom role") };
        assert_eq!(custom.name, own.name);
        games.command(&ann, &id, Command::Assume { role: custom.id }).await.unwrap();
    }
}

#[tokio::test]
async fn the_balance_is_read_without_the_role_and_with_it() {
    let site = Site::new().await;
    let (workshop, stranger) = (&site.services.workshop, site.stranger().await);
    let killer = CustomRole { passives: vec![Trait::Unstoppable], ..mafioso("", &["stab", "strike", "poison"]) };
    let balance = workshop.balance(&stranger, killer.clone()).await.unwrap();
    assert_eq!((balance.seats, balance.replaces.as_str(), balance.with.players), (1, "mafia", 9));
    assert!(balance.with.town < balance.without.town, "{balance:?}");
    // More than one address may ask for at once, so a new name costs no reading.
    for number in 0..101 {
        let renamed = CustomRole { name: number.to_string(), ..killer.clone() };
        assert_eq!(workshop.balance(&stranger, renamed).await.unwrap(), balance);
    }
    assert_eq!(refused(workshop.balance(&stranger, role("", &["douse"])).await), "fault.custom.needs_ability");
}
