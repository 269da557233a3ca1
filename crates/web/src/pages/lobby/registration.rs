//! The countdown to the start of a quick game, or to a set start.

use alibi_protocol::{Registration, Request};
use leptos::prelude::*;

use super::model::LobbyModel;
use crate::{
    components::{Call, Icon, LocalTime, ProblemLine, countdown},
    text::t,
};

#[component]
pub fn Countdown(model: LobbyModel, controls: bool) -> impl IntoView {
    let registration = Memo::new(move |_| model.lobby.read().registration);
    let call = Call::new();
    let scheduled = Memo::new(move |_| model.lobby.read().settings.setup.schedule.is_some());
    let more_time = move |label: &'static str| {
        let extend = move |_| call.send(model.ask(Request::MoreTime { seconds: None }));
        (controls && model.hosting.get() && !scheduled.get()).then(|| {
            view! {
                <button class="button" aria-busy=move || call.busy() on:click=extend>
                    {t(label)}
                </button>
                <ProblemLine call />
            }
        })
    };
    move || match registration.get() {
        Registration::Open => ().into_any(),
        Registration::Until(deadline) => view! {
            <div class="notice registration">
                <Icon name="hourglass" />
                <p class="grow" role="timer">
                    <span>{t("ui.lobby.starts_in")}</span>
                    <strong class="numerals">{move || countdown(deadline, model.now.get())}</strong>
                    {scheduled.get().then(|| view! { <LocalTime at=deadline /> })}
                </p>
                {more_time("ui.lobby.more_time")}
            </div>
        }
        .into_any(),
        Registration::Lapsed => view! {
            <div class="notice registration lapsed">
                <Icon name="alert" />
                <p class="grow" role="alert">{t("ui.lobby.lapsed")}</p>
                {more_time("ui.lobby.reopen")}
            </div>
        }
        .into_any(),
    }
}
