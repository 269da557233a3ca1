//! The one dialog in which a word is chosen, tried and answered.

mod behind;
mod emblem;

use alibi_protocol::{Command, WordView};
use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    confirm::Confirmer,
    device::focus_soon,
    draw::{keyed, when},
    effects::effect,
    model::GameModel,
    tool::{Tool, tool},
    word::{WordPurpose, WordState},
};
use crate::{
    components::{Call, Dialog, ProblemLine},
    text::t,
};

fn word_form(word: WordState, call: Call) -> AnyView {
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
fn new_word(model: GameModel, word: WordState, first: bool) -> AnyView {
    let (input, call) = (word.input(), Call::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(chosen) = input.complete(call) else { return };
        let (command, next) = match first {
            true => (Command::TakeWord { word: chosen.clone() }, WordPurpose::Taken { then_switch: false }),
            false => (Command::AskForWord { word: chosen.clone() }, WordPurpose::Asked),
        };
        call.run_once(model.command(command), move |()| word.begin(next, Some(chosen)));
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

fn new_emblem(model: GameModel, word: WordState, purpose: WordPurpose, switching: RwSignal<bool>) -> AnyView {
    let done = move |_| {
        word.shut();
        switching.set(purpose == WordPurpose::Taken { then_switch: true });
    };
    focus_soon(".new-emblem");
    view! {
        <div class="new-emblem stack" tabindex="-1">
            {move || model.behind.read().as_ref().map(|behind| emblem::emblem(behind.emblem))}
            <p>{t(if purpose == WordPurpose::Asked { "ui.word.asked" } else { "ui.word.learn" })}</p>
        </div>
        <button type="button" class="button primary" on:click=done>{t("ui.word.learnt")}</button>
    }
    .into_any()
}

pub fn word_dialog_body(model: GameModel, word: WordState, confirmer: Confirmer, switching: RwSignal<bool>) -> AnyView {
    let (live, call) = (model.live, Call::new());
    // If the server refuses to try the word, go back to the form and show why.
    effect(move || {
        let Some(WordView::Refused(why)) = live.view.read().word.clone() else { return };
        if untrack(|| live.word()).is_some() {
            call.problem.set(Some(why.into()));
            live.set_word(None);
        }
    });
    let page = move |purpose| match purpose {
        WordPurpose::Take | WordPurpose::Ask => new_word(model, word, purpose == WordPurpose::Take),
        WordPurpose::Open | WordPurpose::Taken { .. } | WordPurpose::Asked => {
            let opened = move || match purpose {
                WordPurpose::Open => behind::behind(model, word, confirmer),
                _ => new_emblem(model, word, purpose, switching),
            };
            let waiting = || view! { <p class="empty">{t("ui.site.loading")}</p> }.into_any();
            vec![
                when(move || live.word().is_none(), move || word_form(word, call)),
                when(move || live.word().is_some() && model.behind.read().is_none(), waiting),
                when(move || model.behind.read().is_some(), opened),
            ]
            .into_any()
        }
    };
    keyed(Memo::new(move |_| Some(word.purpose.get())), page)
}

/// `switching` opens the choice of a role to show.
pub fn word_dialog(model: GameModel, word: WordState, confirmer: Confirmer, switching: RwSignal<bool>) -> AnyView {
    effect(move || _ = (!word.is_open()).then(|| model.live.set_word(None)));
    let title = move || {
        t(match word.purpose.get() {
            WordPurpose::Open | WordPurpose::Take => "ui.word.title",
            WordPurpose::Ask => "ui.word.forgot",
            WordPurpose::Taken { .. } | WordPurpose::Asked => "ui.word.your_emblem",
        })
    };
    view! { <Dialog open=word.open title>{tool(model, Tool::Word { word, confirmer, switching })}</Dialog> }.into_any()
}
