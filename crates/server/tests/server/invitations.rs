//! Invitations to a city, on a site with no mail server. The browser tests have one.

use alibi_protocol::*;
use alibi_server::{Caller, Outcome};
use alibi_store::{SignUpMode, SignUpRule};

use crate::support::*;

const BOB: &str = "bob@x.org";

impl Town {
    async fn invite(&self, list: &str) -> Vec<(String, RecipientStatus)> {
        let (services, ann) = (&self.site.services, &self.people["Ann"]);
        let preview = services.invitations.preview_invitations(ann, &self.id, list).await.unwrap();
        assert_eq!(services.invitations.invite(ann, &self.id, list).await.unwrap(), preview);
        preview.into_iter().map(|entry| (entry.invitee, entry.reading)).collect()
    }

    async fn invitation(&self, invitee: &str) -> Invitation {
        let list = self.site.services.invitations.invitations(&self.people["Ann"], &self.id).await.unwrap().list;
        list.into_iter().find(|invitation| invitation.invitee == invitee).unwrap()
    }

    async fn resend(&self, invitee: &str) -> Outcome<()> {
        self.site
            .services
            .invitations
            .resend_invitation(&self.people["Ann"], &self.id, &self.invitation(invitee).await.id)
            .await
    }

    async fn mailed(&self, address: &str) -> String {
        self.site.last_letter(address).await.token().to_owned()
    }

    async fn handed(&self, invitee: &str) -> String {
        self.invitation(invitee).await.link.unwrap().rsplit('/').next().unwrap().to_owned()
    }

    async fn step(&self, caller: &Caller, token: &str) -> InvitationStep {
        self.site.services.invitations.invitation(caller, token).await.unwrap().step
    }

    async fn newcomer(&self, token: &str, name: &str) -> Outcome<Caller> {
        let session =
            self.site.services.invitations.register_invited(&self.site.stranger().await, token, name, PASSWORD).await?;
        let caller = self.site.holder(&session).await;
        self.site.services.invitations.accept_invitation(&caller, token).await.map(|()| caller)
    }
}

async fn lobby() -> Town {
    Town::lobby(Preset::Mafia, &[]).await
}

#[tokio::test]
async fn each_entry_gets_its_reading_and_each_person_one_mail() {
    let town = lobby().await;
    let site = &town.site;
    for name in ["Cy", "Di"] {
        site.user(name).await;
    }
    site.give_address("Cy", "cy@x.org").await;
    site.give_address("Ann", "ann@x.org").await;
    town.configure(|settings| settings.pack = "pirates".into()).await.unwrap();
    let read = town.invite("Bob <BOB@x.org>, bob@x.org; cy, cy@x.org\nDi, Nemo, ed@x, ann@x.org").await;
    use RecipientStatus::*;
    let expected = [
        (BOB, Address),
        ("Cy", Account),
        ("cy@x.org", Address),
        ("Di", Account),
        ("Nemo", NoAccount),
        ("ed@x", NoAddress),
        ("ann@x.org", You),
    ];
    assert_eq!(read, expected.map(|(invitee, reading)| (invitee.to_owned(), reading)));
    assert_eq!(town.invite(BOB).await[0].1, Invited);

    let letters = site.letters().await;
    assert_eq!(letters.iter().map(|letter| &letter.to).collect::<Vec<_>>(), [BOB, "cy@x.org"]);
    assert_eq!((&*letters[0].subject, &*letters[0].pack), ("Ann invites you to Testville", "pirates"));
    assert_eq!(town.names().await, ["Ann"]);
    assert_eq!(site.sql("SELECT name FROM people ORDER BY name").await, ["Ann", "Cy", "Di"]);
    assert_eq!(town.invitation("cy@x.org").await.progress, town.invitation(BOB).await.progress);
}

#[tokio::test]
async fn an_invitation_to_a_scheduled_city_says_so() {
    let town = lobby().await;
    let schedule = crate::calendars::schedule("UTC", &["9-17"], "mon-fri");
    town.invite("cy@x.org").await;
    town.configure(|settings| settings.setup.schedule = Some(schedule.clone())).await.unwrap();
    let start = Some(START + 86_400_000);
    town.request("Ann", Request::Steer(ClockControl::StartAt(start))).await.unwrap();
    town.invite(BOB).await;
    assert!(town.site.last_letter(BOB).await.text.contains("It starts by itself at 2023-11-15 22:13 UTC"));
    assert!(!town.site.last_letter("cy@x.org").await.text.contains("slow game"));
    assert!(town.site.last_letter(BOB).await.text.contains("slow game"));
    let invite =
        town.site.services.invitations.invitation(&town.site.stranger().await, &town.mailed(BOB).await).await.unwrap();
    assert_eq!((invite.schedule, invite.start), (Some(schedule), start));
}

