//! The effects of dawn and dusk: the theme, the curtain, the chime and the spoken announcement.

use std::{cell::Cell, time::Duration};

use alibi_protocol::{Half, Phase};
use leptos::prelude::*;

use super::{
    device::{Alerts, Chime, keep_awake},
    draw::keyed,
    effects::{effect, on_change},
    live_region::{live_region, news},
    model::GameModel,
};
use crate::components::Icon;

/// As long as the `curtain` animation in the style sheet.
const CURTAIN: Duration = Duration::from_millis(2200);

/// The ending always has the day theme.
pub fn theme(model: GameModel) -> &'static str {
    if model.over.get() || model.half(model.clock.get().turn) == Half::Day { "day" } else { "night" }
}

/// The page around the game takes its theme too, for the sake of scroll bars and overscroll.
fn theme_the_page(model: GameModel) {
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
    let news = Memo::new(move |_| news(model).join(" "));
    let falling = RwSignal::new(None);
    on_change(
        move || _ = turn.get(),
        move || {
            let turn = turn.get_untracked();
            alerts.signal(match turn.map(|turn| model.half(turn)) {
                Some(Half::Day) => Chime::Dawn,
                Some(Half::Night) => Chime::Dusk,
                None => Chime::End,
            });
            falling.set(turn);
            set_timeout(move || _ = falling.try_update(|falling| falling.take_if(|now| Some(*now) == turn)), CURTAIN);
        },
    );
    let curtain = move |turn| {
        let icon = if model.half(turn) == Half::Day { "sunrise" } else { "moon" };
        view! {
            <div class="curtain" aria-hidden="true">
                <Icon name=icon />
                <p class="serif">{move || model.turn_name(turn)}</p>
                <p>{news}</p>
            </div>
        }
        .into_any()
    };
    view! {
        {live_region(model)}
        {keyed(Memo::new(move |_| falling.get()), curtain)}
    }
}
