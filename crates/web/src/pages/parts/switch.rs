//! A setting that is on or off, with a line that explains it.

use leptos::{prelude::*, text_prop::TextProp};

#[component]
pub fn Switch(
    #[prop(into)] id: String,
    #[prop(into)] name: TextProp,
    #[prop(into)] about: TextProp,
    on: Signal<bool>,
    #[prop(into)] set: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="setting switch">
            <span class="label" id=format!("{id}-name")>{move || name.get()}</span>
            <span class="note" id=format!("{id}-about")>{move || about.get()}</span>
            <input
                type="checkbox"
                role="switch"
                aria-labelledby=format!("{id}-name")
                aria-describedby=format!("{id}-about")
                checked=on.get_untracked()
                prop:checked=on
                on:change=move |event| set.run(event_target_checked(&event))
            />
        </label>
    }
}
