use alibi_protocol::*;
use alibi_server::{Caller, Outcome, reset_super_admin};
use alibi_store::{SignUpMode, SignUpRule};

use crate::support::*;

const DAY: Millis = 86_400_000;

/// A site of Ann's, and Bob's account on it.
struct Fixture {
    site: Site,
    ann: Caller,
    bob: String,
    token: String,
}

impl Fixture {
    async fn new(role: Rank) -> Self {
        let site = Site::new().await;
        let ann = site.user("Ann").await;
        let token = site.services.accounts.register(&site.stranger().await, "Bob", PASSWORD).await.unwrap();
        let bob = site.id_of("Bob").await;
        site.services.admin_users.set_role(&ann, &bob, role).await.unwrap();
        Self { site, ann, bob, token }
    }

    async fn caller(&self) -> Caller {
        self.site.holder(&self.token).await
    }

    async fn account(&self) -> Account {
        self.site.services.accounts.visit(&self.caller().await).account.unwrap()
    }

    async fn found(&self) -> Outcome<CityId> {
        let founding = Founding::City { name: "Harbour".to_owned(), preset: Preset::Mafia, unlisted: false };
        self.site.services.games.found_city(&self.caller().await, founding, None).await
    }

    async fn grant(&self, role: Rank, days: i64) -> Outcome<()> {
        self.site.services.admin_users.grant(&self.ann, &self.bob, role, START + days * DAY, "").await
    }
}

#[tokio::test]
async fn each_role_has_its_permissions_and_no_more() {
    for (role, founds, reads) in
        [(Rank::User, false, false), (Rank::GameCreator, true, false), (Rank::Admin, true, true)]
    {
        let fixture = Fixture::new(role).await;
        let (services, bob, id) = (&fixture.site.services, &fixture.caller().await, &fixture.bob);
        assert_eq!(fixture.found().await.is_ok(), founds, "{role:?}");
        assert_eq!(services.admin_users.rights_of(bob, id).await.is_ok(), reads, "{role:?}");
        assert_eq!(services.sign_up.settings(bob).await.is_ok(), reads, "{role:?}");
        let rule = SignUpRule { id: String::new(), pattern: "a.example".to_owned(), role, priority: 1, enabled: true };
        let writes = [
            services.admin_users.set_role(bob, id, Rank::Admin).await,
            services.admin_users.grant(bob, id, Rank::Admin, START + DAY, "").await,
            services.admin_users.revoke_grant(bob, "any").await,
            services.admin_users.give_credits(bob, id, 1, "").await,
            services.admin_users.revoke_credit(bob, "any").await,
            services.admin_users.suspend(bob, id, "").await,
            services.admin_users.reinstate(bob, id).await,
            services.admin_users.impersonate(bob, id).await,
            services.sign_up.set_sign_up_mode(bob, SignUpMode::Invitation, Rank::User).await,
            services.sign_up.save_rule(bob, rule).await,
            services.sign_up.remove_rule(bob, "any").await,
            services.sign_up.invite_to_site(bob, Rank::Admin, 1, 1, "").await.map(drop),
            services.sign_up.withdraw_pass(bob, "any").await,
        ];
        assert_eq!(writes.map(refused), ["problem.not_allowed"; 13], "{role:?}");
        assert_eq!(fixture.site.deeds().await, ["role_set"]);
    }
}

