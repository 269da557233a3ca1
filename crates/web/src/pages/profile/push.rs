//! Switching this browser's pushes on and off.

use alibi_protocol::{Message, PushSubscription};
use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationPermission, PushManager, PushSubscriptionOptionsInit, ServiceWorkerRegistration,
};

use super::parts::{Card, SuccessLine};
use crate::{
    api::{ApiError, take_pushes, try_push},
    components::{Call, Icon, ProblemLine},
    text::t,
};

/// `known` is where the server sends this session's pushes.
pub fn this_device(key: String, known: Option<String>) -> AnyView {
    let (call, trial, tried) = (Call::new(), Call::new(), RwSignal::new(false));
    let (key, on, obstacle) = (StoredValue::new(key), RwSignal::new(known.is_some()), RwSignal::new(None));
    Effect::new(move || {
        obstacle.set(find_obstacle());
        let known = known.clone();
        // A browser may drop its subscription without telling the server.
        let held = async { Ok(if find_obstacle().is_none() { subscription().await } else { None }) };
        trial.run(held, move |held| on.set(held.is_some_and(|held| Some(held.endpoint()) == known)));
    });
    let toggle = move |_| {
        let wanted = !on.get_untracked();
        let change = async move { if wanted { switch_on(&key.get_value()).await } else { switch_off().await } };
        call.run_once(change, move |()| {
            on.set(wanted);
            tried.set(false);
        });
    };
    let state = move || {
        t(obstacle.get().unwrap_or_else(|| if on.get() { "ui.preferences.push.on" } else { "ui.preferences.push.off" }))
    };
    view! {
        <Card icon="phone" title="ui.preferences.push.title">
            <p id="push-state" role="status">{state}</p>
            <div class="row">
                <button
                    type="button"
                    class="button"
                    class:primary=move || !on.get()
                    disabled=move || obstacle.read().is_some()
                    aria-describedby="push-state"
                    aria-busy=move || call.busy()
                    on:click=toggle
                >
                    <Icon name=move || if on.get() { "bell-off" } else { "bell" } />
                    {move || t(if on.get() { "ui.preferences.push.switch_off" } else { "ui.preferences.push.switch_on" })}
                </button>
                <Show when=move || on.get()>
                    <button
                        type="button"
                        class="button quiet"
                        aria-busy=move || trial.busy()
                        on:click=move |_| trial.run_once(try_push(), move |()| tried.set(true))
                    >
                        {t("ui.preferences.push.try")}
                    </button>
                </Show>
            </div>
            <ProblemLine call />
            <ProblemLine call=trial />
            <SuccessLine call=trial when=tried text="ui.preferences.push.tried" />
            <p class="note">{t("ui.preferences.push.install")}</p>
        </Card>
    }
    .into_any()
}

fn find_obstacle() -> Option<&'static str> {
    let has = |name: &str| Reflect::has(&window(), &name.into()) == Ok(true);
    if !window().is_secure_context() {
        Some("ui.preferences.push.insecure")
    } else if !(has("PushManager") && has("Notification") && has("ServiceWorkerContainer")) {
        Some("ui.preferences.push.unsupported")
    } else {
        (Notification::permission() == NotificationPermission::Denied).then_some("ui.preferences.push.blocked")
    }
}

async fn settled<T: JsCast>(promise: Result<Promise, JsValue>) -> Option<T> {
    let value = JsFuture::from(promise.ok()?).await.ok()?;
    (!value.is_null_or_undefined()).then(|| value.unchecked_into())
}

async fn manager() -> Option<PushManager> {
    settled::<ServiceWorkerRegistration>(window().navigator().service_worker().ready()).await?.push_manager().ok()
}

async fn subscription() -> Option<web_sys::PushSubscription> {
    settled(manager().await?.get_subscription()).await
}

/// An old subscription may be another account's, or have been made with another key.
async fn subscribe_afresh(key: &str) -> Option<PushSubscription> {
    unsubscribe().await;
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    options.set_application_server_key_opt_str(Some(key));
    let fresh: web_sys::PushSubscription = settled(manager().await?.subscribe_with_options(&options)).await?;
    let keys = fresh.to_json().ok()?.get_keys()?;
    Some(PushSubscription { endpoint: fresh.endpoint(), public_key: keys.get_p256dh()?, auth: keys.get_auth()? })
}

async fn unsubscribe() {
    if let Some(old) = subscription().await {
        settled::<JsValue>(old.unsubscribe()).await;
    }
}

async fn switch_on(key: &str) -> Result<(), ApiError> {
    if settled::<JsValue>(Notification::request_permission()).await.is_none_or(|answer| answer != "granted") {
        return Err(Message::new("ui.preferences.push.blocked").into());
    }
    let subscription = subscribe_afresh(key).await.ok_or_else(|| Message::new("ui.preferences.push.failed"))?;
    take_pushes(Some(subscription)).await
}

async fn switch_off() -> Result<(), ApiError> {
    take_pushes(None).await?;
    unsubscribe().await;
    Ok(())
}
