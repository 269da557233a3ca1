//! What the game screen's larger dialogs hold, and the guided game's lessons. They come in a bundle of their own, so
//! that the screen wakes without them.

use alibi_protocol::{Command, Lesson, RoleId};
use leptos::{ev, prelude::*};

use super::{confirm::Confirmer, device::listen, forge::ForgeryEditor, model::GameModel, word::WordState};
use crate::components::Call;

/// `draw_tool`, in `pages/bundles.rs`, says what draws each.
#[derive(Clone, Copy)]
pub enum Tool {
    Letter { call: Call, open: RwSignal<bool>, role: RoleId, needs_word: bool },
    Word { word: WordState, confirmer: Confirmer, switching: RwSignal<bool> },
    Roles { open: RwSignal<bool>, note: &'static str, command: fn(RoleId) -> Command, current: Signal<Option<RoleId>> },
    ForgeResult(ForgeryEditor),
    ForgeDetails(RwSignal<bool>),
    Lesson(Memo<Option<Lesson>>),
}

#[derive(Clone, Copy)]
pub struct ToolLoader {
    pub draw: fn(GameModel, Tool) -> AnyView,
    pub fetch: fn(),
}

pub fn tool(model: GameModel, tool: Tool) -> AnyView {
    untrack(|| (expect_context::<ToolLoader>().draw)(model, tool))
}

/// Every screen asks at its first touch or key, wherever that lands. A request on opening one would tell who forges.
pub fn fetch_tools_when_touched() {
    let (fetch, asked) = (expect_context::<ToolLoader>().fetch, StoredValue::new(false));
    for event in ["pointerdown", "keydown", "click"] {
        listen(ev::Custom::<web_sys::Event>::new(event), move |_| {
            if asked.try_update_value(|asked| std::mem::replace(asked, true)) == Some(false) {
                fetch();
            }
        });
    }
}
