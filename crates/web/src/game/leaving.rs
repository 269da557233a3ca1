//! The ways out of a running game.

use alibi_protocol::{Absence, Command, Message, Request};
use leptos::prelude::*;

use super::{
    confirm::{Asker, Question, Step},
    draw::when,
    scene::Scene,
};
use crate::{components::Icon, pages::seat_link, text::t};

/// Asking for a substitute, and taking that back.
fn substitute(scene: Scene, asker: Asker) -> AnyView {
    let asked = move || scene.me.get().is_some_and(|me| scene.residents.read()[me.index()].wants_out);
    let label = move || if asked() { "ui.absence.stay" } else { "ui.absence.ask" };
    let ask = move |_| {
        asker.ask(Question {
            title: Message::new(label()),
            warnings: vec![Message::new(if asked() { "ui.absence.stay_about" } else { "ui.absence.ask_about" })],
            yes: Message::new(label()),
            step: Step::Request(Request::Absence(Absence::Ask(!asked()))),
        });
    };
    view! { <button type="button" class="button" on:click=ask><Icon name="users" /> {move || t(label())}</button> }
        .into_any()
}

fn resign(asker: Asker) -> AnyView {
    let ask = move |_| {
        asker.ask(Question {
            title: Message::new("ui.game.resign.title"),
            warnings: vec![Message::new("ui.game.resign.warning")],
            yes: Message::new("ui.game.resign.button"),
            step: Step::Command(Command::Resign),
        });
    };
    view! { <button type="button" class="button danger" on:click=ask><Icon name="log-out" /> {t("ui.game.resign.button")}</button> }
        .into_any()
}

#[component]
pub fn WaysOut(scene: Scene, asker: Asker) -> impl IntoView {
    let playing = move || !scene.over.get() && scene.me.get().is_some();
    let alive = move || scene.me.get().is_some_and(|me| scene.is_alive(me));
    // With covers on even the dead may resign, since one of them may have risen in secret.
    let may_resign = move || playing() && (scene.options.covers || alive());
    let member = move || scene.me.get().is_some() || scene.header.read().you_host;
    view! {
        <div class="choices ways-out">
            {when(member, move || seat_link(&scene.id(), &Message::new("ui.moves.title")))}
            {when(move || playing() && alive(), move || substitute(scene, asker))}
            {when(may_resign, move || resign(asker))}
        </div>
    }
}
