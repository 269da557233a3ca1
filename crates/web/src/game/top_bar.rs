//! The phase and its deadline, always in sight.

use alibi_protocol::{Message, Phase, Stage, limits};
use leptos::prelude::*;

use super::{
    device::{Alerts, Chime},
    draw::aria,
    effects::on_change,
    model::GameModel,
};
use crate::{
    components::{Icon, Logo, countdown},
    text::{say, t},
};

/// What to say in the last seconds of a phase.
fn warning(model: GameModel) -> Option<&'static str> {
    let clock = model.clock.get();
    let near = clock.deadline - model.now() <= i64::from(limits::WARNING_SECONDS) * 1000;
    match clock.phase {
        _ if clock.paused.is_some() => None,
        Phase::Day if near && matches!(clock.stage, Stage::Defence(_)) => Some("ui.game.warning.defence"),
        Phase::Day if near && clock.stage == Stage::Talk => Some("ui.day.talk.warning"),
        Phase::Day if !clock.stage.is_vote() => None,
        Phase::Day if near && model.options.one_room => Some("ui.game.warning.vote"),
        Phase::Day if near && model.leads_to_trial() => Some("ui.game.warning.vote"),
        Phase::Day if near => Some("ui.game.warning.dusk"),
        Phase::Night if near && model.rulebook().window_seconds.is_some() => Some("ui.game.warning.window"),
        Phase::Night if near => Some("ui.game.warning.dawn"),
        Phase::Window => Some("ui.game.warning.in_window"),
        _ => None,
    }
}

fn time_left(model: GameModel) -> Option<String> {
    let clock = model.clock.get();
    let waits = clock.is_reading_time(model.now());
    let key = match clock.phase {
        _ if clock.paused.is_some() => "ui.calendar.paused",
        _ if waits => "ui.game.begins_in",
        Phase::Day => match clock.stage {
            Stage::Open if model.leads_to_trial() => "ui.game.stage.vote_left",
            Stage::Open => "ui.game.dusk_in",
            Stage::Runoff => "ui.game.stage.runoff_left",
            Stage::Defence(_) => "ui.game.stage.defence_left",
            Stage::Verdict(_) => "ui.game.stage.verdict_left",
            Stage::News => "ui.day.news.left",
            Stage::Talk => "ui.day.talk.left",
            Stage::LastWords(_) => "ui.day.last_words.left",
        },
        Phase::Night if model.rulebook().window_seconds.is_some() => "ui.game.ends_in",
        Phase::Night | Phase::Window => "ui.game.dawn_in",
        Phase::Aim => "ui.game.stage.aim_left",
        Phase::Over => return None,
    };
    Some(say(&Message::new(key).with("time", countdown(if waits { clock.began } else { clock.deadline }, model.now()))))
}

/// In thousandths.
fn progress(model: GameModel) -> i64 {
    let clock = model.clock.get();
    if clock.phase == Phase::Over {
        return 1000;
    }
    ((model.now() - clock.began) * 1000 / (clock.deadline - clock.began).max(1)).clamp(0, 1000)
}

#[component]
pub fn TopBar(model: GameModel, alerts: Alerts, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let warning = Memo::new(move |_| warning(model));
    let time_left = Memo::new(move |_| time_left(model));
    let progress = Memo::new(move |_| progress(model));
    on_change(move || _ = warning.get(), move || _ = warning.get_untracked().map(|_| alerts.signal(Chime::Warning)));
    let icon = move || if model.over.get() { "trophy" } else { model.turn_icon(model.clock.get().turn) };
    let loud = move || alerts.sound.is(true);
    view! {
        <header class="top-bar" class:urgent=move || warning.get().is_some() || model.clock.get().phase == Phase::Aim>
            <div class="top-bar-row">
                <Logo />
                <span class="city-name muted">{move || model.header.read().name.clone()}</span>
                <p class="phase">
                    <Icon name=icon />
                    <strong>{move || model.phase_name()}</strong>
                    <span class="numerals" role="timer">{time_left}</span>
                </p>
                <button
                    type="button"
                    class="button icon-only sound"
                    aria-label=t("ui.game.sound")
                    title=t("ui.game.sound")
                    aria-pressed=move || aria(loud())
                    on:click=move |_| alerts.set_sound(!loud())
                >
                    <Icon name=move || if loud() { "volume" } else { "volume-off" } />
                </button>
                {children.map(|children| children())}
            </div>
            <div class="progress" style=move || format!("--done:{}", progress.get())></div>
            <p class="warning" role="status">{move || warning.get().map(t)}</p>
        </header>
    }
}
