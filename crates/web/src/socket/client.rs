//! A city's view, kept up to date in the browser.

use alibi_protocol::{Bulletin, CityId, CityView, Message, Millis};
use leptos::prelude::*;

use super::connection::Connection;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The page has only just loaded.
    Connecting,
    Live,
    /// The view may be behind. It catches up by itself.
    Lost,
    /// There is no use in trying again.
    Gone(Message),
}

#[derive(Clone, Copy)]
pub struct Live {
    pub view: RwSignal<CityView>,
    pub link: RwSignal<Link>,
    /// The server's time. It ticks several times a second once the page is hydrated.
    pub now: RwSignal<Millis>,
    pub bulletin: RwSignal<Bulletin>,
    word: RwSignal<Option<String>>,
}

impl Live {
    /// Opens what lies behind a word, or shuts it. It shuts by itself when the tab is hidden or the role changes.
    pub fn set_word(self, word: Option<String>) {
        // The same word is sent again, since the server may have shut it.
        self.word.maybe_update(|held| std::mem::replace(held, word).is_some() || held.is_some());
    }

    pub fn word(self) -> Option<String> {
        self.word.get()
    }
}

/// Follows a city from its `first` view until the calling component goes away. With `table`, only public facts come.
pub fn use_live(id: CityId, first: CityView, now: Millis, table: bool) -> Live {
    let live = Live {
        view: RwSignal::new(first),
        link: RwSignal::new(Link::Connecting),
        now: RwSignal::new(now),
        bulletin: RwSignal::default(),
        word: RwSignal::new(None),
    };
    // Effects run only in the browser. This one tracks nothing, so it runs once and owns the connection.
    Effect::new(move || {
        let (build, table) = (crate::script::build().unwrap_or_default(), if table { "&table" } else { "" });
        let path = format!("/ws/{id}?build={build}{table}");
        let connection = StoredValue::new_local(Connection::open(live, &path, now));
        Effect::watch(
            move || live.word(),
            move |word, _, _| connection.with_value(|connection| connection.send_word(word.clone())),
            false,
        );
    });
    live
}
