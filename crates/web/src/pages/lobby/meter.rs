//! The balance meter: how often the town wins when bots play this set-up.

use alibi_protocol::{Forecast, Message, RoleCard, limits};
use leptos::prelude::*;

use super::{balance::Balance, draft::Draft, fold::fold, number::HeadCount, room::Room};
use crate::{
    api::forecast,
    components::{Call, Icon, ProblemLine},
    pages::parts::Browser,
    text::{say, t, use_narrator},
};

/// One question at a time, and then the newest.
#[derive(Clone, Copy)]
struct Reading {
    room: Room,
    /// The head count that was typed in, if any.
    players: RwSignal<Option<usize>>,
    forecast: RwSignal<Option<Forecast>>,
    call: Call,
    outdated: RwSignal<bool>,
}

impl Reading {
    fn new(room: Room) -> Self {
        let (players, forecast, outdated) = (RwSignal::new(None), RwSignal::new(None), RwSignal::new(true));
        let reading = Self { room, players, forecast, call: Call::new(), outdated };
        let question = Memo::new(move |_| {
            let head_count = players.get().ok_or_else(|| room.residents.read().len());
            (room.lobby.read().settings.setup.clone(), head_count)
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
        let reply = forecast(self.room.header.read().id.clone(), self.players.get());
        self.call.run(reply, move |forecast| self.forecast.set(Some(forecast)));
    }

    fn head_count(self) -> usize {
        let read = || self.forecast.get().map(|forecast| forecast.players);
        self.players.get().or_else(read).unwrap_or_else(|| self.room.residents.read().len().max(limits::FEWEST_PLAYERS))
    }
}

#[component]
pub fn Meter(room: Room, draft: Draft, roles: Vec<RoleCard>) -> impl IntoView {
    let (reading, browser, narrator) = (Reading::new(room), Browser::get(), use_narrator());
    let players = Signal::derive(move || reading.head_count());
    let failed = move || reading.call.problem.read().is_some();
    // Asking again mends no set-up.
    let faulty = move || reading.call.problem.read().as_ref().is_some_and(|it| it.message.key.starts_with("fault"));
    let range = limits::FEWEST_PLAYERS..=limits::SEATS;
    let set = move |players: u32| reading.players.set(Some(players as usize));
    let taken = Callback::new(move |players| {
        reading.players.set(Some(players).filter(|&it| it != room.residents.read_untracked().len()))
    });
    let balance =
        move || room.hosting.get().then(|| view! { <Balance room draft players roles=roles.clone() taken /> });
    let glance = move || match reading.forecast.get() {
        _ if failed() => t("ui.meter.no_reading"),
        Some(it) => format!("{} · {} {}", say(&verdict(it)), narrator.t("team.town.name"), say(&percent(it))),
        None => t("ui.meter.playing"),
    };
    // The echo stays in sight while the host is far down a list of roles or rules.
    let glance = view! {
        {glance}
        <span class="meter-echo" aria-hidden="true" hidden=move || !room.hosting.get()><Icon name="scale" /> {glance}</span>
    };
    let body = view! {
        <section class="meter" aria-label=t("ui.meter.title")>
            <fieldset disabled=move || browser.asleep()>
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
    fold("scale", "ui.meter.title", glance.into_any(), body.into_any())
}

/// With no forecast yet it keeps its size, so that the page does not jump.
#[component]
pub fn Gauge(#[prop(into)] forecast: Signal<Option<Forecast>>) -> impl IntoView {
    let narrator = use_narrator();
    let team = move |key: &'static str| move || narrator.t(key);
    let line =
        move |tell: fn(Forecast) -> Message| move || forecast.get().map(|forecast| narrator.say(&tell(forecast)));
    let place = move || {
        let Forecast { town, interval: (low, high), .. } = forecast.get()?;
        Some(format!("--at:{town}%;--low:{low}%;--high:{high}%"))
    };
    let enemies = move || match forecast.get().is_some_and(|forecast| forecast.has_third_side) {
        true => t("ui.meter.enemies"),
        false => narrator.t("team.mafia.name"),
    };
    let source = move || match forecast.get() {
        Some(forecast) => say(&Message::new("ui.meter.source").with("count", forecast.games)),
        None => t("ui.meter.playing"),
    };
    view! {
        <div class="gauge" class:unmeasured=move || forecast.read().is_none() style=move || place().unwrap_or_default()>
            <p class="gauge-head">
                <strong>{line(percent)}</strong>
                <span class="grow">
                    {team("team.town.wins")}
                    <span class="note">{line(|it| Message::new("ui.meter.interval").with("low", it.interval.0).with("high", it.interval.1))}</span>
                </span>
            </p>
            <div class="gauge-track" aria-hidden="true"><span></span><i></i></div>
            <p class="gauge-axis note">
                <span aria-hidden="true">{enemies}</span>
                <span class="chip accent">{line(verdict)}</span>
                <span aria-hidden="true">{team("team.town.name")}</span>
            </p>
            <p class="gauge-fact"><Icon name="sun" /> <span>{line(length)}</span></p>
            <p class="gauge-fact note"><Icon name="bot" /> <span>{source}</span></p>
        </div>
    }
}

fn percent(forecast: Forecast) -> Message {
    Message::new("ui.meter.percent").with("percent", forecast.town)
}

fn verdict(Forecast { town, interval: (low, high), .. }: Forecast) -> Message {
    Message::new(match town.abs_diff(50) {
        _ if low < 40 && high > 60 => "ui.meter.unsure",
        0..=7 => "ui.meter.even",
        8..=20 => "ui.meter.leaning",
        _ => "ui.meter.lopsided",
    })
}

fn length(Forecast { days, usual_days: (least, most), .. }: Forecast) -> Message {
    let message = Message::new(if least == most { "ui.meter.length" } else { "ui.meter.lengths" });
    message.with("count", days).with("least", least).with("most", most)
}