#[tokio::test]
async fn a_newcomer_enters_a_private_city_once_with_a_confirmed_address() {
    let town = lobby().await;
    let (services, stranger) = (&town.site.services, &town.site.stranger().await);
    services.lobbies.set_join_policy(&town.people["Ann"], &town.id, JoinPolicy::Request, "").await.unwrap();
    town.invite("Bob Jones <bob@x.org>").await;
    let token = town.mailed(BOB).await;
    let invite = services.invitations.invitation(stranger, &token).await.unwrap();
    assert_eq!((invite.step, &*invite.name), (InvitationStep::Register, "Bob Jones"));
    assert_eq!(refused(services.invitations.accept_invitation(stranger, &token).await), "problem.sign_in_first");
    assert_eq!(refused(services.invitations.invitation(stranger, &token[1..]).await), "problem.link_broken");

    let (first, second) = tokio::join!(town.newcomer(&token, "Bob"), town.newcomer(&token, "Rob"));
    assert!(first.is_ok() != second.is_ok());
    let (bob, name) = (first.or(second).unwrap(), town.names().await.remove(1));
    assert_eq!(services.mailer.mailbox(&bob).await.unwrap().address.as_deref(), Some(BOB));
    assert_eq!(town.invitation(BOB).await.progress, Progress::Accepted);
    assert_eq!(
        (town.step(&bob, &token).await, town.step(stranger, &token).await),
        (InvitationStep::Enter, InvitationStep::Used)
    );
    assert_eq!(
        refused(services.invitations.accept_invitation(&town.site.user("Cy").await, &token).await),
        "problem.invitation_needs_sign_in"
    );

    town.request("Ann", Request::Remove { name }).await.unwrap();
    town.site.advance(3600).await;
    assert_eq!(refused(services.invitations.accept_invitation(&bob, &token).await), "problem.invitation_answered");
    assert_eq!(town.invitation(BOB).await.progress, Progress::Left);
    town.resend(BOB).await.unwrap();
    assert_eq!(town.step(stranger, &town.mailed(BOB).await).await, InvitationStep::SignIn);
    services.invitations.accept_invitation(&bob, &town.mailed(BOB).await).await.unwrap();
}

#[tokio::test]
async fn the_link_that_a_host_passes_on_proves_and_shows_nothing_of_an_address() {
    let town = lobby().await;
    town.site.user("Cy").await;
    town.site.give_address("Cy", "cy@x.org").await;
    town.invite("bob@x.org cy@x.org").await;
    for (address, name) in [(BOB, "Bob"), ("cy@x.org", "Not Cy")] {
        let token = town.handed(address).await;
        assert_eq!(town.invitation(address).await.progress, Progress::Unsent);
        assert_eq!(town.step(&town.site.stranger().await, &token).await, InvitationStep::Register);
        let mailbox = town.site.services.mailer.mailbox(&town.newcomer(&token, name).await.unwrap()).await.unwrap();
        assert_eq!((mailbox.address, mailbox.pending.as_deref()), (None, Some(address)));
    }
}

#[tokio::test]
async fn an_invitation_is_declined_resent_and_cancelled() {
    let town = lobby().await;
    let (services, ann, stranger) = (&town.site.services, &town.people["Ann"], &town.site.stranger().await);
    town.invite("bob@x.org, cy@x.org").await;
    services.invitations.decline_invitation(stranger, &town.mailed(BOB).await).await.unwrap();
    assert_eq!(town.invitation(BOB).await.progress, Progress::Declined);
    assert_eq!(refused(town.resend(BOB).await), "problem.invitation_answered");
    assert_eq!(town.invite(BOB).await[0].1, RecipientStatus::Declined);
    town.newcomer(&town.mailed(BOB).await, "Bob").await.unwrap();

    let token = town.mailed("cy@x.org").await;
    assert_eq!(refused(town.resend("cy@x.org").await), "problem.resend_too_soon");
    town.site.advance(600).await;
    town.resend("cy@x.org").await.unwrap();
    assert_eq!(town.mailed("cy@x.org").await, token);
    services.invitations.cancel_invitation(ann, &town.id, &town.invitation("cy@x.org").await.id).await.unwrap();
    assert!(town.site.letters().await.iter().all(|letter| letter.to == BOB));
    town.invite("cy@x.org").await;
    assert_eq!(refused(town.newcomer(&token, "Cy").await), "problem.link_withdrawn");
    town.newcomer(&town.mailed("cy@x.org").await, "Cy").await.unwrap();
}

