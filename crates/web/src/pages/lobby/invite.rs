//! The three ways to bring people in: a link, a QR code and a code to read aloud.

use alibi_protocol::Message;
use leptos::prelude::*;

use super::model::LobbyModel;
use crate::{
    components::{Dialog, Icon, LinkField, city_path},
    text::{say, t},
};

#[component]
pub fn Invite(model: LobbyModel) -> impl IntoView {
    let header = model.header.get_untracked();
    let enlarged = RwSignal::new(false);
    view! {
        <section class="card invite" aria-label=t("ui.lobby.invite")>
            <QrCode model />
            <div class="stack">
                <ShortCode model />
                <LinkField url=header.invite_url label=t("ui.lobby.link")>
                    <button class="button quiet" on:click=move |_| enlarged.set(true)>
                        <Icon name="qr" /> {t("ui.lobby.qr")}
                    </button>
                    <a class="button quiet" href=format!("{}/table", city_path(&header.id)) target="_blank">
                        <Icon name="tv" /> {t("ui.lobby.table")}
                    </a>
                </LinkField>
            </div>
            <Dialog open=enlarged title=t("ui.lobby.scan")>
                <QrCode model />
                <ShortCode model />
            </Dialog>
        </section>
    }
}

#[component]
pub fn QrCode(model: LobbyModel) -> impl IntoView {
    let source = format!("{}/qr.svg", city_path(&model.header.read_untracked().id));
    view! { <img class="qr" src=source alt=t("ui.lobby.qr_alt") /> }
}

/// The code, and the address at which to type it.
#[component]
pub fn ShortCode(model: LobbyModel) -> impl IntoView {
    let header = model.header.get_untracked();
    let site = header.invite_url.strip_suffix(&city_path(&header.id)).unwrap_or_default();
    let address = format!("{}/join", site.split_once("://").map_or(site, |(_, host)| host));
    let hint = Message::new("ui.lobby.code_at").with("address", address);
    view! {
        <div class="short-code">
            <p class="note">{say(&hint)}</p>
            <p class="code" translate="no">{header.code}</p>
        </div>
    }
}
