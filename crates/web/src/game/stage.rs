//! What a day's later stages and the time to aim are, in one public sentence.

use alibi_protocol::{Message, Phase, Stage};
use leptos::prelude::*;

use super::model::GameModel;
use crate::components::Icon;

/// An icon and the sentence. `None` during an ordinary day or night.
pub fn stage_line(model: GameModel) -> Option<(&'static str, Message)> {
    let (icon, key, accused) = match model.stage() {
        _ if model.clock.get().phase == Phase::Aim => ("hourglass", "ui.game.stage.aim", None),
        Stage::Open => return None,
        Stage::Runoff => ("repeat", "ui.game.stage.runoff", None),
        Stage::Defence(seat) if model.me.get() == Some(seat) => ("megaphone", "ui.game.stage.your_defence", None),
        Stage::Defence(seat) => ("megaphone", "ui.game.stage.defence", Some(seat)),
        Stage::Verdict(seat) => ("scale", "ui.game.stage.verdict", Some(seat)),
        Stage::News => ("sunrise", "ui.day.news.line", None),
        Stage::Talk => ("chat", "ui.day.talk.line", None),
        Stage::LastWords(seat) if model.me.get() == Some(seat) => ("megaphone", "ui.day.last_words.yours", None),
        Stage::LastWords(seat) => ("megaphone", "ui.day.last_words.line", Some(seat)),
    };
    Some((icon, Message::new(key).with("name", accused.as_slice())))
}

pub fn stage_notice(model: GameModel) -> AnyView {
    let notice = move || {
        // The dying are asked a question instead, and in one room each part of a day has a heading of its own.
        let has_heading = model.options.one_room && !matches!(model.stage(), Stage::Open | Stage::Runoff);
        let (icon, line) = stage_line(model).filter(|_| !model.dying.get() && !has_heading)?;
        Some(
            view! { <p class="notice stage"><Icon name=icon /> <span>{model.narrator.prose(&line)}</span></p> }
                .into_any(),
        )
    };
    notice.into_any()
}
