//! A night in one room. Every phone shows the same screen, and what differs shows only while it is held.

mod picker;
mod secrets;

use std::sync::Arc;

use alibi_protocol::Channel;
use leptos::prelude::*;

pub use self::picker::{NightPicker, SendPick};
use super::model::GameModel;
use crate::api::deferred;

/// The night on a resident's own phone.
pub fn own_night(model: GameModel) -> AnyView {
    let view = model.live.view;
    let night = Memo::new(move |_| deferred::open(view.read().game.as_ref()?.hand.as_ref()?.night.as_ref()?));
    let heard = Signal::derive(move || {
        let view = view.read();
        view.chat.iter().find(|it| it.channel == Channel::Dead).map(|it| it.lines.clone()).unwrap_or_default()
    });
    let send: SendPick = Arc::new(move |command| Box::pin(model.command(command)));
    view! { <NightPicker model night send heard /> }.into_any()
}
