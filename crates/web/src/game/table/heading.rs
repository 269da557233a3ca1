//! The TV's words: what happened, what to do next, the time, and the subtitles.

use alibi_protocol::{Entry, Half, Message, Phase, SECOND, limits};
use leptos::prelude::*;

use crate::{
    components::countdown,
    game::{
        model::GameModel,
        scene::{beat::Part, news, picture::headline_text},
        voice::{Show, script::Step},
    },
};

/// Longer headlines than this are set smaller.
pub const LONG_HEADLINE: usize = 36;

/// The question before the room, or else the latest news.
fn headline(model: GameModel, step: Step) -> String {
    let tells_news = match step {
        Step::Over => return model.narrator.verdict(model.ending.get().and_then(|ending| ending.winner)),
        Step::Night | Step::Picks | Step::Aim | Step::News | Step::Talk => true,
        Step::Vote => model.ballots.read().is_empty(),
        _ => false,
    };
    let latest = model.latest();
    let view = model.live.view.read();
    let told = view.game.as_ref().filter(|_| tells_news).and_then(|game| {
        // A day is about the night's dead, and a night about the last card that was shown.
        let is_day = model.half(game.clock.turn) == Half::Day && step != Step::Aim;
        Some(news::headline(game, if is_day { latest.first() } else { latest.last() }?))
    });
    headline_text(model.narrator, &told.unwrap_or_else(|| step.title()))
}

fn turn(model: GameModel) -> String {
    let turn = model.ending.get().map_or(model.clock.get().turn, |ending| ending.last_turn);
    let key = if model.half(turn) == Half::Day { "ui.game.day" } else { "ui.game.night" };
    model.narrator.say(&Message::new(key).with("number", turn.number()))
}

pub fn heading(model: GameModel, step: Memo<Step>) -> AnyView {
    let headline = Memo::new(move |_| headline(model, step.get()));
    let until = move || {
        let clock = model.clock.get();
        (clock.phase != Phase::Over)
            .then(|| if clock.is_reading_time(model.now()) { clock.began } else { clock.deadline })
    };
    let time = Memo::new(move |_| until().map(|until| countdown(until, model.now())));
    let is_late =
        move || until().is_some_and(|until| until - model.now() <= i64::from(limits::WARNING_SECONDS) * SECOND);
    view! {
        <header class="tv-head">
            <h1><bdi>{move || model.header.read().name.clone()}</bdi></h1>
            <h2 class="tv-headline" class:long={move || headline.read().chars().count() > LONG_HEADLINE}>{headline}</h2>
            <p class="tv-next">
                <b>{move || turn(model)}</b>
                " · "
                {move || model.narrator.say(&step.get().instruction())}
            </p>
            <p class="tv-time" class:late=is_late role="timer">{time}</p>
        </header>
    }
    .into_any()
}

/// A slide of the lesson is its own subtitle.
pub fn subtitle(show: Show) -> AnyView {
    let is_slide = move || show.queue.playing.read().as_ref().is_some_and(|beat| beat.part == Part::Lesson);
    view! { <p class="tv-subtitle" class:sr-only=is_slide>{move || show.subtitle()}</p> }.into_any()
}

/// All the news, the latest first. A wide screen keeps it for screen readers.
pub fn history(model: GameModel) -> AnyView {
    let row = move |entry: &Entry| {
        view! { <li><b>{model.turn_name(model.told_in(entry))}</b> " " {model.narrator.entry(entry)}</li> }
    };
    view! {
        <section class="tv-history tv-aside" aria-labelledby="history-title" hidden=move || model.feed.read().is_empty()>
            <h2 id="history-title">{move || model.narrator.t("ui.feed.city")}</h2>
            <ol>{move || model.feed.read().iter().rev().map(row).collect_view()}</ol>
        </section>
    }
    .into_any()
}
