//! Who may register: the mode, the rules and the invitations.

use alibi_protocol::Problem;
use alibi_protocol::Rank;
use alibi_store::{SignUpMode, SignUpRule};
use axum::{http::header, response::AppendHeaders};

use super::parts::*;

const HOME: &str = "/admin/sign-up";
const INVITATIONS: &str = "/admin/sign-up/invitations";
/// Carries a new link's token to the page that shows it.
const NEW_LINK: &str = "alibi_new_link";

pub const SECTION: Section = Section {
    label: "ui.admin.sign_up.title",
    icon: "user",
    routes: || {
        vec![
            (HOME, get(rules).post(change_rules)),
            (INVITATIONS, get(invitations).post(change_invitations)),
            ("/admin/sign-up/{id}", get(rule).post(change_rule)),
        ]
    },
};

fn page() -> Page {
    let both = [(HOME.to_owned(), "ui.admin.sign_up.rules"), (INVITATIONS.to_owned(), "ui.admin.sign_up.invitations")];
    Page::new(t("ui.admin.sign_up.title")).part(tabs(both))
}

async fn rules(admin: AdminRequest) -> Reply {
    let (mut sign_up, browse) = (admin.services.sign_up.settings(&admin.caller).await?, admin.browse());
    let unconfirmable = !admin.services.mailer.sends_mail()
        && (matches!(sign_up.mode, SignUpMode::ByRule) || !sign_up.rules.is_empty());
    sign_up.rules.retain(|rule| browse.finds(&rule.pattern));
    admin.page(|| {
        let modes =
            SignUpMode::ALL.map(|mode| (mode.as_str(), t(&format!("ui.admin.sign_up.modes.{}", mode.as_str()))));
        let roles = rank_options(&[Rank::User, Rank::GameCreator]);
        let mode = Form::new("mode", "ui.admin.save")
            .select("mode", "ui.admin.sign_up.mode", modes, sign_up.mode.as_str())
            .select("role", "ui.admin.sign_up.open_role", roles, sign_up.role.as_str())
            .hint("ui.admin.sign_up.open_role_hint");
        let new =
            SignUpRule { id: String::new(), pattern: String::new(), role: Rank::User, priority: 100, enabled: true };
        let list = List::new(browse.cut(sign_up.rules))
            .search("ui.admin.sign_up.search")
            .empty("ui.admin.sign_up.no_rules")
            .column("ui.admin.sign_up.pattern", |rule| Cell::text(&rule.pattern).link(format!("{HOME}/{}", rule.id)))
            .column("ui.admin.role", |rule| Cell::text(rank_name(rule.role)))
            .column("ui.admin.sign_up.priority", |rule| Cell::number(rule.priority))
            .column("ui.admin.state", |rule| match rule.enabled {
                true => Cell::chip(t("ui.admin.on")).accent(),
                false => Cell::chip(t("ui.admin.off")),
            });
        let add = rule_form("ui.admin.sign_up.add", &new).view();
        page()
            .part(unconfirmable.then(|| notice("info", t("ui.admin.sign_up.no_mail"))))
            .part(columns(card("ui.admin.sign_up.registration", mode.view()), card("ui.admin.sign_up.new_rule", add)))
            .part(heading("ui.admin.sign_up.rules", "ui.admin.sign_up.order"))
            .list(list)
    })
}

fn rule_form(button: &'static str, rule: &SignUpRule) -> Form {
    Form::new("rule", button)
        .text("pattern", "ui.admin.sign_up.pattern", &rule.pattern)
        .hint("ui.admin.sign_up.pattern_hint")
        .select("role", "ui.admin.role", rank_options(&Rank::ASSIGNABLE), rule.role.as_str())
        .number("priority", "ui.admin.sign_up.priority", rule.priority)
        .switch("enabled", "ui.admin.sign_up.enabled", rule.enabled)
}

async fn save_rule(admin: &AdminRequest) -> Result<&'static str, Problem> {
    let rule = SignUpRule {
        id: admin.id().to_owned(),
        pattern: admin.field("pattern").to_owned(),
        role: admin.rank(),
        priority: admin.number("priority"),
        enabled: admin.flag("enabled"),
    };
    admin.services.sign_up.save_rule(&admin.caller, rule).await.and(Ok("ui.admin.done.saved"))
}

async fn change_rules(admin: AdminRequest) -> Reply {
    let done = match (admin.action(), SignUpMode::parse(admin.field("mode"))) {
        ("mode", Some(mode)) => admin
            .services
            .sign_up
            .set_sign_up_mode(&admin.caller, mode, admin.rank())
            .await
            .and(Ok("ui.admin.done.saved")),
        ("rule", _) => save_rule(&admin).await,
        _ => unknown_action(),
    };
    admin.answer_form(done, rules).await
}

