//! Ending a phase early.

use alibi_view::{Command, Message, Phase};
use leptos::prelude::*;

use crate::{
    components::{Call, Icon, ProblemLine},
    game::scene::{Scene, aria, when},
    text::{say, t},
};

#[component]
pub fn ReadyRow(scene: Scene) -> impl IntoView {
    let call = Call::new();
    // Read past the veil: an unopened envelope must not hold up the city.
    let ready = Memo::new(move |_| scene.live.view.read().game.as_ref()?.hand.as_ref()?.ready);
    let is_ready = move || ready.get() == Some(true);
    Effect::watch(move || scene.clock.get(), move |_, _, _| call.clear(), false);
    let toggle = move |_| call.send(scene.command(Command::Ready { turn: scene.turn(), ready: !is_ready() }));
    let standing = move || {
        if scene.clock.get().phase != Phase::Day {
            return t("ui.game.ready.by_night");
        }
        let living = scene.alive.read().iter().filter(|&&alive| alive).count();
        say(&Message::new("ui.game.ready.by_day").with("ready", scene.ready.read().len()).with("living", living))
    };
    let row = move || {
        view! {
            <div class="ready-row">
                <p class="note grow" id="ready-note">{standing}</p>
                <button
                    type="button"
                    class="button"
                    aria-pressed=move || aria(is_ready())
                    aria-describedby="ready-note"
                    aria-busy=move || call.busy()
                    on:click=toggle
                >
                    <Icon name=move || if is_ready() { "check" } else { "flag" } />
                    {t("ui.game.ready.button")}
                </button>
            </div>
            <ProblemLine call />
        }
        .into_any()
    };
    when(move || ready.get().is_some(), row)
}
