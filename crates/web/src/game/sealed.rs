//! A private choice is handed in sealed, so no view holds it. The page shows it until the player leaves the screen.

use alibi_protocol::{AbilityId, Pending};
use leptos::prelude::*;

/// A context of the game screen. It lives in memory only.
#[derive(Clone, Copy, Default)]
pub struct SealedAnswer {
    /// The last answer given on this screen. One without a choice was taken back.
    answer: RwSignal<Option<(AbilityId, Option<Pending>)>>,
    /// How often the player has left the screen.
    departures: RwSignal<u32>,
}

impl SealedAnswer {
    /// Forgets the choice, so that the screen looks the same whether or not one was made.
    pub fn leave(self) {
        self.forget();
        self.departures.update(|count| *count += 1);
    }

    pub fn forget(self) {
        self.answer.set(None);
    }

    pub fn departures(self) -> u32 {
        self.departures.get()
    }

    /// `None` when the page does not know what was handed in.
    pub fn answer(self, ability: AbilityId) -> Option<Option<Pending>> {
        self.answer.get().filter(|answer| answer.0 == ability).map(|answer| answer.1)
    }

    /// `departures` is the count when it was sent, so that a slow reply cannot bring it back to a screen that was left.
    pub fn keep(self, departures: u32, ability: AbilityId, pending: Option<Pending>) {
        if self.departures.try_get_untracked() == Some(departures) {
            self.answer.set(Some((ability, pending)));
        }
    }
}
