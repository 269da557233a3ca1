//! The coming dawns and dusks, in the reader's own time zone.

use alibi_protocol::{Agenda, Boundary, CityId, Deadline, Half, Message, Millis, Schedule};
use leptos::prelude::*;

use super::wall_time::time_of_day;
use crate::{
    api,
    components::{Call, Icon, LinkField, LocalTime, ProblemLine, duration, own_zone},
    text::{say, t},
};

pub(super) fn weekday(day: usize) -> String {
    t(&format!("ui.calendar.weekday.{}", ["mon", "tue", "wed", "thu", "fri", "sat", "sun"][day]))
}

/// Such as "Mon–Fri, 09:00–20:00 (Europe/Zagreb)".
pub fn summary(schedule: &Schedule) -> String {
    let played: Vec<usize> = (0..7).filter(|&day| schedule.weekdays[day]).collect();
    let days = match played[..] {
        [first, _, .., last] if last - first + 1 == played.len() => format!("{}–{}", weekday(first), weekday(last)),
        _ => played.into_iter().map(weekday).collect::<Vec<_>>().join(", "),
    };
    let hours = match schedule.cycles[..] {
        [only] => format!("{}–{}", time_of_day(only.dawn), time_of_day(only.dusk)),
        _ => say(&Message::new("ui.calendar.cycles_a_day").with("number", schedule.cycles.len())),
    };
    format!("{days}, {hours} ({})", schedule.zone)
}

/// Each row is the half that ends, a name for that, and when.
fn moments(rows: Vec<(Half, String, Millis)>) -> AnyView {
    let row = |(ends, name, at): (Half, String, Millis)| {
        let icon = if ends == Half::Day { "moon" } else { "sunrise" };
        view! { <li><Icon name=icon /> <span class="grow">{name}</span> <LocalTime at /></li> }
    };
    view! {
        <ol class="moments numerals" aria-label=t("ui.calendar.coming")>{rows.into_iter().map(row).collect_view()}</ol>
        <p class="note">{say(&Message::new("ui.calendar.own_zone").with("zone", own_zone()))}</p>
    }
    .into_any()
}

fn waiting(call: Call) -> AnyView {
    view! { <p class="note" role="status" hidden=move || !call.pending()>{t("ui.site.loading")}</p> }.into_any()
}

/// It is fetched in the browser, and again whenever something that `changes` reads has changed.
#[component]
pub fn AgendaView(
    id: CityId,
    #[prop(into)] changes: Callback<()>,
    #[prop(optional)] agenda: RwSignal<Option<Agenda>>,
) -> impl IntoView {
    let call = Call::new();
    Effect::new(move || {
        changes.run(());
        call.run(api::agenda(id.clone()), move |fresh| agenda.set(Some(fresh)));
    });
    let coming = move || {
        let Some(Agenda { coming, opens_with, window_seconds, .. }) = agenda.get() else { return waiting(call) };
        if coming.is_empty() {
            return view! { <p class="note">{t("ui.calendar.no_deadlines")}</p> }.into_any();
        }
        let row = |Deadline { turn, half, at }| {
            let key = if half == Half::Day { "ui.calendar.day_ends" } else { "ui.calendar.night_ends" };
            (half, say(&Message::new(key).with("number", turn.number())), at)
        };
        let note = |message: Message| view! { <p class="note">{say(&message)}</p> };
        let opening = |half| if half == Half::Day { "ui.calendar.opens_by_day" } else { "ui.calendar.opens_by_night" };
        view! {
            {opens_with.map(|half| note(Message::new(opening(half))))}
            {moments(coming.into_iter().map(row).collect())}
            {window_seconds.map(|seconds| note(Message::new("ui.calendar.window").with("time", duration(seconds))))}
        }
        .into_any()
    };
    let feed = Memo::new(move |_| Some(agenda.read().as_ref()?.feed_url.clone()).filter(|url| !url.is_empty()));
    view! {
        <div class="stack agenda">
            <h3 class="eyebrow">{t("ui.calendar.coming")}</h3>
            {coming}
            <ProblemLine call />
            {move || feed.get().map(subscription)}
        </div>
    }
}

fn subscription(url: String) -> AnyView {
    let webcal = format!("webcal://{}", url.split_once("://").map_or("", |(_, rest)| rest));
    view! {
        <h3 class="eyebrow">{t("ui.calendar.subscribe_title")}</h3>
        <p class="note">{t("ui.calendar.subscribe_about")}</p>
        <div class="choices">
            <a class="button" href=webcal rel="external"><Icon name="calendar" /> {t("ui.calendar.subscribe")}</a>
            <a class="button" href=url.clone() download="alibi.ics">{t("ui.calendar.download")}</a>
        </div>
        <LinkField url label=t("ui.calendar.feed_link") />
    }
    .into_any()
}

/// The boundaries of a schedule that has not been saved, or what is wrong with it.
#[component]
pub fn SchedulePreview(schedule: Signal<Schedule>) -> impl IntoView {
    let (call, coming) = (Call::new(), RwSignal::new(None::<Vec<Boundary>>));
    Effect::new(move || {
        let sent = schedule.get();
        call.run(api::preview_schedule(sent.clone()), move |fresh| {
            if sent == schedule.get_untracked() {
                coming.set(Some(fresh));
            }
        });
    });
    let row =
        |Boundary { ends, at }| (ends, t(if ends == Half::Day { "ui.calendar.dusk" } else { "ui.calendar.dawn" }), at);
    let list = move || match coming.get().filter(|_| call.problem.read().is_none()) {
        Some(coming) => moments(coming.into_iter().map(row).collect()),
        None => waiting(call),
    };
    view! { <div class="stack agenda">{list} <ProblemLine call /></div> }
}
