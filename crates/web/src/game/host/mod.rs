//! The host's tools in a running game.

mod clock;
mod people;

use leptos::prelude::*;

use super::{confirm::Confirmer, draw::when, model::GameModel};
use crate::hosting::HostControls;

/// `open` is whether their fold is.
pub fn tools(model: GameModel, confirmer: Confirmer, open: RwSignal<bool>) -> AnyView {
    view! {
        {when(move || !model.over.get(), move || clock::controls(model, confirmer))}
        {people::list(model, confirmer, open)}
        <HostControls />
    }
    .into_any()
}
