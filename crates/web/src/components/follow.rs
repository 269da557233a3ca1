//! Following the host of a city.

use alibi_protocol::{CityId, Message};
use leptos::prelude::*;

use super::{Call, Icon, ProblemLine};
use crate::{
    api::{follow_host, follows_host},
    text::{say, t},
};

/// It shows only to somebody who can follow this host.
#[component]
pub fn FollowHost(id: CityId, #[prop(into)] host: Signal<String>) -> impl IntoView {
    let (id, call, follows) = (StoredValue::new(id), Call::new(), RwSignal::new(None::<bool>));
    let (host, asking) = (Memo::new(move |_| host.try_get().unwrap_or_default()), Call::new());
    Effect::new(move || {
        host.with(|_| ());
        asking.run(follows_host(id.get_value()), move |answer| follows.set(answer));
    });
    let toggle = move |_| {
        let wanted = follows.get_untracked() == Some(false);
        call.run_once(follow_host(id.get_value(), wanted), move |()| follows.set(Some(wanted)));
    };
    let following = move || follows.get() == Some(true);
    view! {
        <Show when=move || follows.read().is_some()>
            <div class="follow">
                <button type="button" class="button" aria-pressed=move || following().to_string() on:click=toggle>
                    <Icon name=move || if following() { "check" } else { "bell" } />
                    {move || say(&Message::new("ui.follow.button").with("host", host.get()))}
                </button>
                <p class="note" role="status">
                    {move || t(if following() { "ui.follow.on" } else { "ui.follow.off" })}
                    " "
                    {move || following().then(|| view! { <a href="/profile/preferences">{t("ui.follow.choose")}</a> })}
                </p>
                <ProblemLine call />
            </div>
        </Show>
    }
}
