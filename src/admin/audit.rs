//! The audit log. No route here takes a form.

use alibi_protocol::Rank;
use alibi_server::admin::read_timestamp;
use alibi_store::AuditRow;

use super::parts::*;

pub const SECTION: Section =
    Section { label: "ui.admin.audit.title", icon: "scroll", routes: || vec![("/admin/audit", get(show))] };

async fn show(admin: AdminRequest) -> Reply {
    let rows = admin.services.admin_site.audit_log(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let keys =
            admin.interface().under("ui.deed.").map(|(action, _)| format!("ui.deed.{action}")).collect::<Vec<_>>();
        let mut actions: Vec<_> = keys.iter().map(|key| (key.clone(), t(key))).collect();
        actions.sort_by(|a, b| a.1.cmp(&b.1));
        let list = list(rows).search("ui.admin.audit.search").filter("deed", "ui.admin.audit.deed", actions);
        Page::new(t("ui.admin.audit.title")).lede(t("ui.admin.audit.lede")).list(list)
    })
}

pub fn list(rows: Paged<AuditRow>) -> List<AuditRow> {
    List::new(rows)
        .empty("ui.admin.audit.empty")
        .column("ui.admin.audit.deed", |row| Cell::text(t(&row.action)).note(details(row)))
        .sorted("actor", "ui.admin.audit.actor", |row| Cell::user(&row.actor))
        .column("ui.admin.user", |row| Cell::user(&row.person))
        .column("ui.admin.city", |row| Cell::city(&row.city))
        .sorted("time", "ui.admin.time", |row| Cell::time(row.happened))
}

/// The log keeps ids, so that each reader can have them in their own language. What an admin typed stays as it is.
fn details(row: &AuditRow) -> String {
    type Wording = fn(&str) -> String;
    let leading: &[Wording] = match row.action.trim_start_matches("ui.deed.") {
        "role_set" | "grant_revoked" | "pass_withdrawn" => &[role],
        "granted" => &[role, until],
        "credited" => &[credits],
        "pass_issued" => &[places],
        "sign_up_mode" => &[mode, role],
        "rule_saved" | "rule_switched_off" | "rule_removed" => &[str::to_owned, role, priority],
        "acted_in_guise" => &[change],
        "exported" => &[section],
        _ => &[],
    };
    let parts = row.detail.split(" · ").filter(|part| !part.is_empty()).enumerate();
    let parts = parts.map(|(place, part)| leading.get(place).map_or_else(|| part.to_owned(), |word| word(part)));
    parts.collect::<Vec<_>>().join(" · ")
}

fn role(id: &str) -> String {
    Rank::parse(id).map_or_else(|| id.to_owned(), rank_name)
}

fn until(end: &str) -> String {
    let time = read_timestamp(end.trim_start_matches("→ ")).map_or_else(|| end.to_owned(), local_time);
    say(&Message::new("ui.admin.audit.until").with("time", time))
}

fn credits(count: &str) -> String {
    say(&Message::new("ui.admin.audit.credits").with("count", count.parse::<i64>().unwrap_or(0)))
}

fn places(places: &str) -> String {
    places.split_once(" × ").map_or_else(|| places.to_owned(), |(count, id)| format!("{count} × {}", role(id)))
}

fn mode(id: &str) -> String {
    t(&format!("ui.admin.sign_up.modes.{id}"))
}

fn priority(number: &str) -> String {
    format!("{} {number}", t("ui.admin.sign_up.priority"))
}

fn change(id: &str) -> String {
    t(&format!("ui.admin.audit.in_guise.{id}"))
}

fn section(path: &str) -> String {
    AdminRequest::current().section_at(path).map_or_else(|| path.to_owned(), |section| t(section.label))
}
