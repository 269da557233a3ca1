//! Where a day in one room stands, and what to do while nobody votes.

use alibi_protocol::{Message, Phase, Seat, Stage};
use leptos::prelude::*;

use super::{
    draw::{keyed, when},
    model::GameModel,
};
use crate::{
    components::{Icon, Mood, countdown},
    text::t,
};

const STEPS: [&str; 6] = [
    "ui.day.step.news",
    "ui.day.step.talk",
    "ui.day.step.nominations",
    "ui.day.step.defence",
    "ui.day.step.vote",
    "ui.day.step.last_words",
];

fn step(stage: Stage) -> usize {
    match stage {
        Stage::News => 0,
        Stage::Talk => 1,
        Stage::Open | Stage::Runoff => 2,
        Stage::Defence(_) => 3,
        Stage::Verdict(_) => 4,
        Stage::LastWords(_) => 5,
    }
}

/// A title, and what this viewer should do. A vote has its ballot instead.
fn words(model: GameModel, stage: Stage) -> Option<(&'static str, &'static str)> {
    let me = model.me.get();
    let (speaks, listens) = (stage.speaker() == me, me.is_none_or(|me| !model.is_alive(me)));
    Some(match stage {
        Stage::News => ("ui.day.news.title", "ui.day.news.line"),
        Stage::Talk if listens => ("ui.day.talk.title", "ui.day.talk.listen"),
        Stage::Talk => ("ui.day.talk.title", "ui.day.talk.line"),
        Stage::Defence(_) if speaks => ("ui.day.defence.your_title", "ui.day.defence.yours"),
        Stage::Defence(_) => ("ui.day.defence.title", "ui.day.defence.line"),
        Stage::LastWords(_) if speaks => ("ui.day.last_words.your_title", "ui.day.last_words.yours"),
        Stage::LastWords(_) => ("ui.day.last_words.title", "ui.day.last_words.line"),
        Stage::Open | Stage::Runoff | Stage::Verdict(_) => return None,
    })
}

pub fn day_part(model: GameModel) -> AnyView {
    let stage = Memo::new(move |_| {
        let clock = model.clock.get();
        (clock.phase == Phase::Day && !clock.is_reading_time(model.now())).then_some(clock.stage)
    });
    let now = move || stage.get().map_or(0, step);
    let steps = move || {
        let item = |(at, &key): (usize, &&'static str)| {
            view! {
                <li class:past=move || { at < now() } aria-current=move || (at == now()).then_some("step")><span>{t(key)}</span></li>
            }
            .into_any()
        };
        view! { <ol class="day-steps" aria-label=t("ui.day.steps")>{STEPS.iter().enumerate().map(item).collect::<Vec<_>>()}</ol> }
            .into_any()
    };
    let speech = Memo::new(move |_| stage.get().filter(|stage| !stage.is_vote()).map(|it| (step(it), it.speaker())));
    view! {
        {when(move || stage.get().is_some(), steps)}
        {keyed(speech, move |(_, speaker)| card(model, speaker))}
    }
    .into_any()
}

fn card(model: GameModel, speaker: Option<Seat>) -> AnyView {
    let stage = untrack(|| model.stage());
    let line = move |key| model.narrator.prose(&Message::new(key).with("name", speaker.as_slice()));
    let picture = match speaker {
        Some(seat) => model.avatar(seat, Signal::stored(Mood::Afraid)),
        None => {
            view! { <span class="medallion"><Icon name=if stage == Stage::News { "sunrise" } else { "chat" } /></span> }
                .into_any()
        }
    };
    view! {
        <section class="day-part">
            {picture}
            <h2>{move || words(model, stage).map(|words| line(words.0))}</h2>
            // The top bar has the same time, for a screen reader.
            <p class="time numerals" aria-hidden="true">{move || countdown(model.clock.get().deadline, model.now())}</p>
            <p class="to-do">{move || words(model, stage).map(|words| line(words.1))}</p>
        </section>
    }
    .into_any()
}
