//! The word, with covers on: the one dialog in which it is taken, tried and answered.

mod behind;
mod emblem;
mod input;
mod notices;

use alibi_protocol::{Command, WordView};
use leptos::{ev::SubmitEvent, prelude::*};

pub use self::{input::WordInput, notices::word_notices};
use super::{
    confirm::Asker,
    device::focus_soon,
    draw::{keyed, when},
    effects::effect,
    scene::Scene,
};
use crate::{
    components::{Call, Dialog, ProblemLine},
    socket::Live,
    text::t,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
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
pub struct Word {
    live: Live,
    open: RwSignal<bool>,
    purpose: RwSignal<Purpose>,
    /// The way in which the last word was given on this page.
    typed: RwSignal<bool>,
}

impl Word {
    pub fn new(scene: Scene) -> Self {
        Self {
            live: scene.live,
            open: RwSignal::new(false),
            purpose: RwSignal::new(Purpose::Open),
            typed: RwSignal::new(scene.rulebook().scheduled),
        }
    }

    pub fn begin(self, purpose: Purpose, word: Option<String>) {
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

    fn forgot(self) -> AnyView {
        view! {
            <button type="button" class="button quiet" on:click=move |_| self.begin(Purpose::Ask, None)>{t("ui.word.forgot")}</button>
        }
        .into_any()
    }
}

fn gate(word: Word, call: Call) -> AnyView {
    let input = word.input();
    let open = Callback::new(move |()| word.live.set_word(input.complete(call)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open.run(());
    };
    view! {
        <form class="stack" on:submit=submit>
            {input.trying(open)}
            <ProblemLine call />
            <button class="button unlit" hidden=move || !word.typed.get()>{t("ui.word.open")}</button>
            <p class="note">{t("ui.word.any_word")}</p>
            {word.forgot()}
        </form>
    }
    .into_any()
}

/// A word that comes without an envelope: a seat's first, or one in place of a forgotten one.
fn new_word(scene: Scene, word: Word, first: bool) -> AnyView {
    let (input, call) = (word.input(), Call::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(chosen) = input.complete(call) else { return };
        let (command, next) = match first {
            true => (Command::TakeWord { word: chosen.clone() }, Purpose::Taken { then_switch: false }),
            false => (Command::AskForWord { word: chosen.clone() }, Purpose::Asked),
        };
        call.run_once(scene.command(command), move |()| word.begin(next, Some(chosen)));
    };
    view! {
        <form class="stack" on:submit=submit>
            <p>{t(if first { "ui.word.take_note" } else { "ui.word.ask_note" })}</p>
            {input.choosing()}
            <ProblemLine call />
            <button class="button primary" aria-busy=move || call.busy()>
                {t(if first { "ui.word.take" } else { "ui.word.ask" })}
            </button>
        </form>
    }
    .into_any()
}

fn new_emblem(scene: Scene, word: Word, purpose: Purpose, switching: RwSignal<bool>) -> AnyView {
    let done = move |_| {
        word.shut();
        switching.set(purpose == Purpose::Taken { then_switch: true });
    };
    focus_soon(".new-emblem");
    view! {
        <div class="new-emblem stack" tabindex="-1">
            {move || scene.behind.read().as_ref().map(|behind| emblem::emblem(behind.emblem))}
            <p>{t(if purpose == Purpose::Asked { "ui.word.asked" } else { "ui.word.learn" })}</p>
        </div>
        <button type="button" class="button primary" on:click=done>{t("ui.word.learnt")}</button>
    }
    .into_any()
}

fn body(scene: Scene, word: Word, asker: Asker, switching: RwSignal<bool>) -> AnyView {
    let (live, call) = (scene.live, Call::new());
    // A word that was not tried leads back to the gate, which says why.
    effect(move || {
        let Some(WordView::Refused(why)) = live.view.read().word.clone() else { return };
        if untrack(|| live.word()).is_some() {
            call.problem.set(Some(why.into()));
            live.set_word(None);
        }
    });
    let page = move |purpose| match purpose {
        Purpose::Take | Purpose::Ask => new_word(scene, word, purpose == Purpose::Take),
        Purpose::Open | Purpose::Taken { .. } | Purpose::Asked => {
            let opened = move || match purpose {
                Purpose::Open => behind::behind(scene, word, asker),
                _ => new_emblem(scene, word, purpose, switching),
            };
            let waiting = || view! { <p class="empty">{t("ui.site.loading")}</p> }.into_any();
            vec![
                when(move || live.word().is_none(), move || gate(word, call)),
                when(move || live.word().is_some() && scene.behind.read().is_none(), waiting),
                when(move || scene.behind.read().is_some(), opened),
            ]
            .into_any()
        }
    };
    keyed(Memo::new(move |_| Some(word.purpose.get())), page)
}

/// `switching` opens the choice of a role to show.
pub fn word_dialog(scene: Scene, word: Word, asker: Asker, switching: RwSignal<bool>) -> AnyView {
    effect(move || _ = (!word.is_open()).then(|| scene.live.set_word(None)));
    let title = move || {
        t(match word.purpose.get() {
            Purpose::Open | Purpose::Take => "ui.word.title",
            Purpose::Ask => "ui.word.forgot",
            Purpose::Taken { .. } | Purpose::Asked => "ui.word.your_emblem",
        })
    };
    view! { <Dialog open=word.open title>{untrack(|| body(scene, word, asker, switching))}</Dialog> }.into_any()
}
