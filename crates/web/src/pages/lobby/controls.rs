//! The controls of the settings: each has a name and a line that explains it.

use leptos::{prelude::*, text_prop::TextProp};

use crate::text::t;

/// One of a few `answers`, known by its place among them. `name`, `about` and the answers are keys.
#[component]
pub fn Segments(
    name: &'static str,
    #[prop(into)] about: TextProp,
    answers: Vec<&'static str>,
    chosen: Signal<usize>,
    #[prop(into)] choose: Callback<usize>,
) -> impl IntoView {
    let answer = |(place, key): (usize, &'static str)| {
        let checked = move || chosen.get() == place;
        view! {
            <label>
                <input type="radio" name=name checked=untrack(checked) prop:checked=checked on:change=move |_| choose.run(place) />
                {t(key)}
            </label>
        }
    };
    view! {
        <div class="setting" role="radiogroup" aria-labelledby=name aria-describedby=format!("{name}-about")>
            <span class="label" id=name>{t(name)}</span>
            <span class="note" id=format!("{name}-about")>{move || about.get()}</span>
            <div class="segments">{answers.into_iter().enumerate().map(answer).collect_view()}</div>
        </div>
    }
}

/// A name and an explanation beside a control that carries its own label.
#[component]
pub fn Setting(name: &'static str, about: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="setting">
            <span class="label">{t(name)}</span>
            <span class="note">{t(about)}</span>
            {children()}
        </div>
    }
}
