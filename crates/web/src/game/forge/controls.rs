//! The browser's own controls, which work by thumb and by keyboard alike.

use std::sync::Arc;

use alibi_protocol::{Forgery, Seat, limits};
use leptos::prelude::*;

use super::hints::Hints;
use crate::{
    components::{Call, ProblemLine},
    game::{draw::Condition, model::GameModel},
    text::t,
};

pub fn select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    current: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    let (values, names): (Vec<T>, _) = options.into_iter().unzip();
    let all = values.clone();
    let is_current = move |at: usize| all[at] == current();
    select_by_place(label, names, Arc::new(is_current), Box::new(move |at| _ = values.get(at).copied().map(&set)))
}

/// Not generic, so that it is compiled once. The same goes for the controls below.
fn select_by_place(
    label: String,
    names: Vec<String>,
    is_current: Arc<dyn Fn(usize) -> bool + Send + Sync>,
    set: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(at, name): (usize, String)| {
        let is_current = Arc::clone(&is_current);
        view! { <option value=at prop:selected=move || is_current(at)>{name}</option> }.into_any()
    };
    let (name, options) = (label.clone(), names.into_iter().enumerate().map(option).collect_view());
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <select aria-label=name on:change=move |event| _ = event_target_value(&event).parse().map(&set)>{options}</select>
        </label>
    }
    .into_any()
}

/// A count, or `None` for an empty box. The box is left as typed, and the form refuses what is out of range.
pub fn number(label: String, first: Option<u32>, blank: String, set: Box<dyn Fn(Option<u32>)>) -> AnyView {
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

pub fn checkbox(label: String, on: Condition, set: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="check-row">
            <input type="checkbox" prop:checked=move || on() on:change=move |event| set(event_target_checked(&event)) />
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
        checkbox(model.name(seat), Arc::new(move || current().contains(&seat)), Box::new(toggle))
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
