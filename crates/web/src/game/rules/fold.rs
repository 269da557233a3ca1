//! The folds of the Rules tab.

use leptos::{html, prelude::*};

use super::{device::device, lots::lots, options::options};
use crate::{
    calendar::{AgendaView, summary},
    components::Icon,
    game::{confirm::Confirmer, device::Alerts, draw::when, effects::effect, host, model::GameModel},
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

/// A fold whose code is in the lobby's bundle, with which it shares much. It is fetched when first opened.
#[derive(Clone, Copy)]
pub enum LazyFold {
    Tools(GameModel, Confirmer, RwSignal<bool>),
    Calendar(GameModel),
    Lots(GameModel),
    Options(GameModel),
    Device(GameModel, Alerts),
}

impl LazyFold {
    pub fn draw(self) -> AnyView {
        match self {
            Self::Tools(model, confirmer, open) => host::tools(model, confirmer, open),
            Self::Calendar(model) => calendar(model),
            Self::Lots(model) => lots(model),
            Self::Options(model) => options(model),
            Self::Device(model, alerts) => device(model, alerts),
        }
    }

    pub(super) fn once(self, open: RwSignal<bool>, load: fn(Self) -> AnyView) -> AnyView {
        let opened = Memo::new(move |before: Option<&bool>| before == Some(&true) || open.get());
        when(move || opened.get(), move || load(self))
    }
}

fn calendar(model: GameModel) -> AnyView {
    let agenda = RwSignal::new(None::<alibi_protocol::Agenda>);
    view! {
        <p>{move || Some(summary(agenda.read().as_ref()?.schedule.as_ref()?))}</p>
        <AgendaView id=model.id() agenda changes=move || model.clock.track() />
    }
    .into_any()
}
