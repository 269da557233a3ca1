//! For somebody who has a seat, or hosts.

use alibi_protocol::{Message, MoveCode, Rank, SeatClaim, SeatRequest, Visit};
use leptos::prelude::*;

use super::common::{SeatMoveState, card};
use crate::{
    api::move_code,
    components::{Call, LinkField, ProblemLine},
    text::{say, t},
};

pub(super) fn cards(seats: SeatMoveState, visit: &Visit) -> AnyView {
    let claims = Memo::new(move |_| seats.options.read().claims.clone());
    let guest = visit.account.as_ref().is_some_and(|account| account.rank == Rank::Guest);
    let elsewhere = match guest {
        true => code(seats),
        false => view! { <p class="muted">{t("problem.moves.own_account")}</p> }.into_any(),
    };
    view! {
        {move || claims.get().into_iter().map(|claim| answer(seats, claim)).collect_view()}
        {card("ui.moves.code.title", elsewhere)}
        {hosting(seats)}
    }
    .into_any()
}

fn answer(seats: SeatMoveState, SeatClaim { name, letters, yours, confirmed, may_reject }: SeatClaim) -> AnyView {
    let (call, shown) = (Call::new(), letters.clone());
    let send = move |confirm| {
        let letters = letters.clone();
        move |_| seats.send(call, SeatRequest::Answer { letters: letters.clone(), confirm })
    };
    let (title, about, yes) = match (yours, confirmed) {
        (true, false) => ("ui.moves.claimed.yours", "ui.moves.answer.yours", "ui.moves.answer.me"),
        (false, false) => ("ui.moves.claimed.theirs", "ui.moves.answer.theirs", "ui.moves.answer.them"),
        (true, true) => ("ui.moves.claimed.yours", "ui.moves.answer.done", "ui.moves.answer.me"),
        (false, true) => ("ui.moves.claimed.theirs", "ui.moves.answer.done", "ui.moves.answer.them"),
    };
    let named = |key| say(&Message::new(key).with("name", name.as_str()));
    view! {
        <section class="card stack knocks">
            <h2>{named(title)}</h2>
            <p class="code">{shown}</p>
            <p class="muted">{named(about)}</p>
            <div class="choices">
                <button type="button" class="button" hidden={!may_reject} on:click=send(false)>{t("ui.moves.answer.no")}</button>
                <button type="button" class="button primary" hidden=confirmed on:click=send(true)>{named(yes)}</button>
            </div>
            <ProblemLine call />
        </section>
    }
    .into_any()
}

fn code(seats: SeatMoveState) -> AnyView {
    let (call, made) = (Call::new(), RwSignal::new(None::<MoveCode>));
    let make = move |_| call.run_once(move_code(seats.id.get_value()), move |code| made.set(Some(code)));
    let shown = move || {
        let MoveCode { code, link, minutes } = made.get()?;
        let (first, last) = code.split_at_checked(code.len() / 2)?;
        Some(view! {
            <LinkField url=link label=t("ui.moves.code.link") />
            <p class="muted">{say(&Message::new("ui.moves.code.or_type").with("minutes", minutes))}</p>
            <p class="code move-code">{format!("{first} {last}")}</p>
        })
    };
    view! {
        <p class="muted">{t("ui.moves.code.about")}</p>
        {shown}
        <button type="button" class="button" aria-busy=move || call.busy() on:click=make>
            {move || t(if made.read().is_some() { "ui.moves.code.renew" } else { "ui.moves.code.make" })}
        </button>
        <ProblemLine call />
    }
    .into_any()
}

fn hosting(seats: SeatMoveState) -> AnyView {
    let (call, option) = (Call::new(), Memo::new(move |_| seats.options.read().hosting.clone()));
    let draw = move || {
        let option = option.get()?;
        let body = view! {
            <p class="muted">{say(&option.about)}</p>
            <button type="button" class="button" hidden={!option.may_claim} on:click=move |_| seats.send(call, SeatRequest::ClaimHosting)>
                {t("ui.stand_in.claim")}
            </button>
            <ProblemLine call />
        };
        Some(card("ui.stand_in.title", body.into_any()))
    };
    draw.into_any()
}