#[tokio::test]
async fn the_super_admin_is_neither_made_nor_unmade_by_any_call_or_statement() {
    let Fixture { site, ann, bob, .. } = Fixture::new(Rank::Admin).await;
    let (services, own) = (&site.services, &site.id_of("Ann").await);
    let unmaking = [
        services.admin_users.set_role(&ann, own, Rank::User).await,
        services.admin_users.suspend(&ann, own, "").await,
        services.admin_users.impersonate(&ann, own).await,
        services.admin_users.grant(&ann, own, Rank::Admin, START + DAY, "").await,
    ];
    assert_eq!(unmaking.map(refused), ["problem.super_admin_stays"; 4]);
    let role = Rank::SuperAdmin;
    let rule = SignUpRule { id: String::new(), pattern: "a.example".to_owned(), role, priority: 1, enabled: true };
    let making = [
        services.admin_users.set_role(&ann, &bob, role).await,
        services.admin_users.grant(&ann, &bob, role, START + DAY, "").await,
        services.sign_up.save_rule(&ann, rule).await,
        services.sign_up.set_sign_up_mode(&ann, SignUpMode::Open, role).await,
        services.sign_up.invite_to_site(&ann, role, 1, 1, "").await.map(drop),
    ];
    assert_eq!(making.map(refused), ["problem.role_not_assignable"; 5]);

    for statement in [
        "DELETE FROM super_admin",
        "UPDATE super_admin SET person = (SELECT id FROM people WHERE name = 'Bob')",
        "DELETE FROM people WHERE name = 'Ann'",
        "UPDATE people SET suspended = 1 WHERE name = 'Ann'",
        "UPDATE people SET role = 'super_admin' WHERE name = 'Bob'",
        "UPDATE audit SET detail = ''",
        "DELETE FROM audit",
    ] {
        let fault = crate::database::run(&site.database.url, statement).await.unwrap_err().to_string();
        assert!(["stays", "constraint", "only grows"].iter().any(|why| fault.contains(why)), "{statement}: {fault}");
    }
}

#[tokio::test]
async fn grants_only_raise_and_each_ends_at_its_date() {
    let fixture = Fixture::new(Rank::User).await;
    assert_eq!(refused(fixture.grant(Rank::User, 1).await), "problem.grant_raises");
    for days in [0, -1, 4000] {
        assert_eq!(refused(fixture.grant(Rank::Admin, days).await), "problem.grant_until");
    }
    fixture.grant(Rank::Admin, 1).await.unwrap();
    fixture.grant(Rank::GameCreator, 2).await.unwrap();
    for rank in [Rank::Admin, Rank::GameCreator, Rank::User] {
        assert_eq!(fixture.account().await.rank, rank);
        fixture.site.advance(86_400).await;
    }

    let Fixture { site, ann, bob, .. } = &fixture;
    fixture.grant(Rank::GameCreator, 9).await.unwrap();
    site.services.admin_users.set_role(ann, bob, Rank::Admin).await.unwrap();
    assert_eq!(fixture.account().await.rank, Rank::Admin);
    site.services.admin_users.set_role(ann, bob, Rank::User).await.unwrap();
    let grant = &site.services.admin_users.rights_of(ann, bob).await.unwrap().grants[0].id;
    site.services.admin_users.revoke_grant(ann, grant).await.unwrap();
    assert_eq!(fixture.account().await.rank, Rank::User);
    assert_eq!(refused(site.services.admin_users.revoke_grant(ann, grant).await), "problem.already_gone");
}

#[tokio::test]
async fn a_credit_founds_one_city_however_many_are_asked_for_at_once() {
    let fixture = Fixture::new(Rank::User).await;
    let Fixture { site, ann, bob, .. } = &fixture;
    assert_eq!(refused(fixture.found().await), "problem.cannot_found");
    site.services.admin_users.give_credits(ann, bob, 1, "Paid in cash").await.unwrap();
    let credit = &site.services.admin_users.rights_of(ann, bob).await.unwrap().credits[0].id;
    let tries = tokio::join!(fixture.found(), fixture.found(), fixture.found());
    let founded: Vec<_> = <[_; 3]>::from(tries).into_iter().flatten().collect();
    assert_eq!((founded.len(), fixture.account().await.credits), (1, 0));
    assert_eq!(site.sql("SELECT id FROM cities").await.len(), 1);
    assert_eq!(refused(site.services.admin_users.revoke_credit(ann, credit).await), "problem.already_gone");

    site.services.games.request(&fixture.caller().await, &founded[0], Request::Leave).await.unwrap();
    assert_eq!(fixture.account().await.credits, 1, "a lobby that closes gives it back");
    site.services.games.found_city(&fixture.caller().await, Founding::Practice, None).await.unwrap();
    fixture.grant(Rank::GameCreator, 1).await.unwrap();
    fixture.found().await.unwrap();
    assert_eq!(fixture.account().await.credits, 1, "neither practice nor a Game Creator spends it");
}

