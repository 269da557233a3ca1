//! What the open screen says about the word. It says the same to every seat, under every role.

use alibi_protocol::{Entry, Value};
use leptos::prelude::*;

use super::{Purpose, Word};
use crate::{
    components::Icon,
    game::{draw::when, effects::effect, scene::Scene},
    text::t,
};

/// News of a death names somebody. That of a revival has nothing to name, and so has no fields.
fn may_change_roles(entry: &Entry) -> bool {
    let names_somebody = |value: &Value| match value {
        Value::Seat(seat) => seat.is_some(),
        Value::Seats(seats) => !seats.is_empty(),
        _ => false,
    };
    entry.fields.is_empty() || entry.fields.values().any(names_somebody)
}

fn notice(word: Word, text: &'static str, button: &'static str, purpose: Purpose) -> AnyView {
    view! {
        <div class="notice word-notice">
            <Icon name="key" />
            <p class="grow">{t(text)}</p>
            <button type="button" class="button" on:click=move |_| word.begin(purpose, None)>{t(button)}</button>
        </div>
    }
    .into_any()
}

pub fn word_notices(scene: Scene, word: Word) -> AnyView {
    let needs_word = move || scene.hand.read().as_ref().is_some_and(|hand| hand.needs_word);
    // It lasts for a day and a night, so that somebody who visits once a day sees it.
    let news = Memo::new(move |_| {
        let (now, feed) = (scene.clock.get().turn, scene.feed.read());
        let recent = feed.iter().rev().take_while(|entry| entry.turn.next() >= now);
        recent.filter(|entry| scene.is_public(entry)).find(|entry| may_change_roles(entry)).cloned()
    });
    let looked_after = RwSignal::new(None);
    effect(move || _ = scene.behind.read().is_some().then(|| looked_after.set(news.get())));
    let should_look = move || {
        let has_word = !needs_word() && scene.envelope.get().is_none();
        scene.rulebook().roles_change && has_word && news.read().is_some() && news.get() != looked_after.get()
    };
    vec![
        when(needs_word, move || notice(word, "ui.word.needed", "ui.word.choose", Purpose::Take)),
        when(should_look, move || notice(word, "ui.word.roles_change", "ui.word.look", Purpose::Open)),
    ]
    .into_any()
}
