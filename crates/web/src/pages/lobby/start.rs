//! The Start button, and why it cannot be pressed.

use alibi_protocol::{Message, Request};
use leptos::prelude::*;

use super::{draft::SettingsDraft, model::LobbyModel};
use crate::{
    components::{Call, Icon, ProblemLine},
    text::{say, t, use_narrator},
};

#[component]
pub fn Start(model: LobbyModel, draft: SettingsDraft) -> impl IntoView {
    let (call, narrator) = (Call::new(), use_narrator());
    let obstacles = Memo::new(move |_| {
        let mut obstacles = model.lobby.read().faults.clone();
        obstacles.extend(draft.refused().then(|| Message::new("ui.lobby.unsaved_blocks")));
        obstacles.extend((draft.mistyped.get() > 0).then(|| Message::new("ui.lobby.mistyped_blocks")));
        obstacles
    });
    let blocked = move || !obstacles.read().is_empty();
    // A game must not begin without the change made a moment before the tap.
    let wanted = RwSignal::new(false);
    Effect::new(move || {
        if wanted.get() && !draft.call.pending() {
            wanted.set(false);
            if !untrack(|| draft.refused()) {
                call.run_once(model.ask(Request::Start), drop);
            }
        }
    });
    let control = move || match model.hosting.get() {
        true => view! {
            <button
                class="button primary large"
                aria-disabled=move || blocked().then_some("true")
                aria-busy=move || (wanted.get() || call.pending()).then_some("true")
                aria-describedby="obstacles"
                on:click=move |_| wanted.set(!blocked())
            >
                <Icon name="play" /> {t("ui.lobby.start")}
            </button>
        }
        .into_any(),
        false => {
            let waiting = move || say(&Message::new("ui.lobby.waiting").with("host", model.header.read().host.clone()));
            view! { <p class="waiting-for-host" hidden=blocked><Icon name="hourglass" /> {waiting}</p> }.into_any()
        }
    };
    let reason = move |obstacle: Message| view! { <li>{narrator.prose(&obstacle)}</li> };
    view! {
        {control}
        <ul id="obstacles" class="note obstacles">{move || obstacles.get().into_iter().map(reason).collect_view()}</ul>
        <ProblemLine call />
    }
}
