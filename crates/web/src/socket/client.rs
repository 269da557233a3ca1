//! Opens a city's socket for a component.

use alibi_protocol::{CityId, CityView, Millis};
use leptos::prelude::*;

use super::{ConnectionStatus, LiveCity, connection::Connection};

/// Follows a city from its `first` view until the calling component goes away. With `table`, only public facts come.
pub fn use_live(id: CityId, first: CityView, now: Millis, table: bool) -> LiveCity {
    let live = LiveCity {
        view: RwSignal::new(first),
        status: RwSignal::new(ConnectionStatus::Connecting),
        now: RwSignal::new(now),
        bulletin: RwSignal::default(),
        word: RwSignal::new(None),
        seat_key: RwSignal::new(None),
    };
    // Effects run only in the browser. This one tracks nothing, so it runs once and owns the connection.
    Effect::new(move || {
        let (build, table) = (crate::script::build().unwrap_or_default(), if table { "&table" } else { "" });
        let path = format!("/ws/{id}?build={build}{table}");
        let connection = StoredValue::new_local(Connection::open(live, &path, now));
        Effect::watch(
            move || live.seat_key(),
            move |key, _, _| connection.with_value(|connection| connection.send_seat_key(key.clone())),
            false,
        );
        Effect::watch(
            move || live.word(),
            move |word, _, _| connection.with_value(|connection| connection.send_word(word.clone())),
            false,
        );
    });
    live
}
