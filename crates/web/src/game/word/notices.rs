//! What the open screen says about the word. It says the same to every seat, under every role.

use alibi_protocol::{Entry, Half, Turn, Value};
use leptos::prelude::*;

use super::{WordPurpose, WordState};
use crate::{
    components::Icon,
    game::{
        draw::{keyed, when},
        effects::effect,
        model::GameModel,
    },
    text::t,
};

/// True for a result that names one of the dead, and for a revival, which has no fields.
fn may_change_roles(model: GameModel, entry: &Entry) -> bool {
    let names_the_dead = |value: &Value| match value {
        Value::Seat(_) | Value::Seats(_) => value.seats().into_iter().any(|seat| !model.is_alive(seat)),
        _ => false,
    };
    entry.fields.is_empty() || entry.fields.values().any(names_the_dead)
}

/// What everybody should look behind their word for. It lasts for a day and a night, so that somebody who visits once
/// a day sees it.
#[derive(Clone, Default, PartialEq)]
struct Occasion {
    /// The day whose dawn may have brought something.
    dawn: Option<Turn>,
    news: Option<Entry>,
}

impl Occasion {
    fn now(model: GameModel) -> Self {
        let (now, feed, rulebook) = (model.clock.get().turn, model.feed.read(), model.rulebook());
        let day = if model.half(now) == Half::Day { now } else { Turn(now.0.saturating_sub(1)) };
        let recent = feed.iter().rev().take_while(|entry| rulebook.roles_change && entry.turn.next() >= now);
        Self {
            dawn: (day.0 > 0 && (rulebook.roles_change || may_bring_love(model, day))).then_some(day),
            news: recent.filter(|entry| model.is_public(entry)).find(|entry| may_change_roles(model, entry)).cloned(),
        }
    }

    fn is_new_since(&self, seen: &Self) -> bool {
        (self.dawn.is_some() && self.dawn != seen.dawn) || (self.news.is_some() && self.news != seen.news)
    }
}

/// Lovers are matched in the first night, whose dawn opens one of the first three turns.
fn may_bring_love(model: GameModel, day: Turn) -> bool {
    model.rulebook().has_lovers && day.0 <= 2
}

fn notice(word: WordState, text: &'static str, button: &'static str, purpose: WordPurpose) -> AnyView {
    view! {
        <div class="notice word-notice">
            <Icon name="key" />
            <p class="grow">{t(text)}</p>
            <button type="button" class="button" on:click=move |_| word.begin(purpose, None)>{t(button)}</button>
        </div>
    }
    .into_any()
}

pub fn word_notices(model: GameModel, word: WordState) -> AnyView {
    let needs_word = move || model.hand.read().as_ref().is_some_and(|hand| hand.needs_word);
    let (occasion, seen) = (Memo::new(move |_| Occasion::now(model)), RwSignal::new(Occasion::default()));
    effect(move || _ = model.behind.read().is_some().then(|| seen.set(occasion.get())));
    let reason = Memo::new(move |_| {
        let (occasion, has_word) = (occasion.get(), !needs_word() && model.envelope.get().is_none());
        let love = occasion.dawn.is_some_and(|day| may_bring_love(model, day));
        (has_word && occasion.is_new_since(&seen.read())).then_some(match (model.rulebook().roles_change, love) {
            (true, true) => "ui.word.anything_new",
            (true, false) => "ui.word.roles_change",
            (false, _) => "ui.word.new_love",
        })
    });
    vec![
        when(needs_word, move || notice(word, "ui.word.needed", "ui.word.choose", WordPurpose::Take)),
        keyed(reason, move |reason| notice(word, reason, "ui.word.look", WordPurpose::Open)),
    ]
    .into_any()
}
