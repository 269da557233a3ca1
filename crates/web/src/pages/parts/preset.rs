//! Mafia or Werewolf.

use alibi_protocol::Preset;
use leptos::{html, prelude::*};

use crate::{components::Icon, text::t};

/// How a preset is shown.
pub struct PresetLook {
    pub icon: &'static str,
    pub name: &'static str,
    pub about: &'static str,
}

impl From<Preset> for PresetLook {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Mafia => Self { icon: "mask", name: "ui.preset.mafia.name", about: "ui.preset.mafia.about" },
            Preset::Werewolf => {
                Self { icon: "moon", name: "ui.preset.werewolf.name", about: "ui.preset.werewolf.about" }
            }
        }
    }
}

#[component]
pub fn PresetPicker(#[prop(into)] value: Signal<Preset>, #[prop(into)] pick: Callback<Preset>) -> impl IntoView {
    let choice = move |preset: Preset| {
        let look = PresetLook::from(preset);
        let chosen = move || value.get() == preset;
        let input = NodeRef::<html::Input>::new();
        // It may have been picked before hydration.
        Effect::new(move || {
            if input.get().is_some_and(|input| input.checked()) && !untrack(chosen) {
                pick.run(preset);
            }
        });
        Effect::watch(chosen, move |&chosen, _, _| input.get_untracked().map(|input| input.set_checked(chosen)), false);
        view! {
            <label class="pick">
                <input
                    type="radio"
                    name="preset"
                    node_ref=input
                    checked=untrack(chosen)
                    on:change=move |_| pick.run(preset)
                />
                <span class="serif"><Icon name=look.icon /> {t(look.name)}</span>
                <span class="note">{t(look.about)}</span>
            </label>
        }
    };
    view! {
        <fieldset class="field">
            <legend>{t("ui.preset.label")}</legend>
            <div class="picks">{choice(Preset::Mafia)} {choice(Preset::Werewolf)}</div>
        </fieldset>
    }
}
