//! On to the next game.

use alibi_protocol::{Message, Permission, Request};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use crate::{
    api,
    components::{Call, Icon, ProblemLine},
    game::model::GameModel,
    hosting::seat_link,
    text::{say, t},
};

/// Goes to the city that the host opens next, as soon as there is one and `wanted` holds.
pub fn follow_next(model: GameModel, page: &'static str, wanted: Signal<bool>) {
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(next) = model.header.get().next.filter(|_| wanted.get()) {
            navigate(&format!("/c/{next}{page}"), Default::default());
        }
    });
}

/// The button waits until it is known whether hosting costs a credit.
pub fn again_button(model: GameModel, call: Call, label: &'static str, ask: impl Fn() + 'static) -> AnyView {
    let entitled = model.header.read_untracked().entitled;
    // The inner value is the credits of a host who would pay with one.
    let (asking, price) = (Call::new(), RwSignal::new((!entitled).then_some(None::<u32>)));
    let find_out = move || {
        asking.run(api::visit(), move |visit| {
            let payer = visit.account.filter(|account| !account.rank.may(Permission::CreateCities));
            price.set(Some(payer.map(|account| account.credits)));
        });
    };
    Effect::new(move || _ = entitled.then(find_out));
    let note = move || {
        let words = match price.get()?? {
            0 => Message::new("ui.ending.will_be_quick"),
            credits => Message::new("ui.ending.takes_a_credit").with("count", credits),
        };
        Some(view! { <p class="note">{say(&words)}</p> })
    };
    view! {
        <button
            type="button"
            class="button primary large"
            disabled=move || price.read().is_none() && asking.problem.read().is_none()
            aria-busy=move || call.busy()
            on:click=move |_| if price.get_untracked().is_some() { ask() } else { find_out() }
        >
            <Icon name="repeat" />
            {t(label)}
        </button>
        {note}
        <ProblemLine call=asking />
    }
    .into_any()
}

/// Only the host is redirected. The others may still be reading, and take their seats when they like.
pub fn again(model: GameModel) -> AnyView {
    let (call, asked) = (Call::new(), RwSignal::new(false));
    follow_next(model, "", asked.into());
    let ask = move || {
        asked.set(true);
        call.run_once(model.request(Request::PlayAgain), drop);
    };
    let join = move |_| {
        let Some(next) = model.header.get_untracked().next else { return };
        // Whatever keeps them from a seat, the next city's own page will say so.
        call.run_once(async { Ok(api::request(next, Request::Join).await) }, move |_| asked.set(true));
    };
    let offer = move || {
        let header = model.header.get();
        let about_host = |key| say(&Message::new(key).with("host", header.host.as_str()));
        match (&header.next, header.you_host) {
            (Some(_), false) if header.your_seat.is_some() => view! {
                <p class="note">{about_host("ui.ending.next_open")}</p>
                <button type="button" class="button primary large" aria-busy=move || call.busy() on:click=join>
                    {t("ui.hosting.join_next")} <Icon name="arrow-right" />
                </button>
            }
            .into_any(),
            (Some(next), _) => view! {
                <p class="note">{about_host("ui.ending.next_open")}</p>
                <a class="button primary large" href=format!("/c/{next}")>{t("ui.ending.go_next")} <Icon name="arrow-right" /></a>
            }
            .into_any(),
            (None, true) => again_button(model, call, "ui.ending.again", ask),
            (None, false) => view! {
                <p class="note">{about_host("ui.ending.wait_for_host")}</p>
                {header.your_seat.map(|_| seat_link(&header.id, &Message::new("ui.stand_in.title")))}
            }
            .into_any(),
        }
    };
    view! {
        <div class="again" role="status">{offer}</div>
        <ProblemLine call />
    }
    .into_any()
}
