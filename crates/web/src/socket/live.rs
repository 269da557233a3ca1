//! A city's view, kept up to date in the browser.

use alibi_protocol::{Bulletin, Channel, ChannelView, CityView, Message, Millis, WordView};
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectionStatus {
    /// The page has only just loaded.
    Connecting,
    Live,
    /// The view may be behind. It catches up by itself.
    Lost,
    /// There is no use in trying again.
    Gone(Message),
}

/// Whether a channel lies behind the word, shut or open. The dead have openly the channel that a Medium has behind it.
pub fn is_behind_word(chat: &ChannelView, word: Option<&WordView>) -> bool {
    let opened = |channel: Channel| matches!(word, Some(WordView::Open(behind)) if behind.groups.contains(&channel));
    chat.shut || opened(chat.channel)
}

#[derive(Clone, Copy)]
pub struct LiveCity {
    pub view: RwSignal<CityView>,
    pub status: RwSignal<ConnectionStatus>,
    /// The server's time. It ticks several times a second once the page is hydrated.
    pub now: RwSignal<Millis>,
    pub bulletin: RwSignal<Bulletin>,
    pub(super) word: RwSignal<Option<String>>,
    pub(super) seat_key: RwSignal<Option<String>>,
}

impl LiveCity {
    /// Opens what lies behind a word, or shuts it. It shuts by itself when the tab is hidden or the role changes.
    pub fn set_word(self, word: Option<String>) {
        // The same word is sent again, since the server may have shut it.
        self.word.maybe_update(|held| std::mem::replace(held, word).is_some() || held.is_some());
    }

    /// On a shared phone, makes this page that of the seat which `key` opens, or nobody's again.
    pub fn set_seat_key(self, key: Option<String>) {
        crate::api::set_seat_key(key.clone());
        self.set_word(None);
        self.seat_key.set(key);
    }

    pub fn seat_key(self) -> Option<String> {
        self.seat_key.get()
    }

    pub fn word(self) -> Option<String> {
        self.word.get()
    }
}
