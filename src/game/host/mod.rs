//! The host's tools in a running game, and what everybody sees of the calendar.

mod clock;
mod people;

use alibi_view::{Absence, Message, Phase, Request, Steer};
use leptos::prelude::*;

use super::{
    confirm::{Asker, Question, Step},
    rules::fold,
    scene::{Scene, when},
};
use crate::{
    api,
    components::{Call, Icon, LocalTime, ProblemLine},
    pages::{AgendaView, HostControls, summary},
    text::{say, t},
};

pub fn host_fold(scene: Scene, asker: Asker) -> AnyView {
    let open = RwSignal::new(false);
    let toggle = move |event: web_sys::Event| open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="rule-fold" on:toggle=toggle>
            <summary><Icon name="crown" /> <span class="grow">{t("ui.game.host.title")}</span> <Icon name="chevron-down" /></summary>
            <div class="stack">
                {when(move || !scene.over.get(), move || clock::controls(scene, asker))}
                {people::list(scene, asker, open)}
                <HostControls />
            </div>
        </details>
    }
    .into_any()
}

pub fn calendar_fold(scene: Scene) -> AnyView {
    let agenda = RwSignal::new(None::<alibi_view::Agenda>);
    let body = view! {
        <p>{move || Some(summary(agenda.read().as_ref()?.schedule.as_ref()?))}</p>
        <AgendaView id=scene.id() agenda changes=move || scene.clock.track() />
    };
    fold("calendar", "ui.calendar.title", body.into_any())
}

/// Above the actions: that the clock stands still, or else a scheduled city's deadline in the reader's own zone.
#[component]
pub fn ClockNotice(scene: Scene) -> impl IntoView {
    let call = Call::new();
    let resume = move |_| call.run_once(api::request(scene.id(), Request::Steer(Steer::Resume)), drop);
    move || {
        let clock = scene.clock.get();
        if clock.paused.is_some() {
            return view! {
                <div class="notice clock-notice" role="status">
                    <Icon name="pause" />
                    <p class="grow"><strong>{t("ui.calendar.paused")}</strong> <span class="note">{t("ui.calendar.paused_about")}</span></p>
                    <button type="button" class="button primary" hidden=move || !scene.header.read().you_host on:click=resume>
                        {t("ui.calendar.host.resume")}
                    </button>
                    <ProblemLine call />
                </div>
            }
            .into_any();
        }
        let key = match clock.phase {
            _ if !scene.rulebook().scheduled => return ().into_any(),
            Phase::Day => "ui.calendar.day_ends",
            Phase::Night if scene.rulebook().window_seconds.is_some() => "ui.calendar.night_closes",
            Phase::Night | Phase::Window => "ui.calendar.night_ends",
            Phase::Over => return ().into_any(),
        };
        view! {
            <p class="note deadline">
                <Icon name="calendar" /> <span>{say(&Message::new(key).with("number", clock.turn.number()))}</span>
                <LocalTime at=clock.deadline />
            </p>
        }
        .into_any()
    }
}

/// Asking for a substitute, and taking that back.
pub fn way_out(scene: Scene, asker: Asker) -> AnyView {
    let asked = move || scene.me.get().is_some_and(|me| scene.residents.read()[me.index()].wants_out);
    let label = move || if asked() { "ui.absence.stay" } else { "ui.absence.ask" };
    let ask = move |_| {
        asker.ask(Question {
            title: Message::new(label()),
            warnings: vec![Message::new(if asked() { "ui.absence.stay_about" } else { "ui.absence.ask_about" })],
            yes: Message::new(label()),
            step: Step::Request(Request::Absence(Absence::Ask(!asked()))),
        });
    };
    view! { <button type="button" class="button resign" on:click=ask><Icon name="users" /> {move || t(label())}</button> }.into_any()
}
