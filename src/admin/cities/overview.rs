//! One city: its residents, its days, and what can be done to it.

use alibi_i18n::Translator;
use alibi_protocol::{CityStatus, Clock, ClockControl, DayEnds, GameView, Phase, Ties, Turn};
use alibi_server::{CityDetails, CityEdit};
use alibi_store::Named;

use super::{
    common::{HOME, city_id, city_page, join_policy_name, stage_name, turn_name},
    secrets,
};
use crate::admin::parts::*;

pub async fn show(admin: AdminRequest) -> Reply {
    let shown = city_page(&admin, |page, file, translator| {
        let left = vec![card("ui.admin.city", about(file)), card("ui.admin.manage", action_forms(file))];
        let days = file.game.as_ref().map(|game| card("ui.admin.cities.days", days(file, game, translator)));
        let residents = card("ui.admin.cities.residents", residents(file, translator));
        page.part(columns(left, (residents, secrets::unlock_form(file.clearance)))).part(days)
    })
    .await;
    // Checked second, since loading the city just now may be what found the damage.
    match admin.services.admin_cities.damaged_city(&admin.caller, &city_id(&admin)).await? {
        Some(name) => admin.page(|| damaged(&name)),
        None => shown,
    }
}

fn damaged(name: &str) -> Page {
    let forms = vec![Form::new("retry", "ui.admin.cities.retry").view(), deletion().view()];
    let page = Page::new(name).back(HOME, t("ui.admin.cities.title")).mark(Cell::chip(stage_name("damaged")).alarm());
    page.lede(t("ui.admin.cities.damaged_about")).part(card("ui.admin.manage", forms))
}

fn deletion() -> Form {
    let form = Form::new("delete", "ui.admin.cities.delete").folded("ui.admin.cities.delete");
    form.about(t("ui.admin.cities.delete_about")).text("confirm", "ui.admin.type_name", "").danger()
}

fn running(file: &CityDetails) -> Option<Clock> {
    if let CityStatus::Running { clock, .. } = file.card.standing { Some(clock) } else { None }
}

fn about(file: &CityDetails) -> AnyView {
    let id = &file.card.id;
    let mut about = vec![
        ("ui.admin.cities.host", Cell::user(&file.host)),
        ("ui.admin.cities.description", Cell::text(&file.card.description)),
        ("ui.admin.cities.door", Cell::text(join_policy_name(file.card.door))),
        ("ui.admin.cities.pack", Cell::text(&file.settings.pack)),
    ];
    if let Some(clock) = running(file) {
        about.push(("ui.admin.cities.phase", Cell::text(turn_name(file, clock.turn))));
        about.push(("ui.admin.cities.deadline", Cell::time(clock.paused.is_none().then_some(clock.deadline))));
    }
    let elsewhere = |label, list: &str| Cell::text(t(label)).link(format!("/admin/{list}?city={id}"));
    about.push(("ui.admin.reports.title", elsewhere("ui.admin.cities.its_reports", "reports")));
    about.push(("ui.admin.audit.title", elsewhere("ui.admin.cities.its_log", "audit")));
    facts(about)
}

fn residents(file: &CityDetails, translator: Translator) -> AnyView {
    let row = |(seat, resident): (usize, &alibi_server::SeatHolder)| {
        let named = Named { id: resident.person.clone().unwrap_or_default(), name: resident.name.clone() };
        let secret = file.secrets.as_ref().and_then(|it| it.truth.fates.get(seat).zip(it.assumed.get(seat)));
        let alive = secret.map(|(fate, _)| fate.alive).or_else(|| file.game.as_ref()?.alive.get(seat).copied());
        let marks = [
            (resident.person.is_none(), "ui.admin.cities.bot"),
            (resident.muted, "ui.admin.cities.muted"),
            (alive == Some(false), "ui.admin.cities.dead"),
        ];
        let marks: Vec<_> = marks.into_iter().filter(|(set, _)| *set).map(|(_, mark)| t(mark)).collect();
        let role = secret.map(|(fate, &assumed)| {
            let cover = Message::new("ui.admin.cities.poses_as").with("role", assumed);
            let cover = if assumed == fate.role { String::new() } else { translator.say(&cover).to_string() };
            Cell::text(translator.role(fate.role).to_string()).note(cover)
        });
        (Cell::user(&named).note(marks.join(" · ")), role.unwrap_or_default())
    };
    let rows = Paged::whole(file.residents.iter().enumerate().map(row).collect());
    let list = List::new(rows).empty("ui.admin.cities.no_residents").column("ui.admin.name", |row| row.0.clone());
    match file.secrets {
        Some(_) => list.column("ui.admin.cities.true_role", |row| row.1.clone()).table(),
        None => list.table(),
    }
}