#[tokio::test]
async fn a_chat_command_spends_no_credit() {
    let fixture = Fixture::new(Rank::User).await;
    fixture.site.services.admin_users.give_credits(&fixture.ann, &fixture.bob, 2, "").await.unwrap();
    let id = fixture.found().await.unwrap();
    let town = Town { site: fixture.site.clone(), id, people: [("Ann", fixture.caller().await)].into() };
    for request in [Request::FillWithBots { residents: 4 }, Request::Start, Request::Steer(ClockControl::Stop)] {
        town.request("Ann", request).await.unwrap();
    }
    assert_eq!(refused(town.speak("Ann", Channel::City, "!start").await), "problem.rematch_takes_a_credit");
    assert_eq!(fixture.account().await.credits, 1);
}

#[tokio::test]
async fn neither_a_quick_game_nor_playing_again_makes_a_city_without_a_credit() {
    let fixture = Fixture::new(Rank::User).await;
    let site = &fixture.site;
    let hosting = async |id| Town { site: site.clone(), id, people: [("Ann", fixture.caller().await)].into() };
    let quick =
        hosting(site.services.games.found_city(&fixture.caller().await, Founding::Quick, None).await.unwrap()).await;
    assert_eq!(refused(quick.configure(|settings| settings.listed = true).await), "problem.stays_quick");
    let cycles = vec![Cycle { dawn: 540, dusk: 1200 }];
    let schedule = Schedule { zone: "UTC".to_owned(), cycles, weekdays: [true; 7], days_off: Vec::new() };
    let scheduled = quick.configure(|settings| settings.setup.schedule = Some(schedule)).await;
    assert_eq!(refused(scheduled), "problem.stays_quick");

    site.services.admin_users.give_credits(&fixture.ann, &fixture.bob, 2, "").await.unwrap();
    let mut town = hosting(fixture.found().await.unwrap()).await;
    for listed in [true, false] {
        for _ in town.names().await.len()..4 {
            town.request("Ann", Request::AddBot).await.unwrap();
        }
        site.services.cities.fix_next_deal(vec![("Bob".to_owned(), RoleId::new("mafia"))], None);
        town.request("Ann", Request::Start).await.unwrap();
        town.command("Ann", Command::Resign).await.unwrap();
        town.request("Ann", Request::PlayAgain).await.unwrap();
        town = hosting(town.view("Ann").await.header.next.unwrap()).await;
        assert_eq!(town.view("Ann").await.lobby.unwrap().settings.listed, listed);
        assert_eq!(fixture.account().await.credits, 0);
    }
    assert_eq!(refused(town.configure(|settings| settings.listed = true).await), "problem.stays_quick");
}

#[tokio::test]
async fn suspending_closes_pages_at_once_and_keeps_the_seat() {
    let mut town = Town::lobby(Preset::Mafia, &[]).await;
    let (site, ann) = (town.site.clone(), town.people["Ann"].clone());
    let (services, stranger) = (&site.services, &site.stranger().await);
    let account = services.accounts.register(stranger, "Bob", PASSWORD).await.unwrap();
    let guest = services.accounts.enter_as_guest(stranger, "Cy").await.unwrap();
    for (name, token) in [("Bob", &account), ("Cy", &guest)] {
        town.people.insert(name, site.holder(token).await);
        town.request(name, Request::Join).await.unwrap();
        let mut page = town.open(name).await;
        services.admin_users.suspend(&ann, &site.id_of(name).await, "Rude").await.unwrap();
        assert_eq!(page.farewell().await, "problem.signed_out");
        assert_eq!(services.accounts.visit(&site.holder(token).await).account, None);
    }
    assert_eq!(refused(services.accounts.sign_in(stranger, "Bob", "a wrong guess").await), "problem.wrong_password");
    assert_eq!(refused(services.accounts.sign_in(stranger, "Bob", PASSWORD).await), "problem.suspended");

    for name in ["Bob", "Cy"] {
        services.admin_users.reinstate(&ann, &site.id_of(name).await).await.unwrap();
    }
    assert_eq!(services.accounts.visit(&site.holder(&account).await).account, None);
    town.people.insert("Bob", site.holder(&services.accounts.sign_in(stranger, "Bob", PASSWORD).await.unwrap()).await);
    town.people.insert("Cy", site.holder(&guest).await);
    assert_eq!((town.seat_of("Bob").await.index(), town.seat_of("Cy").await.index()), (1, 2));
    assert_eq!(site.deeds().await, ["suspended", "suspended", "reinstated", "reinstated"]);
}

