//! A day or a night, by name and by picture.

use alibi_protocol::{Half, Message, Turn};

use crate::text::say;

/// Such as "Night 2".
pub fn turn_name(turn: Turn, half: Half) -> String {
    let key = match half {
        Half::Day => "ui.game.day",
        Half::Night => "ui.game.night",
    };
    say(&Message::new(key).with("number", turn.number()))
}

pub fn turn_icon(half: Half) -> &'static str {
    match half {
        Half::Day => "sun",
        Half::Night => "moon",
    }
}
