//! The host's remote in one room. It follows the public clock alone, so it looks the same whatever the host's role.

use alibi_protocol::{ClockControl, Message, Phase, Remote, Request, Stage, limits};
use leptos::prelude::*;

use super::{
    draw::{aria, when},
    effects::on_change,
    model::GameModel,
};
use crate::{
    components::{Call, Icon, ProblemLine},
    text::{say, t},
};

pub fn host_remote(model: GameModel) -> AnyView {
    when(move || model.header.read().you_host && !model.over.get(), move || remote(model))
}

/// It says what a tap does, since a speech ends at once and a vote after a countdown.
fn skip_label(model: GameModel) -> &'static str {
    match model.stage() {
        _ if model.clock.get().phase != Phase::Day => "ui.remote.skip",
        Stage::News => "ui.remote.to_talk",
        Stage::Talk => "ui.remote.to_nominations",
        Stage::Defence(_) => "ui.remote.to_vote",
        Stage::LastWords(_) => "ui.remote.to_dusk",
        Stage::Open | Stage::Runoff | Stage::Verdict(_) => "ui.remote.close_vote",
    }
}

fn remote(model: GameModel) -> AnyView {
    let call = Call::new();
    on_change(move || _ = model.clock.get(), move || call.clear());
    let paused = move || model.clock.get().paused.is_some();
    let steerable = Memo::new(move |_| {
        let clock = model.clock.get();
        clock.phase == Phase::Day && clock.paused.is_none() && !clock.is_reading_time(model.now())
    });
    // No button ever leaves its place, so that a thumb finds it without looking.
    let button = move |class: &'static str, enabled: Signal<bool>, request: fn(GameModel) -> Request, face: AnyView| {
        let press = move |_| _ = enabled.get_untracked().then(|| call.send(model.request(request(model))));
        view! { <button type="button" class=class aria-disabled=move || aria(!enabled.get()) on:click=press>{face}</button> }
            .into_any()
    };
    let pause = view! {
        <Icon name=move || if paused() { "play" } else { "pause" } />
        {move || t(if paused() { "ui.remote.resume" } else { "ui.remote.pause" })}
    };
    let more = say(&Message::new("ui.remote.more").with("seconds", limits::REMOTE_MORE_SECONDS));
    let line = view! { <Icon name="volume-off" /> {t("ui.remote.skip_line")} };
    let skip = view! { <Icon name="step-on" /> {move || t(skip_label(model))} };
    let buttons = vec![
        button("pause", Signal::derive(move || !model.in_maintenance()), pause_or_resume, pause.into_any()),
        button("more", steerable.into(), more_time, view! { <Icon name="timer" /> {more} }.into_any()),
        button("line", true.into(), |_| Request::Remote(Remote::SkipLine), line.into_any()),
        button("next", steerable.into(), skip_part, skip.into_any()),
    ];
    view! {
        <section class="remote" class:paused=paused aria-label=t("ui.remote.title")>
            <ProblemLine call />
            {buttons}
        </section>
    }
    .into_any()
}

fn pause_or_resume(model: GameModel) -> Request {
    let is_paused = model.clock.get_untracked().paused.is_some();
    Request::Steer(if is_paused { ClockControl::Resume } else { ClockControl::Pause })
}

fn more_time(model: GameModel) -> Request {
    Request::Remote(Remote::MoreTime { turn: model.turn(), stage: model.clock.get_untracked().stage })
}

fn skip_part(model: GameModel) -> Request {
    Request::Remote(Remote::Skip { turn: model.turn(), stage: model.clock.get_untracked().stage })
}