/// The token of a second session of Ann's, which impersonates `name`.
async fn impersonation_token(site: &Site, name: &str) -> String {
    let token = site.services.accounts.sign_in(&site.stranger().await, "Ann", PASSWORD).await.unwrap();
    site.services.admin_users.impersonate(&site.holder(&token).await, &site.id_of(name).await).await.unwrap();
    token
}

#[tokio::test]
async fn an_impersonator_sees_a_running_city_as_a_spectator_does_and_can_do_nothing_there() {
    let mut town = Town::mafia(Half::Night).await;
    let site = town.site.clone();
    let token = impersonation_token(&site, "Bob").await;
    town.people.insert("as Bob", site.holder(&token).await);
    town.people.insert("spectator", site.stranger().await);
    let account = site.services.accounts.visit(&town.people["as Bob"]).account.unwrap();
    assert_eq!((account.name.as_str(), account.impersonator.as_deref()), ("Bob", Some("Ann")));

    let mut page = town.open("as Bob").await;
    town.act("Bob", "kill", "Di").await.unwrap();
    assert_eq!(page.frames().await, []);
    assert_eq!(page.view, town.view("spectator").await);
    assert_eq!(town.view("as Bob").await, page.view);
    assert!(site.services.profiles.profile(&town.people["as Bob"]).await.unwrap().devices.is_empty());
    let attempts = [
        town.command("as Bob", town.action("Bob", "kill", "Ed").await).await,
        town.speak("as Bob", Channel::City, "I confess").await.map(drop),
        town.request("as Bob", Request::AddBot).await,
        site.services.admin_users.set_role(&town.people["as Bob"], &site.id_of("Cy").await, Rank::Admin).await,
        site.services.accounts.register(&town.people["as Bob"], "Robert", PASSWORD).await.map(drop),
    ];
    assert_eq!(attempts.map(refused), ["problem.impersonating"; 5]);

    site.services.sessions.stop_impersonating(&town.people["as Bob"]).await.unwrap();
    assert_eq!(page.farewell().await, "problem.signed_out");
    assert_eq!(site.services.accounts.visit(&site.holder(&token).await).account.unwrap().rank, Rank::SuperAdmin);
    assert_eq!(site.deeds().await, ["impersonated", "impersonation_ended"]);
}

#[tokio::test]
async fn an_impersonator_tidies_a_lobby_on_the_record_and_their_open_page_is_dealt_no_role() {
    let fixture = Fixture::new(Rank::GameCreator).await;
    let (site, id) = (fixture.site.clone(), fixture.found().await.unwrap());
    let people =
        [("Bob", fixture.caller().await), ("as Bob", site.holder(&impersonation_token(&site, "Bob").await).await)];
    let town = Town { site, id, people: people.into() };
    let mut page = town.open("as Bob").await;
    assert!(page.view.header.you_host);
    for _ in 0..6 {
        town.request("as Bob", Request::AddBot).await.unwrap();
    }
    assert_eq!(town.site.deeds().await[2..], ["acted_in_guise"; 6]);
    assert_eq!(refused(town.request("as Bob", Request::Start).await), "problem.impersonating");
    town.request("Bob", Request::Start).await.unwrap();
    assert_eq!(page.latest().await.game.as_ref().unwrap().hand, None);
}

#[tokio::test]
async fn a_reset_from_the_shell_ends_the_super_admins_sessions_and_is_logged() {
    let town = Town::lobby(Preset::Mafia, &[]).await;
    let mut page = town.open("Ann").await;
    let (name, password) = reset_super_admin(&town.site.database.url).await.unwrap().unwrap();
    town.site.advance(60).await;
    assert_eq!(page.farewell().await, "problem.signed_out");
    let (services, stranger) = (&town.site.services, &town.site.stranger().await);
    assert_eq!(refused(services.accounts.sign_in(stranger, "Ann", PASSWORD).await), "problem.wrong_password");
    services.accounts.sign_in(stranger, &name, &password).await.unwrap();
    assert_eq!(town.site.deeds().await, ["password_reset_in_shell"]);
}
