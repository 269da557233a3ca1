//! The effects of dawn and dusk: the theme, the staged news, the chime and the spoken announcement.

use std::cell::Cell;

use alibi_protocol::{Half, Phase};
use leptos::prelude::*;

use super::{
    device::{Alerts, Chime, keep_awake},
    effects::{effect, on_change},
    live_region::live_region,
    model::GameModel,
    scene::moments,
};

/// The ending always has the day theme.
pub fn theme(model: GameModel) -> &'static str {
    if model.over.get() || model.half(model.clock.get().turn) == Half::Day { "day" } else { "night" }
}

/// The page around the game takes its theme too, for the sake of scroll bars and overscroll.
pub fn theme_the_page(model: GameModel) {
    effect(move || {
        let Some(page) = document().document_element() else { return };
        _ = page.set_attribute("data-theme", theme(model));
    });
    effect(|| on_cleanup(|| _ = document().document_element().map(|page| page.remove_attribute("data-theme"))));
}

/// Sounds when a stage or the time to aim begins. Dawn and dusk have their own chimes, and going on after the aim has none.
fn signal_stages(model: GameModel, alerts: Alerts) {
    let seen = Cell::new(None);
    effect(move || {
        let now @ (turn, phase, stage) = model.moment();
        let Some((last_turn, last_phase, last_stage)) = seen.replace(Some(now)) else { return };
        let begins = stage != last_stage || (phase == Phase::Aim && last_phase != Phase::Aim);
        if begins && turn == last_turn && phase != Phase::Over {
            alerts.signal(Chime::Warning);
        }
    });
}

#[component]
pub fn Atmosphere(model: GameModel, alerts: Alerts) -> impl IntoView {
    theme_the_page(model);
    signal_stages(model, alerts);
    keep_awake(Memo::new(move |_| !model.over.get()));
    let turn = Memo::new(move |_| (!model.over.get()).then(|| model.clock.get().turn));
    on_change(
        move || _ = turn.get(),
        move || {
            let turn = turn.get_untracked();
            alerts.signal(match turn.map(|turn| model.half(turn)) {
                Some(Half::Day) => Chime::Dawn,
                Some(Half::Night) => Chime::Dusk,
                None => Chime::End,
            });
        },
    );
    view! {
        {live_region(model)}
        {moments(model)}
    }
}
