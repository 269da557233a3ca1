//! The folds of the Rules tab.

use leptos::{html, prelude::*};

use super::{confirm::Asker, draw::when, effects::effect, host, scene::Scene};
use crate::{
    components::Icon,
    pages::{AgendaView, Bundled, Lobby, summary},
    text::t,
};

/// `body` is told whether the fold is open.
pub fn fold(icon: &'static str, title: &str, body: &dyn Fn(RwSignal<bool>) -> AnyView) -> AnyView {
    let (node, open) = (NodeRef::<html::Details>::new(), RwSignal::new(false));
    let notice = move || open.set(node.get_untracked().is_some_and(|fold| fold.has_attribute("open")));
    // It may have been opened before hydration.
    effect(move || _ = node.get().map(|_| notice()));
    view! {
        <details class="rule-fold" node_ref=node on:toggle=move |_| notice()>
            <summary><Icon name=icon /> <span class="grow">{t(title)}</span> <Icon name="chevron-down" /></summary>
            <div class="stack">{body(open)}</div>
        </details>
    }
    .into_any()
}

/// What has much in common with the lobby, and comes in its bundle when its fold is first opened.
#[derive(Clone, Copy)]
pub enum Folded {
    Tools(Scene, Asker, RwSignal<bool>),
    Calendar(Scene),
}

impl Folded {
    pub fn draw(self) -> AnyView {
        match self {
            Self::Tools(scene, asker, open) => host::tools(scene, asker, open),
            Self::Calendar(scene) => calendar(scene),
        }
    }

    pub(super) fn once(self, open: RwSignal<bool>) -> AnyView {
        let opened = Memo::new(move |before: Option<&bool>| before == Some(&true) || open.get());
        when(move || opened.get(), move || Lobby::Folded(self).show_within())
    }
}

fn calendar(scene: Scene) -> AnyView {
    let agenda = RwSignal::new(None::<alibi_protocol::Agenda>);
    view! {
        <p>{move || Some(summary(agenda.read().as_ref()?.schedule.as_ref()?))}</p>
        <AgendaView id=scene.id() agenda changes=move || scene.clock.track() />
    }
    .into_any()
}
