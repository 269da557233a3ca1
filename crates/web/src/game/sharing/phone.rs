//! The neutral screen of a shared phone. It knows no secret, so whom it asks for says nothing of a role.

use alibi_protocol::{Message, Phase, Seat, SharedScreens, SharedSeat, Value};
use leptos::prelude::*;

use super::{
    parts::{face, own_seats, page},
    word_form::word_form,
};
use crate::{
    components::{Dialog, Icon, each},
    game::{draw::keyed, model::GameModel},
    text::{say, t},
};

/// Whether the phone should come to this seat now. `is_reading` is whether the roles are still being read.
fn takes_part(model: GameModel, seat: Seat, is_reading: bool) -> bool {
    let (clock, is_alive) = (model.clock.get(), model.is_alive(seat));
    let names_seat = |value: &Value| value.seats().contains(&seat);
    match clock.phase {
        Phase::Aim => !is_alive && model.latest().iter().any(|entry| entry.fields.values().any(names_seat)),
        // Where somebody may rise in secret, the dead pick too.
        Phase::Night | Phase::Window => is_alive || model.rulebook().roles.iter().any(|card| card.rises),
        Phase::Day | Phase::Over => is_alive && (is_reading || clock.stage.is_vote()),
    }
}

/// A title for when the phone need go nowhere, and what the round is for.
fn words(model: GameModel, is_reading: bool) -> (&'static str, &'static str) {
    let clock = model.clock.get();
    match clock.phase {
        _ if is_reading => ("ui.sharing.all_done", "ui.sharing.task.read"),
        Phase::Night | Phase::Window => ("ui.sharing.all_done", "ui.sharing.task.night"),
        Phase::Aim => ("ui.sharing.put_down", "ui.sharing.task.aim"),
        _ if clock.stage.is_vote() => ("ui.sharing.all_done", "ui.sharing.task.day"),
        _ => ("ui.sharing.put_down", "ui.sharing.task.read"),
    }
}

/// `had` are the seats that the phone has been to in this round.
pub fn neutral_screen(
    model: GameModel,
    sharing: Memo<SharedScreens>,
    had: RwSignal<Vec<Seat>>,
    looking: RwSignal<bool>,
) -> AnyView {
    let seats = Memo::new(move |_| own_seats(&sharing.read()));
    let is_reading = Memo::new(move |_| model.clock.get().is_reading_time(model.live.now.get()));
    // Whoever has no word has yet to read their role.
    let is_new = move |seat| model.is_alive(seat) && seats.read().iter().any(|it| it.seat == seat && !it.has_word);
    let waits =
        move |seat: Seat| (takes_part(model, seat, is_reading.get()) || is_new(seat)) && !had.read().contains(&seat);
    let words = Memo::new(move |_| words(model, is_reading.get()));
    let next = Memo::new(move |_| seats.read().iter().map(|it| it.seat).find(|&seat| waits(seat)));
    let (asking, chosen) = (RwSignal::new(false), RwSignal::new(Seat(0)));
    let ask = move |seat| {
        chosen.set(seat);
        asking.set(true);
    };
    let about = move |key: &str, seat: Seat| say(&Message::new(key).with("name", model.name(seat)));
    let title = move || next.get().map_or_else(|| t(words.get().0), |seat| about("ui.sharing.pass_to", seat));
    let task = Memo::new(move |_| if next.get().is_some() { words.get().1 } else { "ui.sharing.task.none" });
    let take = move |seat| {
        view! { <button type="button" class="button primary large wide" on:click=move |_| ask(seat)>{about("ui.sharing.i_am", seat)}</button> }
            .into_any()
    };
    let row = move |SharedSeat { seat, has_word, forgot, .. }| {
        let state = move || match () {
            () if forgot => "ui.sharing.state.forgot",
            () if !model.is_alive(seat) => "ui.sharing.state.dead",
            () if !has_word => "ui.sharing.state.new",
            () if waits(seat) => "ui.sharing.state.waits",
            () if had.read().contains(&seat) => "ui.sharing.state.done",
            () => "ui.sharing.state.shut",
        };
        view! {
            <li>
                <button type="button" aria-haspopup="dialog" class:next=move || next.get() == Some(seat) on:click=move |_| ask(seat)>
                    {face(model, seat)}
                    <strong dir="auto">{model.name(seat)}</strong>
                    <span class="note">{move || t(state())}</span>
                </button>
            </li>
        }
    };
    let content = view! {
        <section class="pass-to">
            {keyed(next, move |seat| face(model, seat))}
            {move || next.get().is_none().then(|| view! { <span class="medallion"><Icon name="lock" /></span> })}
            <h1 tabindex="-1">{title}</h1>
            <p class="muted">{move || t(task.get())}</p>
            {keyed(next, take)}
        </section>
        <ul class="shared-seats" aria-label=t("ui.sharing.seats")>
            {each(move || seats.get(), |it| (it.seat, it.has_word, it.forgot), row)}
        </ul>
        <Dialog open=asking title=move || model.name(chosen.get())>
            {untrack(|| {
                let seat = seats.read().iter().copied().find(|it| it.seat == chosen.get());
                seat.map(|seat| word_form(model, seat, asking))
            })}
        </Dialog>
    };
    page(model, "shared-phone", looking, content.into_any())
}
