//! The audit log. No route here takes a form.

use alibi_town_hall::admin::AuditRow;
use alibi_view::Rank;

use super::parts::*;

pub const SECTION: Section =
    Section { label: "ui.admin.audit.title", icon: "scroll", routes: || vec![("/admin/audit", get(show))] };

async fn show(admin: Admin) -> Reply {
    let rows = admin.hall.audit_log(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let keys = admin.interface().under("ui.deed.").map(|(deed, _)| format!("ui.deed.{deed}")).collect::<Vec<_>>();
        let mut deeds: Vec<_> = keys.iter().map(|key| (key.clone(), t(key))).collect();
        deeds.sort_by(|a, b| a.1.cmp(&b.1));
        let list = list(rows).search("ui.admin.audit.search").filter("deed", "ui.admin.audit.deed", deeds);
        Page::new(t("ui.admin.audit.title")).lede(t("ui.admin.audit.lede")).list(list)
    })
}

pub fn list(rows: Paged<AuditRow>) -> List<AuditRow> {
    List::new(rows)
        .empty("ui.admin.audit.empty")
        .column("ui.admin.audit.deed", |row| Cell::text(t(&row.deed)).note(worded(&row.detail)))
        .sorted("actor", "ui.admin.audit.actor", |row| Cell::user(&row.actor))
        .column("ui.admin.user", |row| Cell::user(&row.person))
        .column("ui.admin.city", |row| Cell::city(&row.city))
        .sorted("time", "ui.admin.time", |row| Cell::time(row.happened))
}

/// The log keeps a role by its id, so that each reader can have it in their own language.
fn worded(detail: &str) -> String {
    let part = |part: &str| Rank::parse(part).map_or_else(|| part.to_owned(), rank_name);
    detail.split(" · ").map(part).collect::<Vec<_>>().join(" · ")
}
