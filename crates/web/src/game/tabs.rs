//! A row of tabs over one panel.

use std::hash::Hash;

use leptos::prelude::*;

use super::draw::aria;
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
    let tab = move |this: T| {
        let pressed = move || aria(current.get() == Some(this));
        view! { <button type="button" class="tab" aria-pressed=pressed on:click=move |_| pick(this)>{face(this)}</button> }
    };
    view! {
        <div class="tabs" role="group" aria-label=t(label) hidden=move || all.read().is_empty()>
            {each(move || all.get(), |this| *this, tab)}
        </div>
    }
    .into_any()
}

/// A dot on a tab, and what it means.
pub fn mark(meaning: &str) -> AnyView {
    view! { <span class="unread"><span class="sr-only">{t(meaning)}</span></span> }.into_any()
}
