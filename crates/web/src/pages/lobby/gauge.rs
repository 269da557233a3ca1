//! A forecast, drawn as a gauge with its verdict.

use alibi_protocol::{Forecast, Message, RoleId, Winner};
use leptos::prelude::*;

use crate::{
    components::Icon,
    text::{say, t, use_narrator},
};

/// With no forecast yet it keeps its size, so that the page does not jump.
#[component]
pub fn Gauge(#[prop(into)] forecast: Signal<Option<Forecast>>) -> impl IntoView {
    let narrator = use_narrator();
    let team = move |key: &'static str| move || narrator.t(key);
    let line =
        move |tell: fn(&Forecast) -> Message| move || forecast.get().map(|forecast| narrator.say(&tell(&forecast)));
    let place = move || {
        let Forecast { town, interval: (low, high), .. } = forecast.get()?;
        Some(format!("--at:{town}%;--low:{low}%;--high:{high}%"))
    };
    let enemies = move || match forecast.get().is_some_and(|forecast| forecast.has_third_side()) {
        true => t("ui.meter.enemies"),
        false => narrator.t("team.mafia.name"),
    };
    let source = move || match forecast.get() {
        Some(forecast) => say(&Message::new("ui.meter.source").with("count", forecast.games)),
        None => t("ui.meter.playing"),
    };
    let share = move |(winner, percent): (Winner, u32)| {
        let key = format!("team.{winner}.name");
        let name = match RoleId::parse(winner.as_str()).filter(|_| !narrator.has(&key)) {
            Some(role) => narrator.role(role),
            None => narrator.t(&key),
        };
        view! {
            <li>
                <bdi>{name}</bdi>
                <span class="share-bar" aria-hidden="true" style=format!("--share:{percent}%")></span>
                <span class="numerals">{say(&Message::new("ui.meter.percent").with("percent", percent))}</span>
            </li>
        }
    };
    let shares = move || forecast.get().map(|forecast| forecast.shares.into_iter().map(share).collect_view());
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
            <ul class="gauge-shares" aria-label=t("ui.meter.shares")>{shares}</ul>
            <p class="gauge-fact"><Icon name="sun" /> <span>{line(length)}</span></p>
            <p class="gauge-fact note"><Icon name="bot" /> <span>{source}</span></p>
        </div>
    }
}

pub fn percent(forecast: &Forecast) -> Message {
    Message::new("ui.meter.percent").with("percent", forecast.town)
}

pub fn verdict(&Forecast { town, interval: (low, high), .. }: &Forecast) -> Message {
    Message::new(match town.abs_diff(50) {
        _ if low < 40 && high > 60 => "ui.meter.unsure",
        0..=7 => "ui.meter.even",
        8..=20 => "ui.meter.leaning",
        _ => "ui.meter.lopsided",
    })
}

pub fn length(&Forecast { days, usual_days: (least, most), .. }: &Forecast) -> Message {
    let message = Message::new(if least == most { "ui.meter.length" } else { "ui.meter.lengths" });
    message.with("count", days).with("least", least).with("most", most)
}
