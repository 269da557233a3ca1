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

/// Whether the phone should come to this seat in the present phase.
fn takes_part(model: GameModel, seat: Seat) -> bool {
    if model.clock.get().phase != Phase::Aim {
        return model.is_alive(seat);
    }
    let names_seat = |value: &Value| value.seats().contains(&seat);
    !model.is_alive(seat) && model.latest().iter().any(|entry| entry.fields.values().any(names_seat))
}

fn task(model: GameModel) -> &'static str {
    let clock = model.clock.get();
    match clock.phase {
        _ if clock.is_reading_time(model.live.now.get()) => "ui.sharing.task.read",
        Phase::Night | Phase::Window => "ui.sharing.task.night",
        Phase::Aim => "ui.sharing.task.aim",
        Phase::Day | Phase::Over => "ui.sharing.task.day",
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
    let waits = move |seat: Seat| takes_part(model, seat) && !had.read().contains(&seat);
    let next = Memo::new(move |_| seats.read().iter().map(|it| it.seat).find(|&seat| waits(seat)));
    let (asking, chosen) = (RwSignal::new(false), RwSignal::new(Seat(0)));
    let ask = move |seat| {
        chosen.set(seat);
        asking.set(true);
    };
    let about = move |key: &str, seat: Seat| say(&Message::new(key).with("name", model.name(seat)));
    let title = move || next.get().map_or_else(|| t("ui.sharing.all_done"), |seat| about("ui.sharing.pass_to", seat));
    let task = Memo::new(move |_| if next.get().is_some() { task(model) } else { "ui.sharing.task.none" });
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
            () => "ui.sharing.state.done",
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
            {move || next.get().is_none().then(|| view! { <span class="medallion"><Icon name="check" /></span> })}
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
