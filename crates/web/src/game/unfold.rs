//! By day, what only some roles have lies behind a button that all of them have.

use alibi_protocol::Phase;
use leptos::prelude::*;

use super::draw::{aria, when};
use crate::{components::Icon, socket::LiveCity, text::t};

/// A context of the game screen, which folds everything away again when the screen is left.
#[derive(Clone, Copy, Default)]
pub struct Unfolded(pub RwSignal<bool>);

#[derive(Clone, Copy)]
pub struct DayFold {
    applies: Memo<bool>,
    open: RwSignal<bool>,
}

impl DayFold {
    pub fn new(live: LiveCity) -> Self {
        let plays_by_day = move |_: Option<&bool>| {
            live.view.read().game.as_ref().is_some_and(|game| game.hand.is_some() && game.clock.phase == Phase::Day)
        };
        Self { applies: Memo::new(plays_by_day), open: use_context::<Unfolded>().unwrap_or_default().0 }
    }

    pub fn is_shut(self) -> bool {
        self.applies.get() && !self.open.get()
    }

    pub fn is_open(self) -> bool {
        self.applies.get() && self.open.get()
    }

    /// `label` is a key.
    pub fn button(self, icon: &'static str, label: &'static str) -> AnyView {
        let button = move || {
            view! {
                <div class="day-fold">
                    <button type="button" aria-expanded=move || aria(self.open.get()) on:click=move |_| self.open.set(!self.open.get())>
                        <Icon name=icon />
                        {t(label)}
                    </button>
                </div>
            }
            .into_any()
        };
        when(move || self.applies.get(), button)
    }
}
