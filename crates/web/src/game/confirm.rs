//! Asking twice before something that cannot be taken back.

use std::sync::Arc;

use alibi_protocol::{Command, Message, Request};
use leptos::prelude::*;

use super::model::GameModel;
use crate::{
    components::{Call, Dialog, ProblemLine},
    text::t,
};

#[derive(Clone)]
pub enum ConfirmedAction {
    Command(Command),
    /// With what to do once it is accepted.
    CommandThen(Command, Arc<dyn Fn() + Send + Sync>),
    Request(Request),
}

#[derive(Clone)]
pub struct Confirmation {
    pub title: Message,
    pub warnings: Vec<Message>,
    pub yes: Message,
    /// Fixed when the question is asked, so that a late yes is refused and never lands in another phase.
    pub action: ConfirmedAction,
}

#[derive(Clone, Copy, Default)]
pub struct Confirmer {
    open: RwSignal<bool>,
    question: RwSignal<Option<Confirmation>>,
    call: Call,
}

impl Confirmer {
    pub fn ask(self, question: Confirmation) {
        self.call.clear();
        self.question.set(Some(question));
        self.open.set(true);
    }
}

#[component]
pub fn ConfirmDialog(model: GameModel, confirmer: Confirmer) -> impl IntoView {
    let Confirmer { open, question, call } = confirmer;
    let narrator = model.narrator;
    let text = move |part: fn(&Confirmation) -> &Message| {
        move || question.read().as_ref().map(|question| narrator.say(part(question))).unwrap_or_default()
    };
    let warnings = move || {
        let warnings = question.get().into_iter().flat_map(|question| question.warnings);
        warnings.map(|warning| view! { <p>{narrator.prose(&warning)}</p> }).collect_view()
    };
    let close = move |()| open.set(false);
    let go = move |_| match question.get_untracked().map(|question| question.action) {
        Some(ConfirmedAction::Command(command)) => call.run_once(model.command(command), close),
        Some(ConfirmedAction::CommandThen(command, then)) => call.run_once(model.command(command), move |()| {
            then();
            close(());
        }),
        Some(ConfirmedAction::Request(request)) => call.run_once(model.request(request), close),
        None => {}
    };
    view! {
        <Dialog open title=text(|question| &question.title)>
            {warnings}
            <ProblemLine call />
            <div class="choices">
                <button type="button" class="button" on:click=move |_| close(())>{t("ui.game.not_now")}</button>
                <button type="button" class="button primary" aria-busy=move || call.busy() on:click=go>
                    {text(|question| &question.yes)}
                </button>
            </div>
        </Dialog>
    }
}
