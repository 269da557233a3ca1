//! A word's emblem, as two pictures and their names.

use alibi_protocol::{Emblem, Message};
use leptos::prelude::*;

use crate::{
    components::Icon,
    text::{say, t},
};

/// Players learn their emblem, so the order of these two lists must never change.
const CREATURES: [&str; 16] = [
    "bird", "beetle", "cat", "dog", "fish", "rabbit", "rat", "snail", "squirrel", "turtle", "worm", "panda", "shrimp",
    "shell", "egg", "feather",
];
const THINGS: [&str; 16] = [
    "bell",
    "book",
    "crown",
    "door",
    "flag",
    "hourglass",
    "key",
    "moon",
    "pencil",
    "scale",
    "scroll",
    "sun",
    "life-buoy",
    "mail",
    "wand",
    "zap",
];

pub fn emblem(Emblem(number): Emblem) -> AnyView {
    let (creature, thing) = (CREATURES[usize::from(number / 16)], THINGS[usize::from(number % 16)]);
    let name = Message::new("ui.word.emblem")
        .with("creature", t(&format!("ui.word.creature.{creature}")))
        .with("thing", t(&format!("ui.word.thing.{}", thing.replace('-', "_"))));
    view! {
        <p class="word-emblem">
            <span class="crest"><Icon name=format!("word-{creature}") /> <Icon name=thing /></span>
            <strong class="serif">{say(&name)}</strong>
        </p>
    }
    .into_any()
}
