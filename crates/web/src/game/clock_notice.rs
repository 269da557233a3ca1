//! Above the actions: that the clock stands still or waits, or else a scheduled city's deadline in the reader's own zone.

use alibi_protocol::{ClockControl, Message, Phase, Request};
use leptos::prelude::*;

use super::model::GameModel;
use crate::{
    components::{Call, Icon, LocalTime, ProblemLine},
    text::{say, t},
};

#[component]
pub fn ClockNotice(model: GameModel) -> impl IntoView {
    let call = Call::new();
    let resume = move |_| call.run_once(model.request(Request::Steer(ClockControl::Resume)), drop);
    let waits = Memo::new(move |_| model.clock.get().is_reading_time(model.now()));
    move || {
        let clock = model.clock.get();
        if clock.paused.is_some() {
            return view! {
                <div class="notice clock-notice">
                    <Icon name="pause" />
                    <p class="grow"><strong>{t("ui.calendar.paused")}</strong> <span class="note">{t("ui.calendar.paused_about")}</span></p>
                    <button type="button" class="button primary" hidden=move || model.in_maintenance() || !model.header.read().you_host on:click=resume>
                        {t("ui.calendar.host.resume")}
                    </button>
                    <ProblemLine call />
                </div>
            }
            .into_any();
        }
        if waits.get() {
            return view! { <p class="notice"><Icon name="hourglass" /> {t("ui.game.reading_time")}</p> }.into_any();
        }
        let key = match clock.phase {
            _ if !model.rulebook().scheduled => return ().into_any(),
            Phase::Day => "ui.calendar.day_ends",
            Phase::Night if model.rulebook().window_seconds.is_some() => "ui.calendar.night_closes",
            Phase::Night | Phase::Window => "ui.calendar.night_ends",
            Phase::Aim | Phase::Over => return ().into_any(),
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
