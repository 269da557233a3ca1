//! Confirming, changing and unsubscribing an address, resetting a password, and the outbox on the admin pages.

use alibi_protocol::*;
use alibi_server::{Browser, Caller};
use alibi_store::{ListQuery, SignUpMode, SignUpRule};

use crate::support::*;

const ANN: &str = "ann@x.org";
const NEW_PASSWORD: &str = "battery staple";

impl Site {
    async fn claimant(&self, name: &str, address: &str) -> String {
        self.services.accounts.register_with(&self.stranger().await, name, PASSWORD, address, "default").await.unwrap()
    }

    async fn addresses(&self, caller: &Caller) -> (Option<String>, Option<String>) {
        let Mailbox { address, pending, .. } = self.services.mailer.mailbox(caller).await.unwrap();
        (address, pending)
    }

    async fn reset_token(&self, address: &str) -> String {
        self.services.addresses.ask_for_reset(&self.stranger().await, address, "default").await.unwrap();
        self.last_letter(address).await.token().to_owned()
    }
}

fn some(address: &str) -> Option<String> {
    Some(address.to_owned())
}

#[tokio::test]
async fn an_address_counts_once_its_link_is_used_and_the_link_works_once() {
    let site = Site::new().await;
    let (services, stranger) = (&site.services, &site.stranger().await);
    let ann = site.holder(&site.claimant("Ann", " Ann <ANN@x.org> ").await).await;
    let letter = site.last_letter(ANN).await;
    assert_eq!(
        services.addresses.claim_of(letter.token()).await.unwrap(),
        AddressClaim { name: "Ann".into(), address: ANN.into() }
    );
    assert_eq!(site.addresses(&ann).await, (None, some(ANN)));
    assert_eq!(refused(services.accounts.sign_in(stranger, ANN, PASSWORD).await), "problem.wrong_address_or_password");
    assert_eq!(refused(services.addresses.reset_of(letter.token()).await), "problem.link_spent");

    let (first, second) = tokio::join!(
        services.addresses.confirm_address(letter.token()),
        services.addresses.confirm_address(letter.token())
    );
    assert!(first.is_ok() != second.is_ok());
    assert_eq!(site.addresses(&ann).await, (some(ANN), None));
    services.accounts.sign_in(stranger, "Ann@X.org", PASSWORD).await.unwrap();
    assert_eq!(
        services.accounts.sign_in(stranger, ANN, "a wrong guess").await,
        services.accounts.sign_in(stranger, "no@x.org", PASSWORD).await
    );
}

#[tokio::test]
async fn a_new_address_takes_the_password_and_replaces_the_old_only_when_confirmed() {
    let site = Site::new().await;
    let (services, ann) = (&site.services, &site.user("Ann").await);
    site.give_address("Ann", ANN).await;
    assert_eq!(
        refused(services.addresses.change_address(ann, "b@x.org", "a wrong guess").await),
        "problem.wrong_password"
    );
    assert_eq!(
        refused(services.addresses.change_address(ann, "b@x.org\r\nBcc: c@x.org", PASSWORD).await),
        "problem.not_an_address"
    );
    services.addresses.change_address(ann, "slip@x.org", PASSWORD).await.unwrap();
    services.addresses.change_address(ann, "new@x.org", PASSWORD).await.unwrap();
    assert_eq!(
        refused(services.addresses.confirm_address(site.last_letter("slip@x.org").await.token()).await),
        "problem.link_spent"
    );
    assert_eq!(site.addresses(ann).await, (some(ANN), some("new@x.org")));

    site.advance(48 * 3600).await;
    assert_eq!(
        refused(services.addresses.confirm_address(site.last_letter("new@x.org").await.token()).await),
        "problem.link_spent"
    );
    services.addresses.resend_confirmation(ann).await.unwrap();
    let reset = site.reset_token(ANN).await;
    services.addresses.confirm_address(site.last_letter("new@x.org").await.token()).await.unwrap();
    assert_eq!(site.last_letter(ANN).await.subject, "Your account no longer uses this address");
    assert_eq!(refused(services.addresses.reset_of(&reset).await), "problem.link_spent");
    assert_eq!(refused(services.addresses.resend_confirmation(ann).await), "problem.nothing_to_confirm");
    services.addresses.change_address(ann, " ", PASSWORD).await.unwrap();
    assert_eq!(site.addresses(ann).await, (None, None));
}

