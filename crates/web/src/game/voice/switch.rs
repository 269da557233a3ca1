//! The host's phone as the narrator, for a room with no TV.

use leptos::prelude::*;

use super::show::Show;
use crate::{
    api,
    components::{Call, ProblemLine},
    game::{draw::when, effects::effect, model::GameModel},
    socket::use_live,
    text::t,
};

/// It follows the city on a socket of its own, as a TV would, so it never has this phone's secrets or forged news.
fn narrate(model: GameModel, show: Show) -> AnyView {
    let (call, first) = (Call::new(), RwSignal::new(None));
    effect(move || call.run(api::table_view(model.id()), move |view| first.set(Some(view))));
    effect(move || {
        let Some((view, now)) = first.get() else { return };
        untrack(|| show.follow(use_live(model.id(), view, now, true)));
    });
    view! {
        <p class="narrator-line" lang=move || show.narrator.language()>{move || show.subtitle()}</p>
        <ProblemLine call />
    }
    .into_any()
}

/// A strip above the screen.
pub fn narrator_switch(model: GameModel) -> AnyView {
    let show = Show::new(model.narrator.in_city_language());
    effect(move || _ = (!show.sound.get()).then(|| show.queue.clear()));
    view! {
        <aside class="narrator-switch" class:on=show.sound data-theme="night" aria-label=t("ui.show.narrator")>
            {when(move || show.sound.get(), move || narrate(model, show))}
            {show.controls("ui.show.narrate", model.narrator)}
        </aside>
    }
    .into_any()
}
