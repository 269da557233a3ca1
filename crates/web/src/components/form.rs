//! Forms. The browser owns what is typed, so nothing is lost to hydration or to a refusal.

use alibi_protocol::{Message, limits};
use leptos::{html, prelude::*};

use super::{Call, Icon, ProblemLine, no_autocorrect};
use crate::text::{say, t};

/// What stands in a [`TextField`].
#[derive(Clone, Copy, Default)]
pub struct FieldValue(NodeRef<html::Input>);

impl FieldValue {
    pub fn get(self) -> String {
        self.0.get_untracked().map(|input| input.value()).unwrap_or_default()
    }

    pub fn clear(self) {
        if let Some(input) = self.0.get_untracked() {
            input.set_value("");
        }
    }
}

/// Its method keeps a password out of the address, whatever happens to the script.
#[component]
pub fn Form(#[prop(into)] submit: Callback<()>, children: Children) -> impl IntoView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit.run(());
    };
    view! { <form class="stack" method="post" novalidate on:submit=submit>{children()}</form> }
}

/// An input with its label, its hint, and any problem of `call` that concerns `field`.
#[component]
pub fn TextField(
    call: Call,
    typed: FieldValue,
    field: &'static str,
    label: &'static str,
    autocomplete: &'static str,
    #[prop(optional, into)] hint: Option<String>,
    #[prop(optional, into)] initial: Option<String>,
    #[prop(optional)] placeholder: Option<String>,
    #[prop(optional)] secret: bool,
    #[prop(optional)] autofocus: bool,
    #[prop(optional)] optional: bool,
) -> impl IntoView {
    let invalid = move || call.problem.read().as_ref().is_some_and(|problem| problem.field.as_deref() == Some(field));
    Effect::watch(
        invalid,
        move |&invalid, _, _| typed.0.get_untracked().filter(|_| invalid).map(|input| input.focus()),
        false,
    );
    let shown = RwSignal::new(false);
    let peek = move || {
        view! {
            <button
                type="button"
                class="button icon-only"
                aria-label=t("ui.auth.show")
                aria-pressed=move || shown.get().to_string()
                on:click=move |_| shown.update(|shown| *shown = !*shown)
            >
                <Icon name="eye" />
            </button>
        }
    };
    let (id, is_address) = (format!("field-{field}"), autocomplete == "email");
    let described_by = if hint.is_some() { format!("{id}-problem {id}-hint") } else { format!("{id}-problem") };
    view! {
        <div class=format!("field {id}")>
            <label for=id.clone()>{t(label)}</label>
            <div class="entry">
                <input
                    id=id.clone()
                    name=field
                    node_ref=typed.0
                    type=move || if secret && !shown.get() { "password" } else { "text" }
                    value=initial
                    placeholder=placeholder
                    dir="auto"
                    {..no_autocorrect()}
                    spellcheck="false"
                    autocapitalize=(secret || is_address || field == "password").then_some("none")
                    inputmode=is_address.then_some("email")
                    autocomplete=autocomplete
                    autofocus=autofocus
                    aria-required=(!optional).then_some("true")
                    aria-invalid=move || invalid().then_some("true")
                    aria-describedby=described_by
                />
                {secret.then(peek)}
            </div>
            <ProblemLine call field id=format!("{id}-problem") />
            {hint.map(|hint| view! { <p class="note" id=format!("{id}-hint")>{hint}</p> })}
        </div>
    }
}

/// Minutes after midnight, from the value of a time input.
pub fn read_clock(value: &str) -> Option<u16> {
    let mut parts = value.split(':').map(|part| part.parse::<u8>().ok().map(u16::from));
    Some(parts.next()?? * 60 + parts.next()??)
}

pub fn password_hint() -> String {
    say(&Message::new("ui.auth.password_hint").with("least", *limits::PASSWORD_CHARS.start()))
}

/// A form's main button.
#[component]
pub fn Submit(
    label: &'static str,
    #[prop(into)] busy: Signal<bool>,
    #[prop(default = "button primary large")] class: &'static str,
) -> impl IntoView {
    view! {
        <button
            class=class
            aria-busy=move || busy.get().then_some("true")
        >
            {t(label)}
        </button>
    }
}
