//! Live or on a schedule: how long days and nights last, and when the game starts.

use alibi_protocol::{ClockControl, Deal, Message, Registration, Request, Schedule, Setup, Unit, limits};
use leptos::{html, prelude::*};

use super::{
    controls::{Segments, Setting},
    draft::SettingsDraft,
    fold::fold,
    model::LobbyModel,
    number::NumberField,
};
use crate::{
    calendar::{AgendaView, ScheduleEditor, moment_of, summary, usual_schedule, wall_time},
    components::{BrowserState, Call, ProblemLine, duration, own_zone},
    text::{say, t},
};

/// The pace in one line.
pub fn pace(model: LobbyModel) -> String {
    let setup = &model.lobby.read().settings.setup;
    let (day, night) = (duration(setup.day_seconds), duration(setup.night_seconds));
    let live = || say(&Message::new("ui.lobby.pace").with("day", day).with("night", night));
    setup.schedule.as_ref().map_or_else(live, summary)
}

pub fn pace_fold(model: LobbyModel, draft: SettingsDraft) -> AnyView {
    let browser = BrowserState::get();
    let scheduled = Memo::new(move |_| draft.setup(|setup| setup.schedule.is_some()));
    // Remembered, so that switching the pace and back keeps the calendar that was typed.
    let shelved = StoredValue::new(None::<Schedule>);
    let choose = move |place: usize| {
        draft.edit(|settings| {
            let setup = &mut settings.setup;
            match place {
                0 => shelved.set_value(setup.schedule.take()),
                _ => setup.schedule = Some(shelved.get_value().unwrap_or_else(usual_schedule)),
            }
            settings.one_room &= setup.schedule.is_none();
            // A named set-up has it only when live.
            if matches!(setup.deal, Deal::Named(_)) {
                setup.options.stalemate = setup.schedule.is_none();
            }
        });
    };
    let about = move || t(if scheduled.get() { "ui.calendar.scheduled_about" } else { "ui.calendar.live_about" });
    let controls = move || match scheduled.get() {
        true if model.hosting.get() => untrack(|| editor(model, draft)),
        true => ().into_any(),
        false => view! {
            {phase(draft, |setup| &mut setup.day_seconds, "option.day.name", "option.day.about")}
            {phase(draft, |setup| &mut setup.night_seconds, "option.night.name", "option.night.about")}
        }
        .into_any(),
    };
    let saved = Memo::new(move |_| model.lobby.read().settings.setup.schedule.is_some());
    let agenda = move || {
        let id = model.header.read_untracked().id.clone();
        saved.get().then(|| view! { <AgendaView id changes=move || model.lobby.track() /> })
    };
    let body = view! {
        <fieldset class:read-only=move || !model.hosting.get() disabled=move || browser.before_hydration() || !model.hosting.get()>
            <Segments
                name="ui.calendar.pace"
                about
                answers=vec!["ui.calendar.live", "ui.calendar.scheduled"]
                chosen=Signal::derive(move || usize::from(scheduled.get()))
                choose
            />
            {controls}
        </fieldset>
        {agenda}
    };
    fold("calendar", "ui.calendar.title", (move || pace(model)).into_any(), body.into_any())
}

fn phase(draft: SettingsDraft, field: fn(&mut Setup) -> &mut u32, name: &'static str, about: &'static str) -> AnyView {
    let value = Signal::derive(move || *field(&mut draft.setup(Setup::clone)));
    let set = move |seconds| draft.edit(|settings| *field(&mut settings.setup) = seconds);
    view! {
        <Setting name about>
            <NumberField label=t(name) unit=Unit::Seconds range=limits::PHASE_SECONDS value set draft />
        </Setting>
    }
    .into_any()
}

fn editor(model: LobbyModel, draft: SettingsDraft) -> AnyView {
    // Keeps the last value while the editor is being removed.
    let schedule = Memo::new(move |last: Option<&Schedule>| {
        draft.setup(|setup| setup.schedule.clone()).or_else(|| last.cloned()).unwrap_or_else(usual_schedule)
    });
    let set = move |schedule| draft.edit(|settings| settings.setup.schedule = Some(schedule));
    view! { <ScheduleEditor schedule=schedule.into() set /> <div class="schedule-editor">{start(model)}</div> }
        .into_any()
}

fn start(model: LobbyModel) -> AnyView {
    let (call, input) = (Call::new(), NodeRef::<html::Input>::new());
    let start = Memo::new(move |_| match model.lobby.read().registration {
        Registration::Until(start) => Some(start),
        Registration::Open | Registration::Lapsed => None,
    });
    Effect::new(move || _ = input.get().map(|input| input.set_value(&start.get().map(wall_time).unwrap_or_default())));
    let ask = move |start| call.run_once(model.ask(Request::Steer(ClockControl::StartAt(start))), drop);
    // An empty box reads as 1970, which the server refuses with its reason.
    let set = move |_| ask(input.get_untracked().map(|input| moment_of(&input.value()).unwrap_or_default()));
    let browser = BrowserState::get();
    let zone = move || {
        (!browser.before_hydration()).then(|| say(&Message::new("ui.calendar.own_zone").with("zone", own_zone())))
    };
    view! {
        <div class="field">
            <label for="start">{t("ui.calendar.start")}</label>
            <p class="note" id="start-about">{t("ui.calendar.start_about")} " " {zone}</p>
            <input id="start" type="datetime-local" node_ref=input aria-describedby="start-about" />
            <div class="row">
                <button type="button" class="button" aria-busy=move || call.busy() on:click=set>{t("ui.calendar.set_start")}</button>
                <button type="button" class="button quiet" hidden=move || start.get().is_none() on:click=move |_| ask(None)>
                    {t("ui.calendar.clear_start")}
                </button>
            </div>
            <ProblemLine call />
        </div>
    }
    .into_any()
}