#[tokio::test]
async fn only_its_account_takes_an_invitation_by_name_and_only_auto_join_skips_the_asking() {
    let town = lobby().await;
    let (site, services) = (&town.site, &town.site.services);
    let (bob, cy, di) = (site.user("Bob").await, site.user("Cy").await, site.user("Di").await);
    for willing in [&cy, &di] {
        services.profiles.prefer(willing, Preference::AutoJoin(true)).await.unwrap();
    }
    site.give_address("Di", "di@x.org").await;
    site.give_address("Cy", "cy@x.org").await;
    town.invite("Bob, Cy, di@x.org").await;
    assert!(site.last_letter("cy@x.org").await.text.contains("You have auto-join on"));
    assert_eq!(town.names().await, ["Ann", "Cy"]);
    assert_eq!(town.invitation("Cy").await.progress, Progress::Accepted);

    let token = town.handed("Bob").await;
    assert_eq!(town.step(&di, &token).await, InvitationStep::SignIn);
    for outcome in [
        services.invitations.accept_invitation(&di, &token).await,
        services.invitations.decline_invitation(&di, &token).await,
    ] {
        assert_eq!(refused(outcome), "problem.invitation_needs_sign_in");
    }
    assert_eq!(refused(town.newcomer(&token, "Rob").await), "problem.invitation_needs_sign_in");
    for invitee in [&bob, &di] {
        let waiting = services.directory.home(invitee).await.unwrap().invitations.remove(0);
        assert_eq!((&*waiting.city, &*waiting.host), ("Testville", "Ann"));
        services.invitations.accept_invitation(invitee, waiting.path.rsplit('/').next().unwrap()).await.unwrap();
        assert_eq!(services.directory.home(invitee).await.unwrap().invitations, []);
    }
    assert_eq!(town.names().await, ["Ann", "Cy", "Bob", "Di"]);
}

#[tokio::test]
async fn the_daily_limit_follows_the_host_across_cities_and_restarts() {
    let mut town = lobby().await;
    let list = |range: std::ops::Range<usize>| range.map(|n| format!("p{n}@x.org\n")).collect::<String>();
    town.invite(&list(0..199)).await;
    town.site.services.games.delete_city(&town.people["Ann"], &town.id, "Testville".into()).await.unwrap();
    town.site.crash(60).await;
    let founding = Founding::City { name: "Again".into(), preset: Preset::Mafia, unlisted: false };
    town.id = town.site.services.games.found_city(&town.people["Ann"], founding, None).await.unwrap();
    let readings: Vec<_> = town.invite(&list(0..2)).await.into_iter().map(|(_, reading)| reading).collect();
    assert_eq!(readings, [RecipientStatus::Address, RecipientStatus::OverDailyLimit]);
    town.site.advance(3600).await;
    assert_eq!(refused(town.resend("p0@x.org").await), "problem.invitations_spent");
    town.site.advance(23 * 3600).await;
    assert_eq!(town.invite("p1@x.org").await[0].1, RecipientStatus::Address);
    assert_eq!(
        refused(town.site.services.invitations.invite(&town.people["Ann"], &town.id, &list(0..401)).await),
        "problem.list_too_long"
    );
}

#[tokio::test]
async fn only_a_host_with_an_account_invites_and_only_before_the_start() {
    let town = Town::lobby(Preset::Mafia, &["Cy", "Di", "Ed", "Flo"]).await;
    let (services, cy) = (&town.site.services, &town.people["Cy"]);
    assert_eq!(refused(services.invitations.invite(cy, &town.id, BOB).await), "problem.host_only");
    let quick = services.games.found_city(cy, Founding::Quick, None).await.unwrap();
    assert_eq!(refused(services.invitations.invite(cy, &quick, BOB).await), "problem.inviting_needs_account");
    town.invite(BOB).await;
    town.request("Ann", Request::Start).await.unwrap();
    let token = town.mailed(BOB).await;
    assert_eq!(town.step(&town.site.stranger().await, &token).await, InvitationStep::TooLate);
    assert!(
        town.newcomer(&token, "Bob").await.is_err()
            && services.invitations.invite(&town.people["Ann"], &town.id, "a@x.org").await.is_err()
    );
    assert_eq!(town.site.sql("SELECT name FROM people WHERE name = 'Bob'").await, [""; 0]);
}

