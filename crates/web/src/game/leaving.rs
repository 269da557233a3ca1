//! The ways out of a running game.

use alibi_protocol::{Absence, Command, Message, Request};
use leptos::prelude::*;

use super::{
    confirm::{Confirmation, ConfirmedAction, Confirmer},
    draw::when,
    model::GameModel,
};
use crate::{components::Icon, hosting::seat_link, text::t};

/// Asking for a substitute, and taking that back.
fn substitute(model: GameModel, confirmer: Confirmer) -> AnyView {
    let asked = move || model.me.get().is_some_and(|me| model.residents.read()[me.index()].wants_out);
    let label = move || if asked() { "ui.absence.stay" } else { "ui.absence.ask" };
    let ask = move |_| {
        confirmer.ask(Confirmation {
            title: Message::new(label()),
            warnings: vec![Message::new(if asked() { "ui.absence.stay_about" } else { "ui.absence.ask_about" })],
            yes: Message::new(label()),
            action: ConfirmedAction::Request(Request::Absence(Absence::Ask(!asked()))),
        });
    };
    view! { <button type="button" class="button" on:click=ask><Icon name="users" /> {move || t(label())}</button> }
        .into_any()
}

fn resign(confirmer: Confirmer) -> AnyView {
    let ask = move |_| {
        confirmer.ask(Confirmation {
            title: Message::new("ui.game.resign.title"),
            warnings: vec![Message::new("ui.game.resign.warning")],
            yes: Message::new("ui.game.resign.button"),
            action: ConfirmedAction::Command(Command::Resign),
        });
    };
    view! { <button type="button" class="button danger" on:click=ask><Icon name="log-out" /> {t("ui.game.resign.button")}</button> }
        .into_any()
}

#[component]
pub fn WaysOut(model: GameModel, confirmer: Confirmer) -> impl IntoView {
    let playing = move || !model.over.get() && model.me.get().is_some();
    let alive = move || model.me.get().is_some_and(|me| model.is_alive(me));
    // With covers on even the dead may resign, since one of them may have risen in secret.
    let may_resign = move || playing() && (model.options.covers || alive());
    let member = move || model.me.get().is_some() || model.header.read().you_host;
    view! {
        <div class="choices ways-out">
            {when(member, move || seat_link(&model.id(), &Message::new("ui.moves.title")))}
            {when(move || playing() && alive(), move || substitute(model, confirmer))}
            {when(may_resign, move || resign(confirmer))}
        </div>
    }
}