async fn rule(admin: AdminRequest) -> Reply {
    let rule =
        admin.services.sign_up.settings(&admin.caller).await?.rules.into_iter().find(|rule| rule.id == admin.id());
    let rule = rule.ok_or_else(|| Problem::not_found("problem.admin.no_such_rule"))?;
    admin.page(|| {
        let delete = Form::new("delete", "ui.admin.sign_up.delete").folded("ui.admin.sign_up.delete").danger();
        let delete = delete.about(t("ui.admin.sign_up.delete_about"));
        let edit = card("ui.admin.sign_up.rule", rule_form("ui.admin.save", &rule).view());
        Page::new(&rule.pattern)
            .back(HOME, t("ui.admin.sign_up.title"))
            .part(columns(edit, card("ui.admin.manage", delete.view())))
    })
}

async fn change_rule(admin: AdminRequest) -> Reply {
    let done = match admin.action() {
        "rule" => save_rule(&admin).await,
        "delete" => {
            admin.services.sign_up.remove_rule(&admin.caller, admin.id()).await.and(Ok("ui.admin.done.deleted"))
        }
        _ => unknown_action(),
    };
    match done {
        Ok(done) => admin.redirect_done(HOME, done),
        refused => admin.answer_form(refused, rule).await,
    }
}

async fn invitations(admin: AdminRequest) -> Reply {
    let Some(token) = admin.cookie(NEW_LINK) else { return invitations_with(admin, None).await };
    let link = admin.may_write().then(|| admin.services.links.to(&format!("/welcome/{token}")));
    Ok((token_cookie("", 0), invitations_with(admin, link).await?).into_response())
}

fn token_cookie(token: &str, seconds: u32) -> AppendHeaders<[(header::HeaderName, String); 1]> {
    let cookie = format!("{NEW_LINK}={token}; Path={INVITATIONS}; Max-Age={seconds}; HttpOnly; SameSite=Lax");
    AppendHeaders([(header::SET_COOKIE, cookie)])
}

/// `link` has just been made. It is not kept, so this is the one time that it can be shown.
async fn invitations_with(admin: AdminRequest, link: Option<String>) -> Reply {
    let passes = admin.services.sign_up.settings(&admin.caller).await?.passes;
    admin.page(|| {
        let link = link.map(|link| {
            let field = view! {
                <div class="field">
                    <label for="invitation-link">{t("ui.admin.sign_up.link_once")}</label>
                    <input id="invitation-link" readonly autofocus value=link />
                </div>
            };
            card("ui.admin.sign_up.link", field)
        });
        let invite = Form::new("invite", "ui.admin.sign_up.invite")
            .about(t("ui.admin.sign_up.invite_about"))
            .select("role", "ui.admin.role", rank_options(&Rank::ASSIGNABLE), Rank::User.as_str())
            .number("places", "ui.admin.sign_up.places", 1)
            .number("days", "ui.admin.sign_up.days", 7)
            .text("note", "ui.admin.note", "");
        let open = List::new(Paged::whole(passes))
            .empty("ui.admin.sign_up.no_invitations")
            .column("ui.admin.role", |pass| Cell::text(rank_name(pass.role)).note(&pass.note))
            .column("ui.admin.sign_up.used", |pass| Cell::number(format!("{} / {}", pass.used, pass.places)))
            .column("ui.admin.grants.until", |pass| Cell::time(pass.expires))
            .actions(|pass| Form::new("withdraw", "ui.admin.sign_up.withdraw").hidden("id", &pass.id).view());
        let invite = card("ui.admin.sign_up.new_invitation", invite.view());
        page().part(link).part(columns(invite, card("ui.admin.sign_up.invitations", open.table())))
    })
}

async fn change_invitations(admin: AdminRequest) -> Reply {
    let (services, caller) = (&admin.services, &admin.caller);
    let done = match admin.action() {
        "invite" => {
            let (places, days) = (admin.number("places"), admin.number("days"));
            match services.sign_up.invite_to_site(caller, admin.rank(), places, days, admin.field("note")).await {
                // Or a reload would send the form again.
                Ok(link) if admin.is_browser() => {
                    let token = link.rsplit('/').next().unwrap_or_default();
                    return Ok((token_cookie(token, 60), Redirect::to(INVITATIONS)).into_response());
                }
                Ok(link) => return invitations_with(admin, Some(link)).await,
                Err(problem) => Err(problem),
            }
        }
        "withdraw" => services.sign_up.withdraw_pass(caller, admin.field("id")).await.and(Ok("ui.admin.done.revoked")),
        _ => unknown_action(),
    };
    admin.answer_form(done, invitations).await
}
