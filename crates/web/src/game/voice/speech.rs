//! The browser's speech synthesis.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_truthy())
}

/// A voice for this language. One that the browser marks as remote would send the players' names to a third party.
pub fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let is_remote = |voice: &SpeechSynthesisVoice| Reflect::get(voice, &"localService".into()) == Ok(JsValue::FALSE);
    voices
        .filter(|voice| !is_remote(voice) && primary(&voice.lang()) == primary(language))
        .min_by_key(|it| !it.default())
}

/// A line that is being spoken. Dropping it cuts it off.
pub struct Speech {
    synthesis: SpeechSynthesis,
    utterance: SpeechSynthesisUtterance,
    _done: Closure<dyn Fn()>,
}

/// `None` if there is no voice. Some voices never call `done`.
pub fn speak(text: &str, language: &str, done: impl Fn() + 'static) -> Option<Speech> {
    let (synthesis, voice) = (synthesis()?, voice(language)?);
    let (utterance, done) = (SpeechSynthesisUtterance::new_with_text(text).ok()?, Closure::<dyn Fn()>::new(done));
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    utterance.set_onend(Some(done.as_ref().unchecked_ref()));
    utterance.set_onerror(Some(done.as_ref().unchecked_ref()));
    synthesis.speak(&utterance);
    Some(Speech { synthesis, utterance, _done: done })
}

/// Safari speaks only once it has been asked to during a tap.
pub fn unlock() {
    if let (Some(synthesis), Ok(silence)) = (synthesis(), SpeechSynthesisUtterance::new_with_text("")) {
        synthesis.speak(&silence);
    }
}

impl Drop for Speech {
    fn drop(&mut self) {
        self.utterance.set_onend(None);
        self.utterance.set_onerror(None);
        self.synthesis.cancel();
    }
}
