//! One channel of the chat, as the viewer has it.

use alibi_protocol::{Channel, ChannelView, Line, Message, RoleId, Turn};
use leptos::prelude::*;

use crate::{
    socket::LiveCity,
    text::{Narrator, use_narrator},
};

/// One channel, as the viewer has it.
#[derive(Clone, Copy)]
pub struct ChannelModel {
    pub live: LiveCity,
    pub narrator: Narrator,
    pub channel: Channel,
    /// The team's channel behind a word, where nothing may tell the real chat from a notebook.
    pub covert: Memo<bool>,
    pub role: Memo<Option<RoleId>>,
}

impl ChannelModel {
    pub fn new(live: LiveCity, channel: Channel) -> Self {
        Self {
            live,
            narrator: use_narrator(),
            channel,
            covert: Memo::new(move |_| channel == Channel::Team && has_covers(live)),
            role: Memo::new(move |_| Some(live.view.read().game.as_ref()?.hand.as_ref()?.role)),
        }
    }

    pub fn read<T: Default>(self, part: impl FnOnce(&ChannelView) -> T) -> T {
        self.live.view.read().chat.iter().find(|view| view.channel == self.channel).map(part).unwrap_or_default()
    }

    pub fn turn(self) -> Option<Turn> {
        Some(self.live.view.read_untracked().game.as_ref()?.clock.turn)
    }

    pub fn silenced(self) -> Option<Message> {
        self.read(|view| view.silenced.clone())
    }

    /// Changes whenever somebody speaks. Lines have no ids to go by.
    pub fn last_said(self) -> Vec<Line> {
        let is_said = |line: &&Line| matches!(line, Line::Said { .. });
        self.read(|view| view.lines.iter().rev().filter(is_said).take(5).cloned().collect())
    }
}

/// Covers end with the game.
pub fn has_covers(live: LiveCity) -> bool {
    live.view.read().game.as_ref().is_some_and(|game| game.rulebook.options.covers && game.ending.is_none())
}

pub fn name(channel: Channel) -> &'static str {
    match channel {
        Channel::City => "ui.chat.city",
        Channel::Team => "ui.chat.team",
        Channel::Dead => "ui.chat.dead",
    }
}