#[tokio::test]
async fn an_invitation_opens_a_closed_site_but_does_not_get_round_its_rules() {
    let town = lobby().await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    town.invite(BOB).await;
    let token = town.mailed(BOB).await;
    services.sign_up.set_sign_up_mode(ann, SignUpMode::ByRule, Rank::GameCreator).await.unwrap();
    assert_eq!(town.step(&town.site.stranger().await, &token).await, InvitationStep::Guest);
    assert_eq!(refused(town.newcomer(&token, "Bob").await), "problem.no_rule_fits");
    services.sign_up.set_sign_up_mode(ann, SignUpMode::Invitation, Rank::GameCreator).await.unwrap();
    assert_eq!(services.accounts.visit(&town.newcomer(&token, "Bob").await.unwrap()).account.unwrap().rank, Rank::User);
}

#[tokio::test]
async fn a_users_quick_game_does_not_open_a_closed_site() {
    let site = Site::new().await;
    let (services, owner) = (&site.services, &site.user("Owner").await);
    services.sign_up.set_sign_up_mode(owner, SignUpMode::Open, Rank::User).await.unwrap();
    let ann = site.user("Ann").await;
    services.sign_up.set_sign_up_mode(owner, SignUpMode::Invitation, Rank::User).await.unwrap();
    let id = services.games.found_city(&ann, Founding::Quick, None).await.unwrap();
    let town = Town { site: site.clone(), id, people: [("Ann", ann)].into() };
    town.invite(BOB).await;
    let token = town.mailed(BOB).await;
    assert_eq!(town.step(&site.stranger().await, &token).await, InvitationStep::Guest);
    assert_eq!(refused(town.newcomer(&token, "Bob").await), "problem.needs_invitation");
}

#[tokio::test]
async fn the_fate_of_the_mail_does_not_show_that_a_name_and_an_address_match() {
    let mut town = lobby().await;
    town.site.start_mailing().await.refuse(Some(("RCPT", "550 No such mailbox")));
    for (name, address) in [("Cy", "cy@x.org"), ("Di", "di@x.org"), ("Ed", "elsewhere@x.org")] {
        town.site.user(name).await;
        town.site.give_address(name, address).await;
    }
    town.invite("Cy, cy@x.org, di@x.org, Di, Ed, ed@x.org").await;
    town.site.letters_tried(1).await;
    for name in ["Cy", "Di", "Ed"] {
        let address = format!("{}@x.org", name.to_lowercase());
        let seen = (town.invitation(name).await.progress, town.invitation(&address).await.progress);
        assert_eq!(seen, (Progress::Waiting, Progress::Failed), "{name}");
    }
    town.site.services.close().await;
}

#[tokio::test]
async fn an_invitation_says_when_it_may_be_anothers_and_can_be_given_again() {
    let town = lobby().await;
    let (site, services) = (&town.site, &town.site.services);
    let (cy, dee) = (site.user("Cy").await, site.user("Dee").await);
    site.give_address("Cy", "cy@x.org").await;
    town.invite("bob@x.org, cy@x.org").await;
    let (bobs, cys) = (town.mailed(BOB).await, town.mailed("cy@x.org").await);
    for (caller, token, expected) in [
        (&dee, &bobs, (InvitationStep::Accept, true)),
        (&town.people["Ann"], &bobs, (InvitationStep::Enter, true)),
        (&site.stranger().await, &bobs, (InvitationStep::Register, false)),
        (&dee, &cys, (InvitationStep::SignIn, true)),
        (&dee, &town.handed("cy@x.org").await, (InvitationStep::Accept, true)),
        (&cy, &cys, (InvitationStep::Accept, false)),
    ] {
        let invite = services.invitations.invitation(caller, token).await.unwrap();
        assert_eq!((invite.step, invite.may_be_anothers), expected);
    }
    assert_eq!(refused(services.invitations.accept_invitation(&dee, &cys).await), "problem.invitation_needs_sign_in");

    services.invitations.accept_invitation(&dee, &bobs).await.unwrap();
    assert_eq!(services.mailer.mailbox(&dee).await.unwrap().address, None);
    town.resend(BOB).await.unwrap();
    town.newcomer(&town.mailed(BOB).await, "Bob").await.unwrap();
    assert_eq!(town.names().await, ["Ann", "Dee", "Bob"]);
}

