//! Whether the word's dialog is open, and for what.

use leptos::prelude::*;

use super::input::WordInput;
use crate::{game::model::GameModel, socket::LiveCity, text::t};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum WordPurpose {
    Open,
    /// The seat has no word yet.
    Take,
    /// Its word is forgotten.
    Ask,
    /// Learning the emblem of a word that was just taken. With `then_switch`, the choice of a role to show follows.
    Taken {
        then_switch: bool,
    },
    Asked,
}

/// A context of the game screen.
#[derive(Clone, Copy)]
pub struct WordState {
    pub live: LiveCity,
    pub open: RwSignal<bool>,
    pub purpose: RwSignal<WordPurpose>,
    /// Whether the last word on this page was typed, and not picked from pictures.
    pub typed: RwSignal<bool>,
}

impl WordState {
    pub fn new(model: GameModel) -> Self {
        Self {
            live: model.live,
            open: RwSignal::new(false),
            purpose: RwSignal::new(WordPurpose::Open),
            typed: RwSignal::new(model.rulebook().scheduled),
        }
    }

    pub fn begin(self, purpose: WordPurpose, word: Option<String>) {
        self.live.set_word(word);
        self.purpose.set(purpose);
        self.open.set(true);
    }

    pub fn shut(self) {
        self.open.set(false);
    }

    pub fn is_open(self) -> bool {
        self.open.get()
    }

    pub fn input(self) -> WordInput {
        WordInput::new(self.typed)
    }

    pub fn forgot(self) -> AnyView {
        view! {
            <button type="button" class="button quiet" on:click=move |_| self.begin(WordPurpose::Ask, None)>{t("ui.word.forgot")}</button>
        }
        .into_any()
    }
}
