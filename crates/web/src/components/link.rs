//! A link to pass on.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::Icon;
use crate::text::t;

/// With buttons to copy it and, where the device can, to share it. Children are more buttons in the same row.
#[component]
pub fn LinkField(url: String, label: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let link = NodeRef::<html::Input>::new();
    let (outcome, can_share) = (RwSignal::new(None), RwSignal::new(false));
    Effect::new(move || can_share.set(navigator_has("share")));
    let copy = move |_| {
        let Some(link) = link.get_untracked() else { return };
        spawn_local(async move {
            outcome.try_set(Some(if copy(&link).await { "ui.lobby.copied" } else { "ui.lobby.copy_by_hand" }));
        });
    };
    let share = move |_| {
        let Some(link) = link.get_untracked() else { return };
        spawn_local(async move { _ = share(&link.value()).await });
    };
    let alone = children.is_none();
    view! {
        <div class="entry">
            <input
                readonly
                node_ref=link
                value=url
                aria-label=label
                on:focus=move |_| _ = link.get_untracked().map(|link| link.select())
            />
            <button type="button" class="button" on:click=copy><Icon name="copy" /> {t("ui.lobby.copy")}</button>
        </div>
        <p class="note outcome" role="status">{move || outcome.get().map(t)}</p>
        <div class="row invite-ways" hidden=move || alone && !can_share.get()>
            <button type="button" class="button quiet" hidden=move || !can_share.get() on:click=share>
                <Icon name="share" /> {t("ui.lobby.share")}
            </button>
            {children.map(|children| children())}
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
