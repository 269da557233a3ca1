//! The balance meter: how often each side wins when bots play this set-up.

use alibi_protocol::{Forecast, RoleCard, limits};
use leptos::prelude::*;

use super::{
    balance::Balance,
    draft::SettingsDraft,
    fold::fold,
    gauge::{Gauge, percent, verdict},
    model::LobbyModel,
    number::HeadCount,
};
use crate::{
    api::forecast,
    components::{BrowserState, Call, Icon, ProblemLine},
    text::{say, t, use_narrator},
};

/// Keeps one request in flight, and then sends the newest set-up.
#[derive(Clone, Copy)]
struct MeterState {
    model: LobbyModel,
    /// The head count that was typed in, if any.
    players: RwSignal<Option<usize>>,
    forecast: RwSignal<Option<Forecast>>,
    call: Call,
    outdated: RwSignal<bool>,
}

impl MeterState {
    fn new(model: LobbyModel) -> Self {
        let (players, forecast, outdated) = (RwSignal::new(None), RwSignal::new(None), RwSignal::new(true));
        let reading = Self { model, players, forecast, call: Call::new(), outdated };
        let question = Memo::new(move |_| {
            let head_count = players.get().ok_or_else(|| model.residents.read().len());
            (model.lobby.read().settings.setup.clone(), head_count)
        });
        Effect::watch(move || question.get(), move |_, _, _| outdated.set(true), false);
        Effect::new(move || {
            if outdated.get() && !reading.call.pending() {
                untrack(|| reading.ask());
            }
        });
        reading
    }

    fn ask(self) {
        self.outdated.set(false);
        let reply = forecast(self.model.header.read().id.clone(), self.players.get());
        self.call.run(reply, move |forecast| self.forecast.set(Some(forecast)));
    }

    fn head_count(self) -> usize {
        let read = || self.forecast.get().map(|forecast| forecast.players);
        self.players
            .get()
            .or_else(read)
            .unwrap_or_else(|| self.model.residents.read().len().max(limits::FEWEST_PLAYERS))
    }
}

#[component]
pub fn Meter(model: LobbyModel, draft: SettingsDraft, roles: Vec<RoleCard>) -> impl IntoView {
    let (reading, browser, narrator) = (MeterState::new(model), BrowserState::get(), use_narrator());
    let players = Signal::derive(move || reading.head_count());
    let failed = move || reading.call.problem.read().is_some();
    // A retry would not fix an invalid set-up.
    let faulty = move || reading.call.problem.read().as_ref().is_some_and(|it| it.message.key.starts_with("fault"));
    let range = limits::FEWEST_PLAYERS..=limits::SEATS;
    let set = move |players: u32| reading.players.set(Some(players as usize));
    let taken = Callback::new(move |players| {
        reading.players.set(Some(players).filter(|&it| it != model.residents.read_untracked().len()))
    });
    let balance =
        move || model.hosting.get().then(|| view! { <Balance model draft players roles=roles.clone() taken /> });
    let summary_line = move || match reading.forecast.get() {
        _ if failed() => t("ui.meter.no_reading"),
        Some(it) => format!("{} · {} {}", say(&verdict(&it)), narrator.t("team.town.name"), say(&percent(&it))),
        None => t("ui.meter.playing"),
    };
    // A small copy of the meter stays visible while the host is far down a list of roles or rules.
    let summary_line = view! {
        {summary_line}
        <span class="meter-echo" aria-hidden="true" hidden=move || !model.hosting.get()><Icon name="scale" /> {summary_line}</span>
    };
    let body = view! {
        <section class="meter" aria-label=t("ui.meter.title")>
            <fieldset disabled=move || browser.before_hydration()>
                <HeadCount label="ui.meter.players" range value=Signal::derive(move || players.get() as u32) set />
            </fieldset>
            <div hidden=failed aria-live="polite" aria-busy=move || (reading.outdated.get() || reading.call.pending()).then_some("true")>
                <Gauge forecast=reading.forecast />
            </div>
            <div class="row" hidden=move || !failed()>
                <div class="grow"><ProblemLine call=reading.call /></div>
                <button class="button quiet" hidden=faulty on:click=move |_| reading.outdated.set(true)>{t("ui.site.retry")}</button>
            </div>
            {balance}
        </section>
    };
    fold("scale", "ui.meter.title", summary_line.into_any(), body.into_any())
}
