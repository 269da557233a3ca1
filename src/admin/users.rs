//! The list of accounts and guests, and what can be done to one.

use alibi_protocol::Rank;
use alibi_server::admin::UserRights;
use alibi_store::UserRow;

use super::{grants, parts::*};

pub const SECTION: Section = Section {
    label: "ui.admin.users.title",
    icon: "users",
    routes: || vec![("/admin/users", get(list)), ("/admin/users/{id}", get(show).post(change))],
};

async fn list(admin: AdminRequest) -> Reply {
    let users = admin.services.admin_users.users(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let ranks = [Rank::SuperAdmin, Rank::Admin, Rank::GameCreator, Rank::User, Rank::Applicant, Rank::Guest];
        let states =
            ["suspended", "confirmed", "unconfirmed"].map(|state| (state, t(&format!("ui.admin.users.state.{state}"))));
        let list = List::new(users)
            .search("ui.admin.users.search")
            .filter("role", "ui.admin.role", rank_options(&ranks))
            .filter("state", "ui.admin.state", states)
            .sorted("name", "ui.admin.name", |user| Cell::text(&user.name).link(format!("/admin/users/{}", user.id)))
            .sorted("address", "ui.admin.users.address", address)
            .column("ui.admin.role", |user| Cell::text(rank_name(user.rank)))
            .column("ui.admin.state", |user| suspension(user).unwrap_or_default())
            .sorted("created", "ui.admin.users.created", |user| Cell::time(user.created));
        Page::new(t("ui.admin.users.title")).list(list)
    })
}

fn address(user: &UserRow) -> Cell {
    let pending = |address: &String| say(&Message::new("ui.admin.users.pending").with("address", address.as_str()));
    match (&user.address, &user.pending_address) {
        (None, Some(claimed)) => Cell::text(claimed).note(t("ui.admin.users.state.unconfirmed")),
        (own, new) => Cell::text(own.clone().unwrap_or_default()).note(new.as_ref().map(pending).unwrap_or_default()),
    }
}

fn suspension(user: &UserRow) -> Option<Cell> {
    user.suspended.then(|| Cell::chip(t("ui.admin.users.state.suspended")).alarm())
}

async fn show(admin: AdminRequest) -> Reply {
    let user = admin.services.admin_users.user(&admin.caller, admin.id()).await?;
    let rights = admin.services.admin_users.rights_of(&admin.caller, &user.id).await?;
    admin.page(|| {
        let elsewhere = |label, list: &str| Cell::text(t(label)).link(format!("/admin/{list}?person={}", user.id));
        let about = facts([
            ("ui.admin.users.address", address(&user)),
            ("ui.admin.users.own_role", Cell::text(rank_name(rights.role))),
            ("ui.admin.users.created", Cell::time(user.created)),
            ("ui.admin.cities.title", elsewhere("ui.admin.users.their_cities", "cities")),
            ("ui.admin.reports.title", elsewhere("ui.admin.users.their_reports", "reports")),
            ("ui.admin.audit.title", elsewhere("ui.admin.users.their_log", "audit")),
        ]);
        let left = vec![card("ui.admin.users.account", about), card("ui.admin.manage", action_forms(&user))];
        Page::new(&user.name)
            .back("/admin/users", t("ui.admin.users.title"))
            .mark(Cell::chip(rank_name(user.rank)).accent())
            .mark(suspension(&user))
            .part(columns(left, privileges(&user, rights)))
    })
}

