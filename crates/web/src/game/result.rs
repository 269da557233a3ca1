//! One result, as the feed, the forgery editor and the ending show it.

use alibi_protocol::{Entry, Moment};
use leptos::prelude::*;

use super::model::GameModel;
use crate::{components::Icon, text::t};

fn origin(model: GameModel, entry: &Entry) -> Option<&'static str> {
    let rulebook = model.rulebook();
    let shape = rulebook.shape(entry.kind)?;
    Some(match (shape.moment, shape.public) {
        (Moment::Dawn, true) => "ui.feed.dawn_public",
        (Moment::Dawn, false) => "ui.feed.dawn_private",
        (Moment::Dusk, true) => "ui.feed.dusk_public",
        (Moment::Dusk, false) => "ui.feed.dusk_private",
        (Moment::Meanwhile, true) => "ui.feed.public",
        (Moment::Meanwhile, false) => "ui.feed.private",
    })
}

/// A result's icon and sentence. With `dated`, also when it came and who sees it.
pub fn result(model: GameModel, entry: &Entry, dated: bool) -> AnyView {
    let origin = origin(model, entry).filter(|_| dated).map(|key| view! { <p class="note">{t(key)}</p> });
    let private = !model.is_public(entry);
    view! {
        <span class="tile" class:private=private><Icon name=format!("result-{}", entry.kind) /></span>
        <div class="grow">
            <p>{model.narrator.entry(entry)}</p>
            {origin}
        </div>
    }
    .into_any()
}
