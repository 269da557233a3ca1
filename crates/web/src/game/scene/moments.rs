//! The staged news on a phone: a strip at the top, which every tap goes through.

use std::cell::Cell;

use alibi_protocol::{Entry, GameView};
use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};

use super::{
    beat::Picture,
    news::staged,
    picture::{card, faces, title},
    queue::Queue,
};
use crate::game::{device::listen, draw::when, effects::effect, model::GameModel};

/// It goes by this phone's own feed, and leaves out what has just been forged here. In a room with a TV it stays away.
pub fn moments(model: GameModel) -> AnyView {
    let (queue, seen) = (Queue::default(), Cell::new(None::<GameView>));
    effect(move || {
        let now = model.live.view.read().game.clone();
        if let (Some(before), Some(now)) = (seen.take().filter(|_| !model.has_tv()), &now) {
            let is_news = |entry: &Entry| {
                before.clock.turn != now.clock.turn || model.narrator.entry_text(entry) != model.forged.get_value()
            };
            let beats = staged(&before, now, &is_news);
            // What lingered of the last turn would stand under the name of this one.
            if before.clock.turn != now.clock.turn {
                queue.clear();
            }
            queue.play(beats);
        }
        seen.set(now);
    });
    effect(move || {
        let Some(beat) = queue.playing.get() else { return };
        let millis = if matches!(beat.picture, Picture::Suspense(_)) { 600 } else { 2200 };
        StoredValue::new_local(Timeout::new(millis, move || queue.next()));
    });
    // Whoever taps has something else to do.
    listen(ev::Custom::<web_sys::Event>::new("pointerdown"), move |_| queue.clear());
    let headline = move || queue.playing.read().as_ref().map(|beat| title(model.narrator, beat));
    let strip = move || {
        // The words only echo the page, so they are no text of their own for a search to find.
        view! {
            <div class="newsflash team-colours" aria-hidden="true" data-theme="night">
                <div class="newsflash-faces">{faces(model, queue, 3)}</div>
                <p data-when=move || model.phase_name() data-headline=headline></p>
                {card(model.narrator, queue)}
            </div>
        }
        .into_any()
    };
    when(move || queue.playing.read().is_some(), strip)
}