#[tokio::test]
async fn no_answer_shows_whether_an_address_has_an_account() {
    let site = Site::new().await;
    let (services, stranger) = (&site.services, &site.stranger().await);
    site.user("Ann").await;
    site.give_address("Ann", ANN).await;
    let mut answers = Vec::new();
    for (name, address) in [("Bob", ANN), ("Cy", "free@x.org")] {
        let claimant = site.holder(&site.claimant(name, address).await).await;
        assert_eq!(site.addresses(&claimant).await, (None, some(address)));
        let mut seen = Vec::new();
        for _ in 0..6 {
            seen.push(services.addresses.ask_for_reset(stranger, address, "default").await);
            seen.push(services.addresses.resend_confirmation(&claimant).await);
        }
        answers.push(seen);
    }
    assert_eq!(answers[0], answers[1]);
    assert_eq!(refused(answers[0][10].clone()), "problem.too_many_links");
    let letters = site.letters().await;
    assert_eq!((&*letters[0].subject, &*letters[0].path), ("This address already has an account", "/forgot"));
    assert!(letters.iter().all(|letter| letter.to == ANN || letter.path.starts_with("/confirm/")));
}

#[tokio::test]
async fn a_reset_ends_every_session_and_every_other_link() {
    let site = Site::new().await;
    let (services, stranger) = (&site.services, &site.stranger().await);
    let old = services.accounts.register(stranger, "Ann", PASSWORD).await.unwrap();
    site.give_address("Ann", ANN).await;
    let expired = site.reset_token(ANN).await;
    site.advance(3600).await;
    assert_eq!(
        refused(services.addresses.reset_password(stranger, &expired, NEW_PASSWORD).await),
        "problem.link_spent"
    );

    services.addresses.change_address(&site.holder(&old).await, "thief@x.org", PASSWORD).await.unwrap();
    let (token, spare) = (site.reset_token(ANN).await, site.reset_token(ANN).await);
    assert_eq!(
        refused(services.addresses.reset_password(stranger, &token, "short").await),
        "problem.password_too_short"
    );
    let new = services.addresses.reset_password(stranger, &token, NEW_PASSWORD).await.unwrap();
    assert_eq!(site.addresses(&site.holder(&new).await).await, (some(ANN), None));
    assert_eq!(services.accounts.visit(&site.holder(&old).await).account, None);
    for token in [token, spare] {
        assert_eq!(refused(services.addresses.reset_password(stranger, &token, PASSWORD).await), "problem.link_spent");
    }
    assert_eq!(
        refused(services.addresses.claim_of(site.last_letter("thief@x.org").await.token()).await),
        "problem.link_spent"
    );
    assert_eq!(refused(services.accounts.sign_in(stranger, "Ann", PASSWORD).await), "problem.wrong_password");

    let token = site.reset_token(ANN).await;
    services.accounts.change_password(&site.holder(&new).await, NEW_PASSWORD, PASSWORD).await.unwrap();
    assert_eq!(refused(services.addresses.reset_of(&token).await), "problem.link_spent");
}

