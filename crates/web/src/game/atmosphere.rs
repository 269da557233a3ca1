//! How dawn and dusk are felt: the theme, the curtain, the chime and the spoken announcement.

use std::time::Duration;

use alibi_protocol::{Half, Phase};
use leptos::prelude::*;

use super::{
    crier::{crier, news},
    device::{Chime, Senses, keep_awake},
    draw::keyed,
    effects::{effect, on_change},
    scene::Scene,
};
use crate::components::Icon;

/// As long as the `curtain` animation in the style sheet.
const CURTAIN: Duration = Duration::from_millis(2200);

/// Whoever wins, the ending is read by daylight.
pub fn theme(scene: Scene) -> &'static str {
    match scene.clock.get().phase {
        Phase::Day | Phase::Over => "day",
        Phase::Night | Phase::Window => "night",
    }
}

/// The page around the game takes its theme too, for the sake of scroll bars and overscroll.
fn theme_the_page(scene: Scene) {
    effect(move || {
        let Some(page) = document().document_element() else { return };
        _ = page.set_attribute("data-theme", theme(scene));
    });
    effect(|| on_cleanup(|| _ = document().document_element().map(|page| page.remove_attribute("data-theme"))));
}

#[component]
pub fn Atmosphere(scene: Scene, senses: Senses) -> impl IntoView {
    theme_the_page(scene);
    keep_awake(Memo::new(move |_| !scene.over.get()));
    let turn = Memo::new(move |_| (!scene.over.get()).then(|| scene.clock.get().turn));
    let news = Memo::new(move |_| news(scene).join(" "));
    let falling = RwSignal::new(None);
    on_change(
        move || _ = turn.get(),
        move || {
            let turn = turn.get_untracked();
            senses.signal(match turn.map(|turn| scene.half(turn)) {
                Some(Half::Day) => Chime::Dawn,
                Some(Half::Night) => Chime::Dusk,
                None => Chime::End,
            });
            falling.set(turn);
            set_timeout(move || _ = falling.try_update(|falling| falling.take_if(|now| Some(*now) == turn)), CURTAIN);
        },
    );
    let curtain = move |turn| {
        let icon = if scene.half(turn) == Half::Day { "sunrise" } else { "moon" };
        view! {
            <div class="curtain" aria-hidden="true">
                <Icon name=icon />
                <p class="serif">{move || scene.turn_name(turn)}</p>
                <p>{news}</p>
            </div>
        }
        .into_any()
    };
    view! {
        {crier(scene)}
        {keyed(Memo::new(move |_| falling.get()), curtain)}
    }
}
