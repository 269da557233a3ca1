//! A resident's face.

use leptos::prelude::*;

use super::Icon;

/// A colour that follows from the name alone, so that it says nothing else.
pub fn hue(name: &str) -> u32 {
    name.chars().fold(0, |hue, letter| (hue * 163 + u32::from(letter) * 61) % 360)
}

/// Such a name is set smaller, so that it fits its card unbroken.
pub fn has_long_word(name: &str) -> bool {
    name.split(' ').any(|word| word.chars().count() > 8)
}

/// The style sheet's `--size` sets how large it is.
#[component]
pub fn Avatar(#[prop(into)] name: String, #[prop(into, optional)] dead: Signal<bool>) -> impl IntoView {
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    view! {
        <span class="avatar" class:dead=dead style=format!("--hue:{}", hue(&name)) aria-hidden="true">
            {move || if dead.get() { view! { <Icon name="skull" /> }.into_any() } else { initial.clone().into_any() }}
        </span>
    }
}
