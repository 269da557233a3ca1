//! The backdrop: a sky that follows the clock, over the theme's skyline.

use alibi_protocol::{Half, Phase, Stage};
use leptos::prelude::*;

use crate::{game::model::GameModel, text::Narrator};

/// The sun sets while the city decides, or else in the last third of its day.
fn light(model: GameModel) -> &'static str {
    let clock = model.clock.get();
    let is_late = || (model.now() - clock.began) * 3 > (clock.deadline - clock.began) * 2;
    match clock.stage {
        _ if clock.phase == Phase::Over => "dusk",
        _ if model.half(clock.turn) == Half::Night => "night",
        _ if clock.phase == Phase::Aim => "day",
        Stage::News | Stage::Talk => "day",
        Stage::Open if !model.options.one_room && !is_late() => "day",
        _ => "dusk",
    }
}

/// It fills the window, behind a parent that has `isolation: isolate`. `light` is `day`, `dusk` or `night`.
pub fn backdrop(narrator: Narrator, light: Signal<&'static str>) -> AnyView {
    view! {
        <div class="sky" data-light=light data-skyline=move || narrator.t("scene.skyline") aria-hidden="true">
            <i class="sky-stars"></i>
            <i class="sky-orb"></i>
            <i class="sky-far"></i>
            <i class="sky-near"></i>
            <i class="sky-lamps"></i>
        </div>
    }
    .into_any()
}

/// The [`backdrop`] of a game.
pub fn sky(model: GameModel) -> AnyView {
    backdrop(model.narrator, Memo::new(move |_| light(model)).into())
}
