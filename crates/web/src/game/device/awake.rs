//! Keeping the screen on.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::use_page_visible;
use crate::game::effects::effect;

async fn wake_lock() -> Option<JsValue> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    let request: Promise = call(&locks, "request", &"screen".into())?.dyn_into().ok()?;
    JsFuture::from(request).await.ok()
}

/// Keeps the screen on while `wanted`. Browsers drop the lock with a hidden tab, and offer none without HTTPS.
pub fn keep_awake(wanted: Memo<bool>) {
    let visible = use_page_visible();
    effect(move || {
        if !(wanted.get() && visible.get()) {
            return;
        }
        let held = StoredValue::new_local(None::<WakeLock>);
        wasm_bindgen_futures::spawn_local(async move {
            let lock = wake_lock().await.map(WakeLock);
            held.try_set_value(lock);
        });
    });
}

/// A wake lock, released when the run of the effect that asked for it is over.
struct WakeLock(JsValue);

impl Drop for WakeLock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

/// Calls a method that not every browser has.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    Reflect::get(object, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(object, argument).ok()
}
