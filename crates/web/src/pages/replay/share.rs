//! The link to a replay, which its host makes and withdraws.

use alibi_protocol::{CityId, Sharing};
use leptos::prelude::*;

use crate::{
    api::share_replay,
    components::{Call, Dialog, Icon, LinkField, ProblemLine},
    text::t,
};

#[component]
pub fn Share(id: CityId, sharing: Sharing, with_chats: bool) -> impl IntoView {
    let Sharing { url, you_host } = sharing;
    let (open, call, url, id) = (RwSignal::new(false), Call::new(), RwSignal::new(url), StoredValue::new(id));
    let shared = move || url.read().is_some();
    let toggle = move |_| call.run_once(share_replay(id.get_value(), !shared()), move |link| url.set(link));
    let control = move || {
        view! {
            <button type="button" class="button" class:primary=move || !shared() aria-busy=move || call.busy() on:click=toggle>
                {move || t(if shared() { "ui.replay.share.withdraw" } else { "ui.replay.share.make" })}
            </button>
        }
    };
    let standing = move || match (shared(), you_host) {
        (true, _) => t("ui.replay.share.shared"),
        (false, true) => t("ui.replay.share.unshared"),
        (false, false) => t("ui.replay.share.ask_host"),
    };
    view! {
        <button type="button" class="button primary" on:click=move |_| open.set(true)>
            <Icon name="share" />
            {t("ui.lobby.share")}
        </button>
        <Dialog open title=t("ui.replay.share.title")>
            <p role="status">{standing}</p>
            {move || url.get().map(|url| view! { <LinkField url label=t("ui.replay.share.link") /> })}
            <p class="notice">
                <Icon name="lock" />
                {t(if with_chats { "ui.replay.share.with_chats" } else { "ui.replay.share.without_chats" })}
            </p>
            {you_host.then(control)}
            <ProblemLine call />
        </Dialog>
    }
}
