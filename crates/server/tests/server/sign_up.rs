use alibi_protocol::*;
use alibi_server::{Caller, Outcome};
use alibi_store::{SignUpMode, SignUpRule};

use crate::support::*;

/// A visitor who has opened `link`.
async fn invited(site: &Site, link: &str) -> Caller {
    site.stranger().await.with_pass(link.rsplit('/').next())
}

async fn register(site: &Site, caller: &Caller, name: &str) -> Outcome<Rank> {
    let token = site.services.accounts.register(caller, name, PASSWORD).await?;
    Ok(site.services.accounts.visit(&site.holder(&token).await).account.unwrap().rank)
}

fn rule(pattern: &str, role: Rank, priority: i64) -> SignUpRule {
    SignUpRule { id: String::new(), pattern: pattern.to_owned(), role, priority, enabled: true }
}

#[tokio::test]
async fn the_link_for_the_first_account_works_once_and_nothing_else_does() {
    let site = Site::new().await;
    let (earlier, link) =
        (site.services.sign_up.reserve_first_account().await, site.services.sign_up.reserve_first_account().await);
    let (earlier, link) = (earlier.unwrap().unwrap(), link.unwrap().unwrap());
    for passer_by in [site.stranger().await, site.guest("Eve").await, invited(&site, "a guess").await] {
        assert_eq!(site.services.sign_up.terms(&passer_by).await, Ok(SignUpTerms::NeedsFirstLink));
        assert_eq!(refused(register(&site, &passer_by, "Eve").await), "problem.needs_first_link");
    }
    assert_eq!(register(&site, &invited(&site, &link).await, "Ann").await, Ok(Rank::SuperAdmin));
    for (link, name) in [(link, "Bob"), (earlier, "Cy")] {
        assert_eq!(register(&site, &invited(&site, &link).await, name).await, Ok(Rank::GameCreator));
    }
    assert_eq!(site.services.sign_up.reserve_first_account().await, Ok(None));
}

#[tokio::test]
async fn an_invitation_lets_in_as_many_as_it_has_places_until_it_ends_or_is_withdrawn() {
    let site = Site::new().await;
    let (services, ann) = (&site.services, &site.user("Ann").await);
    services.sign_up.set_sign_up_mode(ann, SignUpMode::Invitation, Rank::GameCreator).await.unwrap();
    assert_eq!(refused(register(&site, &site.stranger().await, "Eve").await), "problem.needs_invitation");
    let invite = async |places| {
        invited(&site, &services.sign_up.invite_to_site(ann, Rank::User, places, 1, "").await.unwrap()).await
    };

    let pupil = invite(2).await;
    let tries =
        tokio::join!(register(&site, &pupil, "Bob"), register(&site, &pupil, "Cy"), register(&site, &pupil, "Di"));
    let (admitted, late): (Vec<_>, Vec<_>) = <[_; 3]>::from(tries).into_iter().partition(Result::is_ok);
    assert_eq!(admitted, [Ok(Rank::User), Ok(Rank::User)]);
    assert_eq!(refused(late[0].clone()), "problem.needs_invitation");

    let withdrawn = invite(1).await;
    services.sign_up.withdraw_pass(ann, &services.sign_up.settings(ann).await.unwrap().passes[0].id).await.unwrap();
    let expired = invite(1).await;
    assert_eq!(services.sign_up.terms(&expired).await, Ok(SignUpTerms::Invited));
    assert_eq!(services.sign_up.terms(&withdrawn).await, Ok(SignUpTerms::NeedsInvitation));
    site.advance(86_400).await;
    assert_eq!(refused(register(&site, &expired, "Ed").await), "problem.needs_invitation");
}

#[tokio::test]
async fn an_open_site_gives_newcomers_the_role_that_it_names_but_never_admin() {
    let site = Site::new().await;
    let ann = site.user("Ann").await;
    let open_as = |role| site.services.sign_up.set_sign_up_mode(&ann, SignUpMode::Open, role);
    assert_eq!(refused(open_as(Rank::Admin).await), "problem.everybody_an_admin");
    open_as(Rank::User).await.unwrap();
    assert_eq!(register(&site, &site.stranger().await, "Bob").await, Ok(Rank::User));
}

#[tokio::test]
async fn rules_are_read_as_typed_and_tried_from_the_narrowest() {
    let site = Site::new().await;
    let (services, ann) = (&site.services, &site.user("Ann").await);
    for (typed, priority) in [("*", 5), (" @School.Example ", 5), ("Head@school.example", 0), ("*.example", 9)] {
        services.sign_up.save_rule(ann, rule(typed, Rank::User, priority)).await.unwrap();
    }
    let patterns: Vec<_> =
        services.sign_up.settings(ann).await.unwrap().rules.into_iter().map(|rule| rule.pattern).collect();
    assert_eq!(patterns, ["head@school.example", "*@*.example", "*@school.example", "*@*"]);

    for typed in ["", "ann", "a@b@c.example", "a@x.example, b@x.example", "^.*@school\\.example$", "<b>@x.example"] {
        assert_eq!(
            refused(services.sign_up.save_rule(ann, rule(typed, Rank::User, 1)).await),
            "problem.pattern_form",
            "{typed}"
        );
    }
    assert_eq!(
        refused(services.sign_up.save_rule(ann, rule("school.example", Rank::Admin, 1)).await),
        "problem.rule_exists"
    );
    assert_eq!(refused(services.sign_up.save_rule(ann, rule("a.example", Rank::User, -1)).await), "problem.not_within");
}

#[tokio::test]
async fn the_first_enabled_rule_that_fits_a_whole_address_gives_the_role() {
    let site = Site::new().await;
    let (services, ann) = (&site.services, &site.user("Ann").await);
    for rule in [
        rule("*@school.example", Rank::User, 1),
        rule("staff.*@school.example", Rank::GameCreator, 2),
        rule("staff.head@school.example", Rank::Admin, 0),
        SignUpRule { enabled: false, ..rule("*", Rank::Admin, 9) },
    ] {
        services.sign_up.save_rule(ann, rule).await.unwrap();
    }
    services.sign_up.set_sign_up_mode(ann, SignUpMode::ByRule, Rank::GameCreator).await.unwrap();
    let apply = async |name, address| {
        services.accounts.register_with(&site.stranger().await, name, PASSWORD, address, "default").await
    };
    assert_eq!(refused(apply("Eve", "").await), "problem.rule_needs_address");
    for address in ["eve@school.example.org", "eve@myschool.example", "eve@a.school.example", "school.example@x.org"] {
        assert_eq!(refused(apply("Eve", address).await), "problem.no_rule_fits", "{address}");
    }
    for (name, address, role) in [
        ("Bob", "Bob@School.Example", Rank::User),
        ("Cy", "staff.cy@school.example", Rank::GameCreator),
        ("Di", "staff.head@school.example", Rank::Admin),
    ] {
        let token = apply(name, address).await.unwrap();
        services.addresses.confirm_address(site.last_letter(&address.to_lowercase()).await.token()).await.unwrap();
        assert_eq!(services.accounts.visit(&site.holder(&token).await).account.unwrap().rank, role, "{address}");
    }
}
