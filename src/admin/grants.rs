//! Every grant and every credit. They are given on a user's own page.

use alibi_protocol::Rank;
use alibi_store::{Credit, Grant};

use super::parts::*;

const GRANTS: &str = "/admin/grants";
const CREDITS: &str = "/admin/grants/credits";

pub const SECTION: Section = Section {
    label: "ui.admin.grants.title",
    icon: "key",
    routes: || {
        vec![
            (
                GRANTS,
                get(grants)
                    .post(async |admin: AdminRequest| admin.clone().answer_form(revoke(&admin).await, grants).await),
            ),
            (
                CREDITS,
                get(credits)
                    .post(async |admin: AdminRequest| admin.clone().answer_form(revoke(&admin).await, credits).await),
            ),
        ]
    },
};

fn page() -> Page {
    Page::new(t("ui.admin.grants.title"))
        .lede(t("ui.admin.grants.lede"))
        .part(tabs([(GRANTS.to_owned(), "ui.admin.grants.title"), (CREDITS.to_owned(), "ui.admin.grants.credits")]))
}

fn states(states: [&'static str; 2]) -> [(&'static str, String); 2] {
    states.map(|state| (state, t(&format!("ui.admin.grants.state.{state}"))))
}

async fn grants(admin: AdminRequest) -> Reply {
    let (rows, now) =
        (admin.services.admin_users.grants(&admin.caller, &admin.browse()).await?, admin.services.time.now());
    admin.page(|| {
        let list = List::new(rows)
            .search("ui.admin.grants.search")
            .filter("role", "ui.admin.role", rank_options(&Rank::ASSIGNABLE))
            .filter("state", "ui.admin.state", states(["in_force", "expired"]))
            .empty("ui.admin.grants.no_grants")
            .sorted("name", "ui.admin.user", |row| Cell::user(&row.holder))
            .column("ui.admin.role", |row| Cell::text(rank_name(row.grant.role)))
            .sorted("until", "ui.admin.grants.until", |row| Cell::time(row.grant.until))
            .column("ui.admin.state", move |row| match row.grant.until > now {
                true => Cell::chip(t("ui.admin.grants.state.in_force")).accent(),
                false => Cell::chip(t("ui.admin.grants.state.expired")),
            })
            .column("ui.admin.note", |row| Cell::text(&row.grant.note))
            .actions(move |row| (row.grant.until > now).then(|| revoke_grant(&row.grant)));
        page().list(list)
    })
}

async fn credits(admin: AdminRequest) -> Reply {
    let rows = admin.services.admin_users.credits(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let list = List::new(rows)
            .search("ui.admin.grants.search")
            .filter("state", "ui.admin.state", states(["unspent", "spent"]))
            .empty("ui.admin.grants.no_credits")
            .sorted("name", "ui.admin.user", |row| Cell::user(&row.holder))
            .sorted("created", "ui.admin.grants.given", |row| Cell::time(row.credit.created))
            .column("ui.admin.state", |row| match row.spent_on {
                None => Cell::chip(t("ui.admin.grants.state.unspent")).accent(),
                Some(_) => Cell::chip(t("ui.admin.grants.state.spent")),
            })
            .column("ui.admin.city", |row| row.spent_on.as_ref().map(Cell::city).unwrap_or_default())
            .column("ui.admin.note", |row| Cell::text(&row.credit.note))
            .actions(|row| row.spent_on.is_none().then(|| revoke_credit(&row.credit)));
        page().list(list)
    })
}

pub fn revoke_grant(grant: &Grant) -> AnyView {
    Form::new("revoke_grant", "ui.admin.grants.revoke").hidden("id", &grant.id).view()
}

pub fn revoke_credit(credit: &Credit) -> AnyView {
    Form::new("revoke_credit", "ui.admin.grants.take_back").hidden("id", &credit.id).view()
}

pub async fn revoke(admin: &AdminRequest) -> Result<&'static str, Problem> {
    let (services, caller, id) = (&admin.services, &admin.caller, admin.field("id"));
    match admin.action() {
        "revoke_grant" => services.admin_users.revoke_grant(caller, id).await.and(Ok("ui.admin.done.revoked")),
        "revoke_credit" => services.admin_users.revoke_credit(caller, id).await.and(Ok("ui.admin.done.revoked")),
        _ => unknown_action(),
    }
}
