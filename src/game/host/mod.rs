//! The host's tools in a running game, and what everybody sees of the calendar.

mod clock;
mod people;

use alibi_view::{Absence, Message, Phase, Request, Steer};
use leptos::{html, prelude::*};

use super::{
    confirm::{Asker, Question, Step},
    scene::{Scene, when},
};
use crate::{
    api,
    components::{Call, Icon, LocalTime, ProblemLine},
    pages::{AgendaView, Bundled, HostControls, Lobby, summary},
    text::{say, t},
};

/// What stands in a fold. It has much in common with the lobby, and comes in its bundle when the fold is first opened.
#[derive(Clone, Copy)]
pub enum Folded {
    Tools(Scene, Asker, RwSignal<bool>),
    Calendar(Scene),
}

impl Folded {
    pub fn draw(self) -> AnyView {
        match self {
            Self::Tools(scene, asker, open) => view! {
                {when(move || !scene.over.get(), move || clock::controls(scene, asker))}
                {people::list(scene, asker, open)}
                <HostControls />
            }
            .into_any(),
            Self::Calendar(scene) => {
                let agenda = RwSignal::new(None::<alibi_view::Agenda>);
                view! {
                    <p>{move || Some(summary(agenda.read().as_ref()?.schedule.as_ref()?))}</p>
                    <AgendaView id=scene.id() agenda changes=move || scene.clock.track() />
                }
                .into_any()
            }
        }
    }

    fn fold(self, icon: &'static str, title: &str, open: RwSignal<bool>) -> AnyView {
        let node = NodeRef::<html::Details>::new();
        let notice = move || open.set(node.get_untracked().is_some_and(|fold| fold.has_attribute("open")));
        // It may have been opened before hydration.
        Effect::new(move || _ = node.get().map(|_| notice()));
        let opened = Memo::new(move |before: Option<&bool>| before == Some(&true) || open.get());
        view! {
            <details class="rule-fold" node_ref=node on:toggle=move |_| notice()>
                <summary><Icon name=icon /> <span class="grow">{t(title)}</span> <Icon name="chevron-down" /></summary>
                <div class="stack">{when(move || opened.get(), move || Lobby::Folded(self).show_within())}</div>
            </details>
        }
        .into_any()
    }
}

pub fn host_fold(scene: Scene, asker: Asker) -> AnyView {
    let open = RwSignal::new(false);
    Folded::Tools(scene, asker, open).fold("crown", "ui.game.host.title", open)
}

pub fn calendar_fold(scene: Scene) -> AnyView {
    Folded::Calendar(scene).fold("calendar", "ui.calendar.title", RwSignal::new(false))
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
