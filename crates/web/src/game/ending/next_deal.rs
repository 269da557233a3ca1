//! On to the next game in one room, where everybody keeps their seat.

use alibi_protocol::{Message, Request, Seat};
use leptos::prelude::*;

use super::again::{again_button, follow_next};
use crate::{
    api,
    components::{BrowserState, Call, Icon, ProblemLine},
    game::{
        draw::{aria, when},
        model::GameModel,
    },
    hosting::seat_link,
    text::{say, t},
};

fn sits_out(model: GameModel, seat: Seat) -> bool {
    let header = model.header.read();
    let standing = header.evening.iter().flat_map(|evening| &evening.standings).find(|it| it.seat == seat);
    // Whoever was removed has no standing.
    standing.is_none_or(|standing| standing.sits_out)
}

fn toggle(model: GameModel, call: Call, seat: Seat) {
    let out = !untrack(|| sits_out(model, seat));
    call.send(model.request(Request::SitOut { name: model.name(seat), out }));
}

pub fn next_deal(model: GameModel) -> AnyView {
    let call = Call::new();
    let hosting = Memo::new(move |_| model.header.read().you_host);
    let next = Memo::new(move |_| model.header.read().next.clone());
    let stays = Memo::new(move |_| model.me.get().is_none_or(|me| !sits_out(model, me)));
    // Whoever comes back to an earlier game wants to read it.
    let follows = RwSignal::new(next.get_untracked().is_none());
    // But a phone that slept through the deal loads this page afresh, and is wanted in the game that is going on.
    let (missed, asking) =
        (next.get_untracked().filter(|_| !BrowserState::get().hydrated.get_untracked()), Call::new());
    Effect::new(move || {
        let Some(next) = missed.clone() else { return };
        asking.run(api::city_view(next), move |(view, _)| follows.set(view.game.is_none_or(|it| it.ending.is_none())));
    });
    follow_next(model, "", Signal::derive(move || follows.get() && (hosting.get() || stays.get())));
    let link = move || {
        let href = format!("/c/{}", next.get()?);
        Some(
            view! { <a class="button primary large" href=href>{t("ui.ending.go_next")} <Icon name="arrow-right" /></a> },
        )
    };
    view! {
        <div class="again">
            {link}
            {when(move || next.get().is_none() && hosting.get(), move || for_host(model, call))}
            {when(move || next.get().is_none() && !hosting.get(), move || for_guest(model, call, stays))}
        </div>
        <ProblemLine call />
    }
    .into_any()
}

fn for_host(model: GameModel, call: Call) -> AnyView {
    let ask = move |request| call.run_once(model.request(request), drop);
    let standings = model.header.get_untracked().evening.map(|evening| evening.standings).unwrap_or_default();
    let people = model.seats().filter(|&seat| standings.iter().any(|standing| standing.seat == seat));
    let chip = move |seat| {
        let plays = move || !sits_out(model, seat);
        view! {
            <button type="button" class="button" aria-pressed=move || aria(plays()) on:click=move |_| toggle(model, call, seat)>
                <Icon name=move || if plays() { "check" } else { "x" } />
                <bdi>{model.name(seat)}</bdi>
            </button>
        }
        .into_any()
    };
    let players = move || model.seats().filter(|&seat| model.is_bot(seat) || !sits_out(model, seat)).count();
    view! {
        {again_button(model, call, "ui.evening.deal", move || ask(Request::DealAgain))}
        <button type="button" class="button" on:click=move |_| ask(Request::PlayAgain)>{t("ui.evening.to_lobby")}</button>
        <details class="staying">
            <summary>{move || say(&Message::new("ui.evening.staying").with("count", players()))} <Icon name="chevron-down" /></summary>
            <p class="note">{t("ui.evening.staying_about")}</p>
            <div class="row">{people.map(chip).collect::<Vec<_>>()}</div>
        </details>
    }
    .into_any()
}

fn for_guest(model: GameModel, call: Call, stays: Memo<bool>) -> AnyView {
    let standing = move || {
        let key = match model.me.get() {
            None => "ui.ending.wait_for_host",
            Some(_) if stays.get() => "ui.evening.you_stay",
            Some(_) => "ui.evening.you_sit_out",
        };
        say(&Message::new(key).with("host", model.header.read().host.as_str()))
    };
    let choice = model.me.get_untracked().map(|me| {
        view! {
            <button type="button" class="button" on:click=move |_| toggle(model, call, me)>
                {move || t(if stays.get() { "ui.evening.sit_out" } else { "ui.evening.sit_in" })}
            </button>
            {seat_link(&model.id(), &Message::new("ui.stand_in.title"))}
        }
    });
    view! { <p class="note" role="status">{standing}</p> {choice} }.into_any()
}
