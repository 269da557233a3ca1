//! The state of the site at a glance.

use alibi_server::BackupStatus;
use alibi_store::ListQuery;

use super::{audit, parts::*};
use crate::context::MissingSetting;

pub const SECTION: Section =
    Section { label: "ui.admin.dashboard.title", icon: "gauge", routes: || vec![("/admin", get(show))] };

const LATEST_ENTRIES: usize = 5;

async fn show(admin: AdminRequest) -> Reply {
    let board = admin.services.admin_site.dashboard(&admin.caller).await?;
    let mut latest = admin.services.admin_site.audit_log(&admin.caller, &ListQuery::default()).await?.rows;
    latest.truncate(LATEST_ENTRIES);
    let reports = admin.admin_user.as_ref().map_or(0, |admin_user| admin_user.reports);
    admin.page(|| {
        let online = i64::try_from(board.online).unwrap_or(i64::MAX);
        // The flag says whether a count above zero needs attention.
        let figures = [
            ("ui.admin.dashboard.online", online, None, false),
            ("ui.admin.dashboard.accounts", board.counts.accounts, Some("/admin/users"), false),
            ("ui.admin.dashboard.lobbies", board.counts.lobbies, Some("/admin/cities?stage=lobby"), false),
            ("ui.admin.dashboard.running", board.counts.running, Some("/admin/cities?stage=running"), false),
            ("ui.admin.dashboard.overdue", board.counts.overdue, Some("/admin/cities?stage=overdue"), true),
            ("ui.admin.dashboard.reports", reports, Some("/admin/reports?state=open"), true),
            ("ui.admin.dashboard.mail_queued", board.mail_queued, Some("/admin/mail?state=queued"), false),
            ("ui.admin.dashboard.mail_failed", board.mail_failed, Some("/admin/mail?state=failed"), true),
        ];
        let damaged = ("ui.admin.dashboard.damaged", board.counts.damaged, Some("/admin/cities?stage=damaged"), true);
        let figures = figures.into_iter().chain((board.counts.damaged > 0).then_some(damaged));
        let figure = |(label, number, link, urgent): (&str, i64, Option<&'static str>, bool)| {
            let class = if urgent && number > 0 { "card figure alarm" } else { "card figure" };
            view! { <li><a class=class href=link><b class="numerals">{number}</b> " " <span>{t(label)}</span></a></li> }
        };
        let (backup, failing) = backup_line(&board.backup);
        let mut warnings: Vec<_> = admin.missing_settings().into_iter().map(advice).collect();
        warnings.extend(failing.then(|| notice("alert", backup.clone())));
        Page::new(t("ui.admin.dashboard.title"))
            .part(warnings)
            .part(view! { <ul class="figures">{figures.map(figure).collect_view()}</ul> })
            .part((!failing).then(|| view! { <p class="muted">{backup}</p> }))
            .part(card("ui.admin.dashboard.games", chart(&board.games)))
            .part(card("ui.admin.dashboard.latest", audit::list(Paged::whole(latest)).table()))
    })
}

fn advice(missing: MissingSetting) -> AnyView {
    let (line, setting) = match missing {
        MissingSetting::TrustedProxy(peer) => (
            Message::new("ui.admin.dashboard.set_proxy").with("address", peer.to_string()),
            format!("--trusted-proxy {peer}"),
        ),
        MissingSetting::ForwardedFor => {
            (Message::new("ui.admin.dashboard.set_forwarded_for"), "X-Forwarded-For".to_owned())
        }
        MissingSetting::PublicUrl(url) => (
            Message::new("ui.admin.dashboard.set_public_url"),
            format!("--public-url {}", url.as_deref().unwrap_or("https://…")),
        ),
    };
    view! {
        <p class="notice"><Icon name="alert" /> <span class="grow">{say(&line)} " " <code>{setting}</code></span></p>
    }
    .into_any()
}

/// The flag says whether it needs attention.
fn backup_line(status: &BackupStatus) -> (String, bool) {
    let line = match status {
        BackupStatus::Off => Message::new("ui.admin.dashboard.backups_off"),
        BackupStatus::NoneYet => Message::new("ui.admin.dashboard.no_backup"),
        BackupStatus::Newest(date) => Message::new("ui.admin.dashboard.last_backup").with("date", date.as_str()),
        BackupStatus::Failing(cause) => Message::new("ui.admin.dashboard.backup_failed").with("cause", cause.as_str()),
    };
    (say(&line), matches!(status, BackupStatus::Failing(_)))
}

fn chart(games: &[(String, usize)]) -> AnyView {
    let most = games.iter().map(|&(_, count)| count).max().unwrap_or(0);
    if most == 0 {
        return empty("building", "ui.admin.dashboard.no_games");
    }
    let bar = |(date, count): &(String, usize)| {
        let label = say(&Message::new("ui.admin.dashboard.games_on").with("date", date.as_str()).with("count", *count));
        let height = format!("height:{}%", count * 100 / most);
        view! { <li title=label.clone()><span class="sr-only">{label.clone()}</span> <i style=height></i></li> }
    };
    let total: usize = games.iter().map(|(_, count)| count).sum();
    let total = Message::new("ui.admin.dashboard.games_total").with("count", total).with("days", games.len());
    let date = |day: Option<&(String, usize)>| day.map(|(date, _)| date.clone());
    view! {
        <figure class="games-chart">
            <figcaption class="muted">{say(&total)}</figcaption>
            <div class="scale note numerals" aria-hidden="true"><span>{most}</span> <span>"0"</span></div>
            <ol>{games.iter().map(bar).collect_view()}</ol>
            <div class="row spread note numerals" aria-hidden="true">
                <span>{date(games.first())}</span> <span>{date(games.last())}</span>
            </div>
        </figure>
    }
    .into_any()
}
