//! A row of tabs over one panel.

use std::{hash::Hash, sync::Arc};

use leptos::prelude::*;

use super::draw::{Condition, aria};
use crate::{components::each, text::t};

/// `face` draws a tab's label. Each tab is an ordinary button, so the keyboard needs nothing special.
pub fn tabs<T>(
    label: &'static str,
    all: Memo<Vec<T>>,
    current: Memo<Option<T>>,
    pick: impl Fn(T) + Copy + Send + 'static,
    face: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> AnyView
where
    T: Copy + Eq + Hash + Send + Sync + 'static,
{
    let tab =
        move |this: T| tab(Arc::new(move || current.get() == Some(this)), Box::new(move || pick(this)), face(this));
    row(label, Arc::new(move || all.read().is_empty()), each(move || all.get(), |this| *this, tab))
}

// These two are not generic, so that they are compiled once.

fn tab(current: Condition, pick: Box<dyn Fn()>, face: AnyView) -> AnyView {
    view! { <button type="button" class="tab" aria-pressed=move || aria(current()) on:click=move |_| pick()>{face}</button> }
        .into_any()
}

fn row(label: &'static str, empty: Condition, tabs: AnyView) -> AnyView {
    view! { <div class="tabs" role="group" aria-label=t(label) hidden=move || empty()>{tabs}</div> }.into_any()
}

/// A dot on a tab, and what it means.
pub fn mark(meaning: &str) -> AnyView {
    view! { <span class="unread"><span class="sr-only">{t(meaning)}</span></span> }.into_any()
}
