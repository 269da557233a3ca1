//! Asking twice before something that cannot be taken back.

use std::sync::Arc;

use alibi_protocol::{Command, Message, Request};
use leptos::prelude::*;

use super::scene::Scene;
use crate::{
    components::{Call, Dialog, ProblemLine},
    text::t,
};

#[derive(Clone)]
pub enum Step {
    Command(Command),
    /// With what to do once it is accepted.
    CommandThen(Command, Arc<dyn Fn() + Send + Sync>),
    Request(Request),
}

#[derive(Clone)]
pub struct Question {
    pub title: Message,
    pub warnings: Vec<Message>,
    pub yes: Message,
    /// Fixed when the question is asked, so that a late yes is refused and never lands in another phase.
    pub step: Step,
}

#[derive(Clone, Copy, Default)]
pub struct Asker {
    open: RwSignal<bool>,
    question: RwSignal<Option<Question>>,
    call: Call,
}

impl Asker {
    pub fn ask(self, question: Question) {
        self.call.clear();
        self.question.set(Some(question));
        self.open.set(true);
    }
}

#[component]
pub fn ConfirmDialog(scene: Scene, asker: Asker) -> impl IntoView {
    let Asker { open, question, call } = asker;
    let narrator = scene.narrator;
    let text = move |part: fn(&Question) -> &Message| {
        move || question.read().as_ref().map(|question| narrator.say(part(question))).unwrap_or_default()
    };
    let warnings = move || {
        let warnings = question.get().into_iter().flat_map(|question| question.warnings);
        warnings.map(|warning| view! { <p>{narrator.prose(&warning)}</p> }).collect_view()
    };
    let close = move |()| open.set(false);
    let go = move |_| match question.get_untracked().map(|question| question.step) {
        Some(Step::Command(command)) => call.run_once(scene.command(command), close),
        Some(Step::CommandThen(command, then)) => call.run_once(scene.command(command), move |()| {
            then();
            close(());
        }),
        Some(Step::Request(request)) => call.run_once(scene.request(request), close),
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
