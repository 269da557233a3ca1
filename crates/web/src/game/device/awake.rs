//! Keeping the screen lit.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::{call, use_in_sight};
use crate::game::effects::effect;

async fn wake_lock() -> Option<JsValue> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    let request: Promise = call(&locks, "request", &"screen".into())?.dyn_into().ok()?;
    JsFuture::from(request).await.ok()
}

/// Keeps the screen lit while `wanted`. Browsers drop the lock with a hidden tab, and offer none without HTTPS.
pub fn keep_awake(wanted: Memo<bool>) {
    let in_sight = use_in_sight();
    effect(move || {
        if !(wanted.get() && in_sight.get()) {
            return;
        }
        let held = StoredValue::new_local(None::<Held>);
        wasm_bindgen_futures::spawn_local(async move {
            let lock = wake_lock().await.map(Held);
            held.try_set_value(lock);
        });
    });
}

/// A wake lock, released when the run of the effect that asked for it is over.
struct Held(JsValue);

impl Drop for Held {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}
