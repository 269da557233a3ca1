//! Covers a phone while a paired TV stages the news, so that nobody reads a card before it is turned.

use std::cell::Cell;

use alibi_protocol::{GameView, Phase};
use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};

use super::{
    device::listen,
    draw::when,
    effects::effect,
    model::GameModel,
    scene::{
        beat::{Beat, Picture},
        news::staged,
    },
};
use crate::{components::Icon, text::t};

const LONGEST_MILLIS: u32 = 20_000;

/// About how long a TV with a voice takes to reach the last of these beats. It tells no phone how far it is.
fn millis_to_last(beats: &[Beat]) -> Option<u32> {
    let length = |beat: &Beat| if matches!(beat.picture, Picture::Suspense(_)) { 2000 } else { 6000 };
    let (_, earlier) = beats.split_last()?;
    Some((3000 + earlier.iter().map(length).sum::<u32>()).min(LONGEST_MILLIS))
}

/// It goes by public facts only, so it falls and lifts alike for every role.
pub fn curtain(model: GameModel) -> AnyView {
    let (millis, seen) = (RwSignal::new(None), Cell::new(None::<GameView>));
    let moment = |game: &GameView| (game.clock.turn, game.clock.phase, game.clock.stage);
    effect(move || {
        let now = model.live.view.read().game.clone();
        if let Some((before, now)) = seen.take().zip(now.as_ref()).filter(|(before, now)| moment(before) != moment(now))
        {
            let is_due = match now.clock.phase {
                // The dying have only seconds.
                Phase::Aim => model.me.get().is_none_or(|me| now.alive.get(me.index()) == Some(&true)),
                Phase::Over => true,
                _ => before.clock.turn != now.clock.turn,
            };
            let beats = (is_due && model.has_tv()).then(|| staged(&before, now, &|_| true));
            millis.set(beats.as_deref().and_then(millis_to_last));
        }
        seen.set(now);
    });
    let lift = move || _ = millis.try_set(None);
    effect(move || _ = millis.get().map(|millis| StoredValue::new_local(Timeout::new(millis, lift))));
    // The focus may be on something beneath it.
    listen(ev::keydown, move |_| lift());
    let cover = move || {
        view! {
            <aside class="curtain" data-theme="night" aria-labelledby="curtain-title">
                <span class="medallion"><Icon name="tv" /></span>
                <h2 id="curtain-title">{t("ui.day.curtain.title")}</h2>
                <button type="button" class="button" on:click=move |_| lift()>{t("ui.day.curtain.lift")}</button>
            </aside>
        }
        .into_any()
    };
    when(move || millis.get().is_some(), cover)
}