fn privileges(user: &UserRow, rights: UserRights) -> Vec<AnyView> {
    match user.rank {
        Rank::SuperAdmin => return Vec::new(),
        Rank::Guest => return vec![card("ui.admin.role", notice("info", t("problem.guests_have_no_role")))],
        _ => {}
    }
    let role = Form::new("role", "ui.admin.users.set_role")
        .select("role", "ui.admin.users.own_role", rank_options(&Rank::ASSIGNABLE), rights.role.as_str())
        .hint("ui.admin.users.roles_hint");
    let grant = Form::new("grant", "ui.admin.grants.grant")
        .folded("ui.admin.grants.new_grant")
        .select("role", "ui.admin.grants.granted_role", rank_options(&Rank::ASSIGNABLE), Rank::GameCreator.as_str())
        .date("until", "ui.admin.grants.last_day", "")
        .text("note", "ui.admin.note", "");
    let credit = Form::new("credit", "ui.admin.grants.credit")
        .folded("ui.admin.grants.new_credits")
        .number("count", "ui.admin.grants.count", 1)
        .hint("ui.admin.grants.count_hint")
        .text("note", "ui.admin.note", "");
    let held = List::new(Paged::whole(rights.grants))
        .empty("ui.admin.grants.no_grants")
        .column("ui.admin.role", |grant| Cell::text(rank_name(grant.role)).note(&grant.note))
        .column("ui.admin.grants.until", |grant| Cell::time(grant.until))
        .actions(grants::revoke_grant);
    let unspent = List::new(Paged::whole(rights.credits))
        .empty("ui.admin.grants.no_credits")
        .column("ui.admin.grants.given", |credit| Cell::time(credit.created).note(&credit.note))
        .actions(grants::revoke_credit);
    vec![
        card("ui.admin.role", role.view()),
        card("ui.admin.grants.title", vec![held.table(), grant.view()]),
        card("ui.admin.grants.credits", vec![unspent.table(), credit.view()]),
    ]
}

fn action_forms(user: &UserRow) -> Vec<AnyView> {
    if user.rank == Rank::SuperAdmin {
        return vec![notice("crown", t("problem.super_admin_stays"))];
    }
    let form = |action, label, about: &str| Form::new(action, label).folded(label).about(t(about));
    let suspend = match user.suspended {
        true => form("reinstate", "ui.admin.users.reinstate", "ui.admin.users.reinstate_about"),
        false => form("suspend", "ui.admin.users.suspend", "ui.admin.users.suspend_about")
            .text("reason", "ui.admin.reason", "")
            .danger(),
    };
    let delete = form("delete", "ui.admin.users.delete", "ui.admin.users.delete_about");
    let forms = [
        Some(form("impersonate", "ui.admin.users.impersonate", "ui.admin.users.impersonate_about")),
        user.pending_address.as_ref().map(|_| form("resend", "ui.admin.users.resend", "ui.admin.users.resend_about")),
        Some(suspend),
        Some(delete.text("confirm", "ui.admin.type_name", "").danger()),
    ];
    forms.into_iter().flatten().map(Form::view).collect()
}

async fn change(admin: AdminRequest) -> Reply {
    let done = act(&admin).await;
    match (admin.action(), &done) {
        ("impersonate", Ok(_)) => Ok(Redirect::to("/").into_response()),
        ("delete", Ok(done)) => admin.redirect_done("/admin/users", done),
        _ => admin.answer_form(done, show).await,
    }
}

async fn act(admin: &AdminRequest) -> Result<&'static str, Problem> {
    let (services, caller, id, note) = (&admin.services, &admin.caller, admin.id(), admin.field("note"));
    match admin.action() {
        "role" => services.admin_users.set_role(caller, id, admin.rank()).await.and(Ok("ui.admin.done.saved")),
        "grant" => {
            let until = services.admin_site.admin_user(caller).await?.end_of_day("until", admin.field("until"))?;
            services.admin_users.grant(caller, id, admin.rank(), until, note).await.and(Ok("ui.admin.done.granted"))
        }
        "credit" => {
            let count = admin.number("count").try_into().unwrap_or(0);
            services.admin_users.give_credits(caller, id, count, note).await.and(Ok("ui.admin.done.credited"))
        }
        "suspend" => {
            services.admin_users.suspend(caller, id, admin.field("reason")).await.and(Ok("ui.admin.done.suspended"))
        }
        "reinstate" => services.admin_users.reinstate(caller, id).await.and(Ok("ui.admin.done.reinstated")),
        "resend" => services.addresses.resend_confirmation_to(caller, id).await.and(Ok("ui.admin.done.resent")),
        "impersonate" => services.admin_users.impersonate(caller, id).await.and(Ok("ui.admin.done.saved")),
        "delete" => {
            services.admin_users.delete_user(caller, id, admin.field("confirm")).await.and(Ok("ui.admin.done.deleted"))
        }
        _ => grants::revoke(admin).await,
    }
}
