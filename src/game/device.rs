//! What the game asks of the phone itself. Each of these may be missing, and then does nothing.

use js_sys::{Function, Promise, Reflect};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, OscillatorType};

/// A yes or no that this browser remembers. It is `None` until the page has hydrated.
#[derive(Clone, Copy)]
pub struct Preference {
    name: &'static str,
    value: RwSignal<Option<bool>>,
}

impl Preference {
    pub fn new(name: &'static str) -> Self {
        let value = RwSignal::new(None);
        Effect::new(move || value.set(Some(storage().and_then(|storage| storage.get_item(name).ok()?).is_some())));
        Self { name, value }
    }

    pub fn is(self, wanted: bool) -> bool {
        self.value.get() == Some(wanted)
    }

    pub fn set(self, on: bool) {
        self.value.set(Some(on));
        if let Some(storage) = storage() {
            _ = if on { storage.set_item(self.name, "yes") } else { storage.remove_item(self.name) };
        }
    }
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Whether the tab is in sight.
pub fn use_in_sight() -> Signal<bool> {
    let in_sight = RwSignal::new(true);
    // The event bubbles from the document.
    listen(ev::Custom::<web_sys::Event>::new("visibilitychange"), move |_| in_sight.set(!document().hidden()));
    in_sight.into()
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E>(event: E, heard: impl Fn(E::EventType) + Clone + 'static)
where
    E: ev::EventDescriptor + 'static,
    E::EventType: JsCast,
{
    Effect::new(move || {
        let listener = window_event_listener(event.clone(), heard.clone());
        on_cleanup(move || listener.remove());
    });
}

/// Whether a key went to a field, and so is no shortcut.
pub fn is_typing(event: &web_sys::KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.matches("input:not([type=checkbox]), select, textarea") == Ok(true))
}

/// Calls a method that not every browser has.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    Reflect::get(object, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(object, argument).ok()
}

async fn wake_lock() -> Option<JsValue> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    let request: Promise = call(&locks, "request", &"screen".into())?.dyn_into().ok()?;
    JsFuture::from(request).await.ok()
}

/// Keeps the screen lit while `wanted`. Browsers drop the lock with a hidden tab, and offer none without HTTPS.
pub fn keep_awake(wanted: Memo<bool>) {
    let in_sight = use_in_sight();
    Effect::new(move || {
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

/// The only things that make a sound. All are public, so a phone on the table gives nothing away.
#[derive(Clone, Copy)]
pub enum Chime {
    Dawn,
    Dusk,
    Warning,
    End,
}

impl Chime {
    fn notes(self) -> &'static [f32] {
        match self {
            Self::Dawn => &[392.0, 493.9, 587.3],
            Self::Dusk => &[440.0, 349.2, 293.7],
            Self::Warning => &[659.3, 659.3],
            Self::End => &[392.0, 493.9, 587.3, 784.0],
        }
    }

    pub fn ring(self) {
        thread_local!(static AUDIO: Option<AudioContext> = AudioContext::new().ok());
        AUDIO.with(|audio| _ = audio.as_ref().map(|audio| self.play(audio)));
    }

    fn play(self, audio: &AudioContext) -> Result<(), JsValue> {
        _ = audio.resume()?;
        for (beat, &pitch) in (0u8..).zip(self.notes()) {
            let start = audio.current_time() + f64::from(beat) * 0.18;
            let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(pitch);
            volume.gain().set_value_at_time(0.2, start)?;
            volume.gain().exponential_ramp_to_value_at_time(0.001, start + 0.7)?;
            tone.connect_with_audio_node(&volume)?;
            volume.connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(start + 0.7)?;
        }
        Ok(())
    }

    pub fn buzz(self) {
        let pulses: js_sys::Array = self.notes().iter().flat_map(|_| [90, 70]).map(JsValue::from).collect();
        call(&window().navigator(), "vibrate", &pulses);
    }
}

/// Whether the player has touched the page. Until then browsers refuse sound and vibration, and complain.
pub fn was_touched() -> bool {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    activation.and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into())).ok() != Some(JsValue::FALSE)
}

/// Moves the focus to what is about to be drawn, when the control that had it is about to go.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        let element = document().query_selector(selector).ok().flatten();
        _ = element.and_then(|element| element.dyn_into::<web_sys::HtmlElement>().ok()).map(|element| element.focus());
    });
}
