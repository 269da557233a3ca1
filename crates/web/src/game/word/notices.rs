//! What the open screen says about the word. It says the same to every seat, under every role.

use alibi_protocol::{Entry, Value};
use leptos::prelude::*;

use super::{WordPurpose, WordState};
use crate::{
    components::Icon,
    game::{draw::when, effects::effect, model::GameModel},
    text::t,
};

/// True for a death, which names somebody, and for a revival, which has no fields.
fn may_change_roles(entry: &Entry) -> bool {
    let names_somebody = |value: &Value| match value {
        Value::Seat(seat) => seat.is_some(),
        Value::Seats(seats) => !seats.is_empty(),
        _ => false,
    };
    entry.fields.is_empty() || entry.fields.values().any(names_somebody)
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
    // It lasts for a day and a night, so that somebody who visits once a day sees it.
    let news = Memo::new(move |_| {
        let (now, feed) = (model.clock.get().turn, model.feed.read());
        let recent = feed.iter().rev().take_while(|entry| entry.turn.next() >= now);
        recent.filter(|entry| model.is_public(entry)).find(|entry| may_change_roles(entry)).cloned()
    });
    let looked_after = RwSignal::new(None);
    effect(move || _ = model.behind.read().is_some().then(|| looked_after.set(news.get())));
    let should_look = move || {
        let has_word = !needs_word() && model.envelope.get().is_none();
        model.rulebook().roles_change && has_word && news.read().is_some() && news.get() != looked_after.get()
    };
    vec![
        when(needs_word, move || notice(word, "ui.word.needed", "ui.word.choose", WordPurpose::Take)),
        when(should_look, move || notice(word, "ui.word.roles_change", "ui.word.look", WordPurpose::Open)),
    ]
    .into_any()
}
