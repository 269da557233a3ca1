//! For a browser that has no seat, or has one no longer.

use alibi_protocol::{Message, OwnClaim, SeatRequest, Visit};
use leptos::prelude::*;

use super::common::{SeatMoveState, card};
use crate::{
    components::{Call, FieldValue, Form, LocalTime, ProblemLine, Submit, TextField, city_path, sign_in_path},
    text::{say, t},
};

pub(super) fn cards(seats: SeatMoveState, visit: &Visit) -> AnyView {
    let (call, claim) = (Call::new(), Memo::new(move |_| seats.options.read().own_claim.clone()));
    Effect::new(move || {
        if let Some(claim) = claim.get().filter(|claim| claim.ready) {
            untrack(|| seats.send(call, SeatRequest::Claim(claim.name)));
        }
    });
    let known = visit.account.as_ref().map(|account| account.name.clone()).unwrap_or_default();
    let claiming = move || match claim.get() {
        Some(claim) => waiting(seats, call, claim),
        None => name_form(seats, known.clone()),
    };
    let links = (!seats.options.read_untracked().may_take_back).then(|| {
        let sign_in = sign_in_path(&city_path(&seats.id.get_value()));
        let account = view! {
            <p class="muted">{t("ui.moves.account.about")}</p>
            <a class="button" href=sign_in>{t("ui.moves.account.sign_in")}</a>
        };
        view! { {claiming} {code_form(seats)} {card("ui.moves.account.title", account.into_any())} }
    });
    view! { {lost(seats)} {links} }.into_any()
}

fn lost(seats: SeatMoveState) -> Option<AnyView> {
    let (call, options) = (Call::new(), seats.options.get_untracked());
    let why = options.lost?;
    let take_back = options.may_take_back.then(|| {
        view! {
            <Form submit=move || seats.send(call, SeatRequest::TakeBack)>
                <Submit label="ui.moves.take_back" busy=seats.navigator.busy(call) />
                <ProblemLine call />
            </Form>
        }
    });
    let notes = (!options.notes.is_empty()).then(|| {
        view! { <h2>{t("ui.moves.notes")}</h2> <p class="description" dir="auto">{options.notes}</p> }
    });
    Some(view! { <section class="card stack"><p>{say(&why)}</p> {take_back} {notes}</section> }.into_any())
}

fn name_form(seats: SeatMoveState, initial: String) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    let body = view! {
        <Form submit=move || seats.send(call, SeatRequest::Claim(typed.get()))>
            <p class="muted">{t("ui.moves.claim.about")}</p>
            <TextField call typed field="name" label="ui.moves.claim.name" autocomplete="nickname" initial />
            <Submit label="ui.moves.claim.ask" busy=call />
            <ProblemLine call except=&["name"] />
        </Form>
    };
    card("ui.moves.claim.title", body.into_any())
}

fn waiting(
    seats: SeatMoveState,
    call: Call,
    OwnClaim { name, letters, rejected, ready, ready_at }: OwnClaim,
) -> AnyView {
    let status = match ready_at {
        _ if rejected => view! { <p role="status">{t("ui.moves.claim.rejected")}</p> }.into_any(),
        _ if ready => view! { <p role="status">{t("ui.moves.claim.moving")}</p> }.into_any(),
        Some(at) => view! { <p role="status">{t("ui.moves.claim.confirmed")} " " <LocalTime at /></p> }.into_any(),
        None => view! { <p class="muted" role="status">{t("ui.moves.claim.waiting")}</p> }.into_any(),
    };
    view! {
        <section class="card stack">
            <h2>{say(&Message::new("ui.moves.claim.i_am").with("name", name))}</h2>
            <p class="code">{letters}</p>
            {status}
            <button type="button" class="button" on:click=move |_| seats.send(call, SeatRequest::WithdrawClaim)>
                {t("ui.doorstep.withdraw")}
            </button>
            <ProblemLine call />
        </section>
    }
    .into_any()
}

fn code_form(seats: SeatMoveState) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    let body = view! {
        <Form submit=move || seats.send(call, SeatRequest::UseCode(typed.get()))>
            <p class="muted">{t("ui.moves.use_code.about")}</p>
            <div data-secret>
                <TextField call typed field="code" label="ui.moves.use_code.label" autocomplete="off" />
            </div>
            <Submit label="ui.moves.move_here" class="button" busy=seats.navigator.busy(call) />
            <ProblemLine call except=&["code"] />
        </Form>
    };
    card("ui.moves.use_code.title", body.into_any())
}