/// What everybody was told, newest first.
fn days(file: &CityDetails, game: &GameView, translator: Translator) -> AnyView {
    let day = |turn: Turn| {
        let news = game.feed.iter().filter(|entry| game.told_in(entry) == turn);
        let news: Vec<_> = news.map(|entry| view! { <p>{translator.entry(entry).to_string()}</p> }).collect();
        let quiet = news.is_empty().then(|| view! { <p class="muted">{t("ui.admin.cities.no_news")}</p> });
        view! { <div><dt>{turn_name(file, turn)}</dt> <dd>{news} {quiet}</dd></div> }
    };
    view! { <dl class="admin-facts days">{game.last_turn().so_far().rev().map(day).collect_view()}</dl> }.into_any()
}

fn action_forms(file: &CityDetails) -> Vec<AnyView> {
    let form = |action, label, about: &str| Form::new(action, label).folded(label).about(t(about));
    let mut forms = vec![
        Form::new("edit", "ui.admin.save")
            .folded("ui.admin.cities.edit")
            .text("name", "ui.admin.name", &file.settings.name)
            .area("description", "ui.admin.cities.description", &file.settings.description)
            .switch("listed", "ui.admin.cities.listed", file.settings.listed),
    ];
    if let Some(clock) = running(file) {
        if clock.paused.is_some() {
            forms.push(form("resume", "ui.admin.cities.resume", "ui.admin.cities.resume_about"));
        } else {
            let options = file.settings.setup.options;
            let has_stages = options.day_ends == DayEnds::Trial || options.ties == Ties::Runoff;
            let force = match clock.phase {
                Phase::Day if has_stages => Some("ui.admin.cities.force_stage"),
                Phase::Day => Some("ui.admin.cities.force_dusk"),
                Phase::Night | Phase::Window => Some("ui.admin.cities.force_dawn"),
                Phase::Aim | Phase::Over => None,
            };
            let force = force.map(|label| form("force", label, "ui.admin.cities.force_about"));
            forms.extend(force.map(|form| form.hidden("turn", clock.turn.0)));
            forms.push(form("pause", "ui.admin.cities.pause", "ui.admin.cities.pause_about"));
        }
        forms.push(form("stop", "ui.admin.cities.stop", "ui.admin.cities.stop_about").danger());
    }
    forms.push(deletion());
    forms.into_iter().map(Form::view).collect()
}

pub async fn change(admin: AdminRequest) -> Reply {
    let (services, caller, id) = (&admin.services, &admin.caller, &city_id(&admin));
    let steer = match admin.action() {
        "pause" => Some(ClockControl::Pause),
        "resume" => Some(ClockControl::Resume),
        "stop" => Some(ClockControl::Stop),
        "force" => admin.field("turn").parse().ok().map(|turn| ClockControl::EndPhase { turn: Turn(turn) }),
        _ => None,
    };
    let done = match (admin.action(), steer) {
        (_, Some(steer)) => {
            services.admin_cities.control_clock(caller, id, steer).await.and(Ok("ui.admin.done.steered"))
        }
        ("edit", _) => {
            let (name, description) = (admin.field("name").to_owned(), admin.field("description").to_owned());
            let edit = CityEdit { name, description, listed: admin.flag("listed") };
            services.admin_cities.edit_city(caller, id, edit).await.and(Ok("ui.admin.done.saved"))
        }
        ("retry", _) => services.admin_cities.retry_city(caller, id).await.and(Ok("ui.admin.done.brought_back")),
        ("delete", _) => match services.admin_cities.delete_any_city(caller, id, admin.field("confirm")).await {
            Ok(()) => return admin.redirect_done(HOME, "ui.admin.done.deleted"),
            Err(problem) => Err(problem),
        },
        _ => secrets::open(&admin, id).await,
    };
    admin.answer_form(done, show).await
}
