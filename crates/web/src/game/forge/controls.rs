//! The browser's own controls, which work by thumb and by keyboard alike.

use alibi_protocol::{Forgery, Seat, limits};
use leptos::{prelude::*, text_prop::TextProp};

use super::hints::Hints;
use crate::{
    components::{Call, ProblemLine},
    game::model::GameModel,
    text::t,
};

pub fn select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: impl Into<TextProp>,
    options: Vec<(T, String)>,
    current: impl Fn() -> T + Copy + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    let label = label.into();
    let values: Vec<T> = options.iter().map(|option| option.0).collect();
    let change = move |event| {
        if let Some(&value) = event_target_value(&event).parse().ok().and_then(|at: usize| values.get(at)) {
            set(value);
        }
    };
    let option = |(at, (value, name)): (usize, (T, String))| {
        view! { <option value=at prop:selected=move || current() == value>{name}</option> }
    };
    let name = label.clone();
    view! {
        <label class="field">
            <span class="label">{move || label.get()}</span>
            <select aria-label=move || name.get() on:change=change>{options.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

/// A count, or `None` for an empty box. The box is left as typed, and the form refuses what is out of range.
pub fn number(label: String, first: Option<u32>, blank: String, set: impl Fn(Option<u32>) + 'static) -> AnyView {
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <input
                type="number"
                inputmode="numeric"
                min="0"
                max=limits::COUNT
                placeholder=blank
                value=first
                on:input=move |event| set(event_target_value(&event).parse().ok())
            />
        </label>
    }
    .into_any()
}

pub fn group(label: String, rows: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset class="field">
            <legend>{label}</legend>
            <div class="by-resident">{rows}</div>
        </fieldset>
    }
    .into_any()
}

pub fn checkbox(label: String, on: impl Fn() -> bool + Send + Sync + 'static, set: impl Fn(bool) + 'static) -> AnyView {
    view! {
        <label class="check-row">
            <input type="checkbox" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
            <bdi>{label}</bdi>
        </label>
    }
    .into_any()
}

/// Any number of residents, in seat order.
pub fn residents(
    model: GameModel,
    label: String,
    current: impl Fn() -> Vec<Seat> + Copy + Send + Sync + 'static,
    set: impl Fn(Vec<Seat>) + Copy + 'static,
) -> AnyView {
    let row = |seat: Seat| {
        let toggle = move |on| {
            let before = current();
            set(model.seats().filter(|other| if *other == seat { on } else { before.contains(other) }).collect());
        };
        checkbox(model.name(seat), move || current().contains(&seat), toggle)
    };
    group(label, model.seats().map(row).collect())
}

/// How every form for a forgery ends. `beside` stands next to Save.
pub fn foot(model: GameModel, forgeries: Memo<Vec<Forgery>>, call: Call, beside: Option<AnyView>) -> AnyView {
    view! {
        <Hints model forgeries />
        <p class="note">{t("ui.forge.no_undo")} " " {t("ui.forge.public")}</p>
        <ProblemLine call />
        <div class="choices saving">
            {beside}
            <button class="button primary" aria-busy=move || call.busy()>{t("ui.forge.save")}</button>
        </div>
    }
    .into_any()
}
