//! The host's tools in a running game.

mod clock;
mod people;

use leptos::prelude::*;

use super::{confirm::Asker, draw::when, scene::Scene};
use crate::pages::HostControls;

/// `open` is whether their fold is.
pub fn tools(scene: Scene, asker: Asker, open: RwSignal<bool>) -> AnyView {
    view! {
        {when(move || !scene.over.get(), move || clock::controls(scene, asker))}
        {people::list(scene, asker, open)}
        <HostControls />
    }
    .into_any()
}
