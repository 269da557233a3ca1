//! The announcement and maintenance mode.

use super::parts::*;

pub const SECTION: Section = Section {
    label: "ui.admin.site.title",
    icon: "megaphone",
    routes: || vec![("/admin/site", get(show).post(change))],
};

async fn show(admin: AdminRequest) -> Reply {
    let bulletin = admin.services.site.bulletin();
    admin.page(|| {
        let announce = Form::new("announce", "ui.admin.site.announce")
            .area("text", "ui.admin.site.text", &bulletin.announcement)
            .hint("ui.admin.site.text_hint");
        let take_down = Form::new("take_down", "ui.admin.site.take_down");
        let forms = [Some(announce), (!bulletin.announcement.is_empty()).then_some(take_down)];
        let maintenance = match bulletin.maintenance {
            true => Form::new("reopen", "ui.admin.site.reopen").about(t("ui.admin.site.reopen_about")),
            false => Form::new("maintain", "ui.admin.site.maintain").about(t("ui.admin.site.maintain_about")).danger(),
        };
        Page::new(t("ui.admin.site.title")).part(columns(
            card("ui.admin.site.announcement", forms.into_iter().flatten().map(Form::view).collect_view()),
            card("ui.admin.site.maintenance", maintenance.view()),
        ))
    })
}

async fn change(admin: AdminRequest) -> Reply {
    let (services, caller) = (&admin.services, &admin.caller);
    let done = match admin.action() {
        "announce" => services.admin_site.announce(caller, admin.field("text")).await.and(Ok("ui.admin.done.saved")),
        "take_down" => services.admin_site.announce(caller, "").await.and(Ok("ui.admin.done.saved")),
        "maintain" => services.admin_site.set_maintenance(caller, true).await.and(Ok("ui.admin.done.maintenance")),
        "reopen" => services.admin_site.set_maintenance(caller, false).await.and(Ok("ui.admin.done.reopened")),
        _ => unknown_action(),
    };
    admin.answer_form(done, show).await
}
