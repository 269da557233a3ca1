//! Giving a word, by three pictures or by typing.

use alibi_protocol::{Message, limits};
use leptos::{html, prelude::*};

use crate::{
    components::{Call, Icon},
    game::{device::focus_soon, draw::when},
    text::{say, t},
};

/// A word is made of these ids, so none may ever change.
const PICTURES: [&str; 18] = [
    "apple", "banana", "carrot", "cherry", "pizza", "cake", "bike", "car", "plane", "boat", "house", "tent", "guitar",
    "umbrella", "flower", "tree", "glasses", "shirt",
];
const LENGTH: usize = 3;

#[derive(Clone, Copy)]
pub struct WordInput {
    text: RwSignal<String>,
    typed: RwSignal<bool>,
}

impl WordInput {
    pub fn new(typed: RwSignal<bool>) -> Self {
        Self { text: RwSignal::default(), typed }
    }

    fn tapped(self) -> usize {
        self.text.read().split_whitespace().count()
    }

    /// The word, if it is complete. Otherwise `call` shows what is missing.
    pub fn complete(self, call: Call) -> Option<String> {
        let (least, missing) =
            if self.typed.get_untracked() { (1, "ui.word.type_first") } else { (LENGTH, "ui.word.tap_first") };
        let complete = untrack(|| self.tapped()) >= least;
        call.problem.set((!complete).then(|| Message::new(missing).into()));
        complete.then(|| self.text.get_untracked().trim().to_owned())
    }

    /// For a word that is being chosen. It is shown, since a typo could not be corrected later.
    pub fn choosing(self) -> AnyView {
        self.draw("ui.word.choose", None)
    }

    /// For a word that is being tried. Nothing of it is shown, and the third picture calls `done`.
    pub fn trying(self, done: Callback<()>) -> AnyView {
        self.draw("ui.word.title", Some(done))
    }

    fn draw(self, label: &'static str, done: Option<Callback<()>>) -> AnyView {
        let other_way = move |_| {
            self.text.set(String::new());
            self.typed.update(|typed| *typed = !*typed);
            focus_soon(".word-input input");
        };
        view! {
            <div class="word-input" class:masked=done.is_some() data-secret>
                {when(move || self.typed.get(), move || self.field(label, done.is_some()))}
                {when(move || !self.typed.get(), move || self.pad(label, done))}
                <button type="button" class="button quiet" on:click=other_way>
                    {move || t(if self.typed.get() { "ui.word.tap_instead" } else { "ui.word.type_instead" })}
                </button>
            </div>
        }
        .into_any()
    }

    /// Not a password field, since a browser would offer to remember the one word that must not be found on the phone.
    fn field(self, label: &'static str, trying: bool) -> AnyView {
        let input = html::input()
            .attr("autocomplete", "off")
            .attr("autocorrect", "off")
            .attr("autocapitalize", "none")
            .attr("spellcheck", "false")
            .attr("maxlength", limits::WORD_CHARS)
            .attr("autofocus", trying)
            .on(leptos::ev::input, move |event| self.text.set(event_target_value(&event)));
        view! { <label class="field">{t(label)} {input}</label> }.into_any()
    }

    fn pad(self, label: &'static str, done: Option<Callback<()>>) -> AnyView {
        let tap = move |picture: &str| {
            if self.tapped() < LENGTH {
                self.text.update(|text| text.extend([" ", picture]));
            }
            if let Some(done) = done.filter(|_| self.tapped() == LENGTH) {
                done.run(());
            }
        };
        let key = |picture: &'static str| {
            view! {
                <button type="button" aria-label=t(&format!("ui.word.picture.{picture}")) on:click=move |_| tap(picture)>
                    <Icon name=format!("word-{picture}") />
                </button>
            }
            .into_any()
        };
        let slot = move |place: usize| {
            let text = self.text.read();
            let picture = text.split_whitespace().nth(place);
            let shown = picture.filter(|_| done.is_none()).map(|it| view! { <Icon name=format!("word-{it}") /> });
            view! { <span class="slot" class:filled=picture.is_some()>{shown}</span> }.into_any()
        };
        let progress = move || say(&Message::new("ui.word.progress").with("number", self.tapped()).with("all", LENGTH));
        view! {
            <div class="row">
                <p class="grow"><strong>{t(label)}</strong> <span class="note">{t("ui.word.tap_three")}</span></p>
                {move || (0..LENGTH).map(slot).collect::<Vec<_>>()}
                <span class="sr-only" role="status">{progress}</span>
                <button type="button" class="button icon-only" aria-label=t("ui.word.start_over") on:click=move |_| self.text.set(String::new())>
                    <Icon name="repeat" />
                </button>
            </div>
            <div class="pictures" role="group" aria-label=t(label)>{PICTURES.into_iter().map(key).collect::<Vec<_>>()}</div>
        }
        .into_any()
    }
}
