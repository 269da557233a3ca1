//! The live view, cut into the pieces that a lobby shows, so that a line of chat redraws none of them.

use alibi_protocol::{Header, Lobby, Millis, Request, Resident, SharingRequest};
use leptos::prelude::*;

use crate::{
    api::{ApiError, deferred, request, share},
    socket::LiveCity,
};

#[derive(Clone, Copy)]
pub struct LobbyModel {
    pub header: Memo<Header>,
    pub lobby: Memo<Lobby>,
    pub residents: Memo<Vec<Resident>>,
    pub hosting: Memo<bool>,
    pub seated: Memo<bool>,
    pub now: RwSignal<Millis>,
}

impl LobbyModel {
    /// `None` once the game has begun.
    pub fn new() -> Option<Self> {
        let LiveCity { view, now, .. } = use_context()?;
        let lobby = move || view.read().lobby.as_ref().and_then(deferred::open);
        let first: Lobby = untrack(lobby)?;
        Some(Self {
            header: Memo::new(move |_| view.read().header.clone()),
            // Keeps the last value for the moment between the start and the change of screen.
            lobby: Memo::new(move |last| lobby().unwrap_or_else(|| last.unwrap_or(&first).clone())),
            residents: Memo::new(move |_| view.read().residents.clone()),
            hosting: Memo::new(move |_| view.read().header.you_host),
            seated: Memo::new(move |_| view.read().header.your_seat.is_some()),
            now,
        })
    }

    pub fn share(self, wish: SharingRequest) -> impl Future<Output = Result<(), ApiError>> + 'static {
        share(self.header.read_untracked().id.clone(), wish)
    }

    pub fn ask(self, wish: Request) -> impl Future<Output = Result<(), ApiError>> + 'static {
        request(self.header.read_untracked().id.clone(), wish)
    }
}
