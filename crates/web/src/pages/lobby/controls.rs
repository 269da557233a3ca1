//! The controls of the settings: each has a name and a line that explains it.

use alibi_protocol::{Message, RoleId};
use leptos::{prelude::*, text_prop::TextProp};

use crate::{
    components::Icon,
    text::{say, t, use_narrator},
};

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

/// A count between a minus and a plus. `step` is told whether it was the plus.
pub fn stepper(name: Signal<String>, count: Memo<usize>, barred: Signal<bool>, step: Callback<bool>) -> AnyView {
    let label = move |key: &'static str| move || say(&Message::new(key).with("role", name.get()));
    view! {
        <button
            class="button step"
            aria-label=label("ui.lobby.deal.fewer")
            aria-disabled=move || (count.get() == 0).then_some("true")
            on:click=move |_| _ = (count.get_untracked() != 0).then(|| step.run(false))
        >
            <Icon name="minus" />
        </button>
        <output class="numerals" aria-label=name>{count}</output>
        <button class="button step" aria-label=label("ui.lobby.deal.more") disabled=barred on:click=move |_| step.run(true)>
            <Icon name="plus" />
        </button>
    }
    .into_any()
}

/// Whether a role is among the `ticked`.
pub fn role_tick(role: RoleId, ticked: RwSignal<Vec<RoleId>>, hidden: Signal<bool>) -> AnyView {
    let narrator = use_narrator();
    let tick = move |event| {
        let mut ticked = ticked.write();
        ticked.retain(|&other| other != role);
        ticked.extend(event_target_checked(&event).then_some(role));
    };
    view! {
        <label class="tick" hidden=hidden>
            <input type="checkbox" prop:checked=move || ticked.read().contains(&role) on:change=tick />
            <Icon name=narrator.role_icon(role) /> <bdi>{move || narrator.role(role)}</bdi>
        </label>
    }
    .into_any()
}