#[tokio::test]
async fn invitations_that_are_sent_twice_at_once_go_out_once() {
    let town = lobby().await;
    let (services, ann) = (&town.site.services, &town.people["Ann"]);
    let send = async |list| services.invitations.invite(ann, &town.id, list).await.unwrap()[0].reading;
    let (first, second, other) = tokio::join!(send(BOB), send(BOB), send("cy@x.org"));
    assert!([first, second].contains(&RecipientStatus::Address) && [first, second].contains(&RecipientStatus::Invited));
    assert_eq!((other, town.site.letters().await.len()), (RecipientStatus::Address, 2));

    town.site.advance(600).await;
    let (first, second) = tokio::join!(town.resend(BOB), town.resend(BOB));
    assert!(first.is_ok() || second.is_ok());
    assert_eq!(refused(first.and(second)), "problem.resend_too_soon");
}

#[tokio::test]
async fn accepting_by_the_mailed_link_confirms_the_address_and_meets_the_sites_rules() {
    let town = lobby().await;
    let (site, services, ann) = (&town.site, &town.site.services, &town.people["Ann"]);
    let rule =
        SignUpRule { id: String::new(), pattern: "*@x.org".into(), role: Rank::User, priority: 1, enabled: true };
    services.sign_up.save_rule(ann, rule).await.unwrap();
    services.sign_up.set_sign_up_mode(ann, SignUpMode::ByRule, Rank::User).await.unwrap();
    let session =
        services.accounts.register_with(&site.stranger().await, "Bob", PASSWORD, BOB, "default").await.unwrap();
    town.invite(BOB).await;
    let (bob, token) = (site.holder(&session).await, town.mailed(BOB).await);
    assert_eq!(
        (town.step(&bob, &token).await, services.mailer.mailbox(&bob).await.unwrap().address),
        (InvitationStep::Accept, None)
    );
    services.invitations.accept_invitation(&bob, &token).await.unwrap();
    assert_eq!(services.mailer.mailbox(&bob).await.unwrap().address.as_deref(), Some(BOB));
    assert_eq!(services.accounts.visit(&site.holder(&session).await).account.unwrap().rank, Rank::User);
    assert_eq!(town.names().await, ["Ann", "Bob"]);
}

#[tokio::test]
async fn somebody_who_came_by_the_hosts_link_can_still_confirm_by_the_mailed_one() {
    let town = lobby().await;
    town.invite(BOB).await;
    let (services, token) = (&town.site.services, town.mailed(BOB).await);
    let bob = town.newcomer(&town.handed(BOB).await, "Bob").await.unwrap();
    assert_eq!(
        (town.step(&bob, &token).await, services.mailer.mailbox(&bob).await.unwrap().address),
        (InvitationStep::Accept, None)
    );
    services.invitations.accept_invitation(&bob, &token).await.unwrap();
    assert_eq!(services.mailer.mailbox(&bob).await.unwrap().address.as_deref(), Some(BOB));
}

#[tokio::test]
async fn those_who_have_not_answered_hear_of_a_new_start_a_few_times() {
    let town = lobby().await;
    let schedule = crate::calendars::schedule("UTC", &["9-17"], "daily");
    town.configure(|settings| settings.setup.schedule = Some(schedule)).await.unwrap();
    let start_in = async |days: i64| {
        town.site.advance(1).await;
        town.request("Ann", Request::Steer(ClockControl::StartAt(Some(START + days * 86_400_000)))).await.unwrap();
    };
    start_in(5).await;
    town.invite("bob@x.org, cy@x.org").await;
    let token = town.mailed(BOB).await;
    town.site
        .services
        .invitations
        .decline_invitation(&town.site.stranger().await, &town.mailed("cy@x.org").await)
        .await
        .unwrap();
    for days in [4, 3, 2, 1] {
        town.site.advance(60).await;
        start_in(days).await;
    }
    town.site.advance(60).await;
    let notices = town.site.letters().await.split_off(2);
    assert_eq!(notices.iter().map(|letter| (&*letter.to, letter.token())).collect::<Vec<_>>(), [(BOB, &*token); 3]);
    assert!(notices[0].text.starts_with("The game starts by itself on Saturday, 22:13 UTC."), "{notices:?}");
}

#[tokio::test]
async fn an_account_is_invited_in_its_own_language_and_an_address_in_the_citys() {
    let town = lobby().await;
    let (site, cy) = (&town.site, town.site.user("Cy").await);
    site.give_address("Cy", "cy@x.org").await;
    site.services.profiles.prefer(&cy, Preference::Language("de".into())).await.unwrap();
    town.configure(|settings| settings.pack = "pirates".into()).await.unwrap();
    town.invite("Cy, bob@x.org").await;
    assert_eq!(site.last_letter("cy@x.org").await.pack, "piraten");
    assert_eq!(site.last_letter(BOB).await.pack, "pirates");
}
