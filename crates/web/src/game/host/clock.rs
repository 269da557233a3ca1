//! The host's controls for the clock.

use alibi_protocol::{ClockControl, Message, Phase, Request, Schedule, limits};
use leptos::{html, prelude::*};

use crate::{
    api,
    calendar::{ScheduleEditor, SchedulePreview},
    components::{Call, Dialog, Icon, ProblemLine, duration},
    game::{
        confirm::{Confirmation, ConfirmedAction, Confirmer},
        model::GameModel,
    },
    text::{say, t},
};

pub fn controls(model: GameModel, confirmer: Confirmer) -> AnyView {
    let (call, added) = (Call::new(), NodeRef::<html::Select>::new());
    let scheduled = model.rulebook().scheduled;
    let steer = move |steer| call.run_once(model.request(Request::Steer(steer)), drop);
    let paused = move || model.clock.get().paused.is_some();
    let fixed = move || match model.clock.get().phase {
        _ if model.in_maintenance() => Some("problem.calendar.held"),
        _ if paused() => Some("ui.calendar.host.resume_first"),
        Phase::Night if model.options.one_room => Some("problem.room.night_runs"),
        Phase::Window => Some("refusal.window_runs_in_full"),
        Phase::Aim => Some("refusal.last_aim"),
        _ => None,
    };
    let confirm = move |name: &'static str, warning, steer| {
        let (title, action) = (Message::new(name), ConfirmedAction::Request(Request::Steer(steer)));
        confirmer.ask(Confirmation { yes: title.clone(), title, warnings: vec![warning], action });
    };
    let end = move |_| {
        let notice = duration(if scheduled { limits::NOTICE_MINUTES * 60 } else { limits::NOTICE_SECONDS });
        let warning = match model.me.get_untracked() {
            Some(_) => Message::new("ui.calendar.host.end_with_notice").with("time", notice),
            None => Message::new("ui.calendar.host.end_now"),
        };
        confirm("ui.calendar.host.end", warning, ClockControl::EndPhase { turn: model.turn() });
    };
    let stop =
        move |_| confirm("ui.calendar.host.stop", Message::new("ui.calendar.host.stop_about"), ClockControl::Stop);
    let extend = move |_| {
        let minutes = added.get_untracked().and_then(|added| added.value().parse().ok()).unwrap_or(0);
        steer(ClockControl::Extend { turn: model.turn(), minutes });
    };
    let usual: u32 = if scheduled { 60 } else { 1 };
    let length = |minutes: u32| view! { <option value=minutes.to_string() selected={minutes == usual}>{duration(minutes * 60)}</option> };
    view! {
        <h3 class="eyebrow">{t("ui.calendar.host.clock")}</h3>
        <p class="note" id="clock-note">{move || model.narrator.t(fixed().unwrap_or("ui.calendar.host.announced"))}</p>
        <div class="steering">
            <button type="button" class="button" aria-describedby="clock-note" disabled=move || model.in_maintenance() on:click=move |_| steer(if paused() { ClockControl::Resume } else { ClockControl::Pause })>
                <Icon name=move || if paused() { "play" } else { "pause" } />
                {move || t(if paused() { "ui.calendar.host.resume" } else { "ui.calendar.host.pause" })}
            </button>
            <button type="button" class="button" aria-describedby="clock-note" disabled=move || fixed().is_some() on:click=end>
                {t("ui.calendar.host.end")}
            </button>
            <select node_ref=added aria-label=t("ui.calendar.host.how_long")>{[1, 2, 5, 15, 60, 120, 240, 720, 1440].map(length)}</select>
            <button type="button" class="button" aria-describedby="clock-note" disabled=move || fixed().is_some() on:click=extend>
                {t("ui.calendar.host.extend")}
            </button>
            {scheduled.then(|| reschedule(model))}
            <button type="button" class="button danger" on:click=stop>{t("ui.calendar.host.stop")}</button>
        </div>
        <ProblemLine call />
    }
    .into_any()
}

fn reschedule(model: GameModel) -> AnyView {
    let (call, open, present) = (Call::new(), RwSignal::new(false), StoredValue::new(None::<Schedule>));
    let begin = move |_| {
        call.run_once(api::agenda(model.id()), move |agenda| {
            present.set_value(agenda.schedule);
            open.set(true);
        });
    };
    let form = move || {
        let (call, schedule) = (Call::new(), RwSignal::new(present.get_value()?));
        let save = move |_| {
            let request = Request::Steer(ClockControl::Reschedule(schedule.get_untracked()));
            call.run_once(model.request(request), move |()| open.set(false));
        };
        let running = move || model.clock.get().paused.is_none();
        let note = move || {
            Message::new(if running() { "problem.calendar.pause_first" } else { "ui.calendar.host.reschedule_about" })
        };
        Some(view! {
            <p class="notice" id="reschedule-note"><Icon name="info" /> <span>{move || say(&note())}</span></p>
            <ScheduleEditor schedule=schedule.into() set=move |edited| schedule.set(edited) />
            <SchedulePreview schedule=schedule.into() />
            <ProblemLine call />
            <div class="choices saving">
                <button type="button" class="button primary" aria-describedby="reschedule-note" disabled=running aria-busy=move || call.busy() on:click=save>
                    {t("ui.calendar.host.save")}
                </button>
            </div>
        })
    };
    view! {
        <button type="button" class="button" aria-haspopup="dialog" aria-busy=move || call.busy() on:click=begin>
            {t("ui.calendar.host.reschedule")}
        </button>
        <ProblemLine call />
        <Dialog open title=t("ui.calendar.host.reschedule")>{form()}</Dialog>
    }
    .into_any()
}
