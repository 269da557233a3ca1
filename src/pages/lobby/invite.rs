//! The three ways to bring people in: a link, a QR code and a code to read aloud.

use alibi_view::Message;
use js_sys::{Function, Object, Promise, Reflect};
use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::room::Room;
use crate::{
    components::{Dialog, Icon},
    pages::parts::city_path,
    text::{say, t},
};

#[component]
pub fn Invite(room: Room) -> impl IntoView {
    let header = room.header.get_untracked();
    let link = NodeRef::<html::Input>::new();
    let (outcome, enlarged, can_share) = (RwSignal::new(None), RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || can_share.set(navigator_has("share")));
    let copy = move |_| {
        let Some(link) = link.get_untracked() else { return };
        spawn_local(async move {
            outcome.try_set(Some(if copy(&link).await { "ui.lobby.copied" } else { "ui.lobby.copy_by_hand" }));
        });
    };
    let share = move |_| spawn_local(async move { _ = share(&room.header.get_untracked().invite_url).await });
    view! {
        <section class="card invite" aria-label=t("ui.lobby.invite")>
            <QrCode room />
            <div class="stack">
                <ShortCode room />
                <div class="entry">
                    <input
                        readonly
                        node_ref=link
                        value=header.invite_url
                        aria-label=t("ui.lobby.link")
                        on:focus=move |_| _ = link.get_untracked().map(|link| link.select())
                    />
                    <button class="button" on:click=copy><Icon name="copy" /> {t("ui.lobby.copy")}</button>
                </div>
                <p class="note outcome" role="status">{move || outcome.get().map(t)}</p>
                <div class="row invite-ways">
                    <button class="button quiet" hidden=move || !can_share.get() on:click=share>
                        <Icon name="share" /> {t("ui.lobby.share")}
                    </button>
                    <button class="button quiet" on:click=move |_| enlarged.set(true)>
                        <Icon name="qr" /> {t("ui.lobby.qr")}
                    </button>
                    <a class="button quiet" href=format!("{}/table", city_path(&header.id)) target="_blank">
                        <Icon name="tv" /> {t("ui.lobby.table")}
                    </a>
                </div>
            </div>
            <Dialog open=enlarged title=t("ui.lobby.scan")>
                <QrCode room />
                <ShortCode room />
            </Dialog>
        </section>
    }
}

#[component]
pub fn QrCode(room: Room) -> impl IntoView {
    let source = format!("{}/qr.svg", city_path(&room.header.read_untracked().id));
    view! { <img class="qr" src=source alt=t("ui.lobby.qr_alt") /> }
}

/// The code, and the address at which to type it.
#[component]
pub fn ShortCode(room: Room) -> impl IntoView {
    let header = room.header.get_untracked();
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

/// Browsers offer `share` and `clipboard` only over HTTPS.
fn navigator_has(feature: &str) -> bool {
    Reflect::has(&window().navigator(), &feature.into()).unwrap_or(false)
}

async fn copy(link: &web_sys::HtmlInputElement) -> bool {
    if navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(&link.value())).await.is_ok()
    {
        return true;
    }
    link.select();
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// It fails when the player closes the sheet, which needs no remark.
async fn share(url: &str) -> Result<JsValue, JsValue> {
    let (navigator, data) = (window().navigator(), Object::new());
    Reflect::set(&data, &"url".into(), &url.into())?;
    let share: Function = Reflect::get(&navigator, &"share".into())?.dyn_into()?;
    JsFuture::from(share.call1(&navigator, &data)?.dyn_into::<Promise>()?).await
}
