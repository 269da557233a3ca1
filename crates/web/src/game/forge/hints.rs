//! What a forgery would contradict, asked of the server as it is edited.

use alibi_protocol::{Forgery, Message};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    api,
    components::Icon,
    game::{effects::effect, model::GameModel},
};

/// A delay before asking, since arrow keys change the value many times a second.
const SETTLE_MILLIS: u32 = 200;

#[component]
pub fn Hints(model: GameModel, forgeries: Memo<Vec<Forgery>>) -> impl IntoView {
    let hints = RwSignal::new(Vec::<Message>::new());
    effect(move || {
        let (asked, id) = (forgeries.get(), model.id());
        let Some(role) = model.role.get() else { return };
        spawn_local(async move {
            let outdated = || forgeries.try_with_untracked(|now| *now == asked) != Some(true);
            TimeoutFuture::new(SETTLE_MILLIS).await;
            let mut found = Vec::new();
            for forgery in &asked {
                if outdated() {
                    return;
                }
                match api::hints(id.clone(), role, forgery.clone()).await {
                    Ok(hints) => found.extend(hints),
                    Err(_) => found = vec![Message::new("ui.forge.unchecked")],
                }
            }
            if !outdated() {
                hints.set(found);
            }
        });
    });
    let hint = move |hint: &Message| view! { <p class="notice"><Icon name="alert" /> <span>{model.narrator.prose(hint)}</span></p> };
    view! { <div class="hints" role="status">{move || hints.get().iter().map(hint).collect_view()}</div> }
}
