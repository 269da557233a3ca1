//! The lessons of the guided first game. The server says which is next; this points at what to press.

use alibi_protocol::{Lesson, LessonStep, Message, Request};
use leptos::prelude::*;

use super::{
    draw::when,
    effects::effect,
    model::GameModel,
    tool::{Tool, tool},
};
use crate::{
    components::{Call, Icon, ProblemLine},
    text::{say, t},
};

const LESSONS: u16 = 5;
const SWITCH_ROLE: &str = ".cover-tools > :first-child";
const WORD: &str = ".cover-tools > :nth-child(2)";
const NOTHING: &str = ":not(*)";

#[derive(Clone, Copy, PartialEq)]
struct LessonText {
    number: u16,
    /// Its name in the text keys.
    name: &'static str,
    /// A selector for what to press.
    control: &'static str,
}

fn advice(model: GameModel, lesson: Lesson) -> LessonText {
    let (number, control) = match lesson.step {
        LessonStep::Envelope => (1, ".envelope .button"),
        LessonStep::Vote => (2, ".act .roster"),
        LessonStep::Dusk => (2, ".ready-row .button"),
        LessonStep::Night => (3, ".act .roster"),
        LessonStep::Dawn => (3, ".ready-row .button"),
        LessonStep::Cover => (4, SWITCH_ROLE),
        LessonStep::Word => (5, WORD),
        LessonStep::Done => (LESSONS + 1, ".coach .primary"),
    };
    let needs_true_role = matches!(lesson.step, LessonStep::Night | LessonStep::Dawn);
    if needs_true_role && model.role.get() != Some(lesson.role) {
        return LessonText { number, name: "wrong_role", control: SWITCH_ROLE };
    }
    if matches!(lesson.step, LessonStep::Dusk | LessonStep::Dawn) && model.you_ready.get() == Some(true) {
        return LessonText { number, name: "ready", control: NOTHING };
    }
    LessonText { number, name: lesson.step.as_str(), control }
}

pub fn lesson_card(model: GameModel, lesson: Memo<Option<Lesson>>) -> AnyView {
    let (call, advice) = (Call::new(), Memo::new(move |_| lesson.get().map(|lesson| advice(model, lesson))));
    let number = move || advice.get().map_or(0, |advice| advice.number);
    let done = move || number() > LESSONS;
    effect(move || {
        let Some(LessonText { control, .. }) = advice.get() else { return };
        request_animation_frame(move || {
            _ = document().query_selector(control).map(|found| found.map(|it| it.scroll_into_view_with_bool(false)));
        });
    });
    let words = move || {
        let (name, role) = (advice.get()?.name, lesson.get()?.role);
        let text = Message::new(&format!("ui.lesson.{name}.text")).with("role", role);
        Some(view! { <h2>{t(&format!("ui.lesson.{name}.title"))}</h2> <p>{model.narrator.prose(&text)}</p> })
    };
    let progress =
        move || say(&Message::new("ui.lesson.progress").with("number", number().min(LESSONS)).with("all", LESSONS));
    let pointer = move || {
        advice.get().map(|advice| {
            format!("{}{{box-shadow:var(--pointed-at);animation:beckon 1.1s infinite alternate}}", advice.control)
        })
    };
    let leave = move |_| call.run_once(model.request(Request::LeaveGuide), drop);
    view! {
        <aside class="coach" aria-label=t("ui.lesson.label") style=move || format!("--learnt:{}%", number().saturating_sub(1) * 100 / LESSONS)>
            <style inner_html=move || pointer().unwrap_or_default()></style>
            <p class="eyebrow"><Icon name="book" /> {progress}</p>
            <div class="coach-words" aria-live="polite" aria-atomic="true">{words}</div>
            <button type="button" class="button" class:primary=done class:quiet=move || !done() aria-busy=move || call.busy() on:click=leave>
                {move || t(if done() { "ui.lesson.play_on" } else { "ui.lesson.skip" })}
            </button>
            <ProblemLine call />
        </aside>
    }
    .into_any()
}

#[component]
pub fn Coach(model: GameModel) -> impl IntoView {
    let lesson = Memo::new(move |_| model.header.read().lesson);
    when(move || lesson.get().is_some(), move || tool(model, Tool::Lesson(lesson)))
}
