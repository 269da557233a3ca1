//! The document around an admin page.

use alibi_protocol::Message;
use alibi_server::admin::AdminUser;
use alibi_web::{
    components::{Avatar, Icon, Logo},
    text::{say, t},
};
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use leptos::prelude::*;

use super::{AdminRequest, Page, Section, form};
use crate::{assets::EMBEDDED, document::plain_document};

pub(super) fn answer(admin: &AdminRequest, mut page: Page, done: Option<&str>) -> Response {
    if let Some(csv) = page.export.take() {
        let name = admin.path().trim_matches('/').replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"alibi-{name}.csv\"")),
        ];
        return (headers, csv).into_response();
    }
    let title = page.title.clone();
    let done = done.filter(|key| key.starts_with("ui.")).map(|key| {
        view! { <p class="notice done" role="status"><Icon name="check" /> {t(key)}</p> }
    });
    // The form that it concerns may be gone by now.
    let problem = admin.take_problem().map(|problem| form::problem_line(&problem, true));
    let admin_user = admin.admin_user.as_ref();
    let account = admin_user.map(|AdminUser { name, .. }| {
        view! { <span class="account"><Avatar name=name.clone() /> <bdi>{name.clone()}</bdi></span> }
    });
    let zone = admin_user.map(|admin_user| say(&Message::new("ui.admin.zone").with("zone", admin_user.zone_name())));
    let maintenance = admin_user.filter(|_| admin.services.site.bulletin().maintenance).map(|_| {
        view! { <p class="notice"><Icon name="hourglass" /> <a href="/admin/site">{t("ui.admin.site.maintenance_on")}</a></p> }
    });
    let navigation = admin_user.map(|admin_user| navigation(admin, admin_user));
    let body = view! {
        <a class="skip button primary" href="#main">{t("ui.site.skip")}</a>
        <header class="admin-head">
            <Logo />
            <span class="eyebrow grow">{t("ui.admin.title")}</span>
            {account}
        </header>
        {navigation}
        <main id="main" class="stack">
            {maintenance}
            {done}
            {problem}
            {page.view()}
        </main>
        <footer class="note">{zone}</footer>
    };
    let style = view! { <link rel="stylesheet" href=EMBEDDED.style_sheet /> <script src="/double-tap.js"></script> };
    plain_document(&title, style.into_any(), "admin", body.into_any())
}

/// A column beside the page where there is room, and otherwise a menu that bears the present section's name.
fn navigation(admin: &AdminRequest, admin_user: &AdminUser) -> AnyView {
    let here = admin.section_at(admin.path());
    let link = |section: &Section| {
        let current = here.is_some_and(|here| here.label == section.label).then_some("page");
        let waiting = (section.home() == "/admin/reports" && admin_user.reports > 0)
            .then(|| view! { <span class="chip accent numerals">{admin_user.reports}</span> });
        view! {
            <li>
                <a href=section.home() aria-current=current>
                    <Icon name=section.icon /> <span class="grow">{t(section.label)}</span> {waiting}
                </a>
            </li>
        }
    };
    view! {
        <nav aria-label=t("ui.admin.title")>
            <details>
                <summary>
                    <Icon name="menu" />
                    <span class="grow">{t(here.map_or("ui.admin.title", |here| here.label))}</span>
                    <Icon name="chevron-down" />
                </summary>
                <ul>{admin.sections.iter().map(link).collect_view()}</ul>
            </details>
            <ul>{admin.sections.iter().map(link).collect_view()}</ul>
        </nav>
    }
    .into_any()
}