#[tokio::test]
async fn a_sign_up_rule_grants_nothing_until_the_address_is_confirmed() {
    let site = Site::new().await;
    let (services, owner) = (&site.services, &site.user("Ann").await);
    let rule =
        SignUpRule { id: String::new(), pattern: "*@x.org".into(), role: Rank::Admin, priority: 1, enabled: true };
    services.sign_up.save_rule(owner, rule).await.unwrap();
    services.sign_up.set_sign_up_mode(owner, SignUpMode::ByRule, Rank::User).await.unwrap();
    let outsider = services.accounts.register_with(&site.stranger().await, "Cy", PASSWORD, "cy@y.org", "default").await;
    assert_eq!(refused(outsider), "problem.no_rule_fits");

    let bob = site.claimant("Bob", "bob@x.org").await;
    let rank = async || services.accounts.visit(&site.holder(&bob).await).account.unwrap().rank;
    assert_eq!(rank().await, Rank::Applicant);
    let id = site.id_of("Bob").await;
    assert_eq!(
        refused(services.addresses.resend_confirmation_to(&site.holder(&bob).await, &id).await),
        "problem.not_allowed"
    );
    services.addresses.resend_confirmation_to(owner, &id).await.unwrap();
    assert_eq!(site.letters().await.len(), 2);
    services.addresses.confirm_address(site.last_letter("bob@x.org").await.token()).await.unwrap();
    assert_eq!(rank().await, Rank::Admin);
}

#[tokio::test]
async fn reading_a_sealed_letter_is_for_the_super_admin_logged_and_told() {
    let site = Site::new().await;
    let (services, owner, bob) = (&site.services, &site.user("Ann").await, &site.user("Bob").await);
    site.give_address("Bob", "bob@x.org").await;
    let token = site.reset_token("bob@x.org").await;
    assert_eq!(refused(services.outbox.outbox(bob, &ListQuery::default()).await), "problem.not_allowed");
    services.admin_users.set_role(owner, &site.id_of("Bob").await, Rank::Admin).await.unwrap();
    let admin = site.holder(&services.accounts.sign_in(&site.stranger().await, "Bob", PASSWORD).await.unwrap()).await;

    let id = services.outbox.outbox(&admin, &ListQuery::default()).await.unwrap().rows.remove(0).id;
    let spelling = ListQuery { search: token[..8].to_owned(), ..ListQuery::default() };
    assert_eq!(services.outbox.outbox(owner, &spelling).await.unwrap().total, 0);
    assert_eq!(services.outbox.letter(owner, &id).await.unwrap().1, None);
    assert_eq!(refused(services.outbox.open_letter(&admin, &id).await), "problem.not_allowed");
    services.outbox.open_letter(owner, &id).await.unwrap();
    assert!(
        services
            .outbox
            .letter(owner, &id)
            .await
            .unwrap()
            .1
            .unwrap()
            .contains(&format!("https://alibi.example/reset/{token}"))
    );
    assert_eq!(services.outbox.letter(&admin, &id).await.unwrap().1, None);

    assert!(site.last_letter("bob@x.org").await.text.starts_with("Ann, who runs this site, has opened"));
    assert_eq!(services.mailer.mailbox(bob).await.unwrap().opened, Some(services.time.now()));
    let logged = site.sql("SELECT person_name || ': ' || detail FROM audit WHERE deed = 'ui.deed.letter_opened'").await;
    assert_eq!(logged, ["Bob: Choose a new password"]);
    site.advance(600).await;
    assert_eq!(services.outbox.letter(owner, &id).await.unwrap().1, None);
    site.advance(31 * 86_400).await;
    assert_eq!(site.letters().await, []);
}

#[tokio::test]
async fn mail_to_an_account_is_in_its_own_language_whoever_asks_for_it() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    site.give_address("Ann", ANN).await;
    site.services.addresses.ask_for_reset(&site.stranger().await, ANN, "de").await.unwrap();
    site.services.accounts.arrive(&ann, &Browser { language: "es".into(), ..Browser::default() }).await.unwrap();
    site.services.addresses.ask_for_reset(&site.stranger().await, ANN, "de").await.unwrap();
    site.claimant("Bob", "Ann <ann@x.org<mailto:ann@x.org>>").await;
    assert_eq!(site.letters().await.iter().map(|letter| &letter.pack).collect::<Vec<_>>(), ["de", "es", "es"]);
}
