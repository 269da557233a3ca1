//! The game's ARIA live region. A screen reader may be overheard, so it announces public facts only.

use std::{cell::Cell, time::Duration};

use alibi_protocol::{GameView, Message, whats_new};
use leptos::prelude::*;

use super::{draw::when, effects::effect, model::GameModel, stage::stage_line};
use crate::{components::each, text::t};

/// An announcement is removed after this long. If it stayed, it would show that a result was forged later.
const LINGER: Duration = Duration::from_secs(5);

/// Whether the chat's narrator only repeats the live region with this line.
pub fn is_announced(line: &Message) -> bool {
    let announced = ["day_opens", "day_mourns", "night_opens", "news", "aim_opens", "verdict_opens"];
    line.key.strip_prefix("notice.").is_some_and(|name| announced.contains(&name))
}

/// What there is to say of a change. That excludes the player's own forgery.
fn words_for(model: GameModel, before: &GameView, after: &GameView) -> Vec<String> {
    let (new, mut words) = (whats_new(before, after), Vec::new());
    if new.turn {
        words.push(model.phase_name());
    }
    for entry in new.results.into_iter().filter(|entry| model.is_public(entry)) {
        let text = model.narrator.entry_text(entry);
        if new.turn || text != model.forged.get_value() {
            words.push(text);
        }
    }
    if let Some((_, line)) = stage_line(model).filter(|_| new.stage) {
        words.push(model.narrator.say(&line));
    }
    words
}

/// Announces what happens from now on. Each announcement is its own paragraph, so that earlier ones are not read again.
pub fn live_region(model: GameModel) -> AnyView {
    let (announcements, count) = (RwSignal::new(Vec::<(usize, String)>::new()), StoredValue::new(0_usize));
    let announce = move |words: String| {
        let number = count.get_value();
        count.set_value(number + 1);
        announcements.write().push((number, words));
        set_timeout(
            move || _ = announcements.try_update(|announcements| announcements.retain(|line| line.0 != number)),
            LINGER,
        );
    };
    let seen = Cell::new(None);
    effect(move || {
        let now = model.live.view.read().game.clone();
        if let (Some(before), Some(now)) = (seen.take(), &now) {
            words_for(model, &before, now).into_iter().for_each(announce);
        }
        seen.set(now);
    });
    let paragraph = |(_, words): (usize, String)| view! { <p>{words}</p> };
    let paused = move || model.clock.get().paused.is_some();
    view! {
        <div class="sr-only" aria-live="polite">
            {each(move || announcements.get(), |line| line.0, paragraph)}
            {when(paused, || view! { <p>{t("ui.calendar.paused")}</p> }.into_any())}
        </div>
    }
    .into_any()
}
