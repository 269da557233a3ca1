//! Effects that are compiled once. Leptos's own are generic, and each use adds to the wasm.

use leptos::prelude::*;

/// As `Effect::new`.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}

/// Calls `run` whenever something that `track` reads has changed, but not at first.
pub fn on_change(track: impl Fn() + 'static, run: impl Fn() + 'static) {
    fn erased(track: Box<dyn Fn()>, run: Box<dyn Fn()>) {
        Effect::watch(track, move |(), _, _| run(), false);
    }
    erased(Box::new(track), Box::new(run));
}
