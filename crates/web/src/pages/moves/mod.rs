//! Moving a guest's seat to another browser, and standing in for an absent host.

mod common;
mod member;
mod newcomer;

use alibi_protocol::{CityId, SeatOptions, SeatRequest, Visit};
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use self::common::{SeatMoveState, card};
use super::parts::{Frame, load, loaded};
use crate::{
    api::seat_options,
    components::{Call, Form, Icon, Navigator, ProblemLine, Submit, city_path},
    text::t,
};

/// The page polls at this interval. It has no socket, since its visitor may be outside the city.
const POLL_MILLIS: u32 = 3000;

#[component]
pub fn SeatOptionsPage() -> impl IntoView {
    let params = use_params_map();
    let param = move |name| params.read().get(name).unwrap_or_default();
    let found = load(move || param("id"), |id| seat_options(CityId(id)));
    loaded(found, move |visit, options| {
        let (id, code) = untrack(|| (CityId(param("id")), param("code")));
        page(visit, id, code, options)
    })
}

/// `code` is empty unless a personal link led here.
fn page(visit: Visit, id: CityId, code: String, options: SeatOptions) -> AnyView {
    let (city, back) = (options.city.clone(), city_path(&id));
    let seats = SeatMoveState {
        id: StoredValue::new(id),
        options: RwSignal::new(options),
        navigator: Navigator::new(),
        polling: Call::new(),
    };
    Effect::new(move || {
        StoredValue::new_local(Interval::new(POLL_MILLIS, move || {
            let waits = seats.options.try_with_untracked(|options| options.member || options.own_claim.is_some());
            if waits == Some(true) && !document().hidden() && !untrack(|| seats.polling.pending()) {
                seats.refresh();
            }
        }));
    });
    // The seat may leave for another browser while this page is open.
    let (is_member, visitor) = (Memo::new(move |_| seats.options.read().member), visit.clone());
    let body = move || {
        let is_member = is_member.get();
        untrack(|| match (is_member, code.is_empty()) {
            (true, _) => member::cards(seats, &visitor),
            (false, true) => newcomer::cards(seats, &visitor),
            (false, false) => by_link(seats, code.clone()),
        })
    };
    let title = city.clone();
    view! {
        <Frame visit title class="narrow">
            <header class="lobby-head">
                <p class="eyebrow">{t("ui.moves.title")}</p>
                <h1><bdi>{city}</bdi></h1>
            </header>
            <div class="stack">
                {body}
                <a class="button quiet" href=back><Icon name="arrow-left" /> {t("ui.absence.seat.to_city")}</a>
            </div>
        </Frame>
    }
    .into_any()
}

/// Only the button uses the link up, since a chat app fetches whatever is pasted into it.
fn by_link(seats: SeatMoveState, code: String) -> AnyView {
    let call = Call::new();
    let body = view! {
        <Form submit=move || seats.send(call, SeatRequest::UseCode(code.clone()))>
            <p class="muted">{t("ui.moves.link.about")}</p>
            <Submit label="ui.moves.move_here" busy=seats.navigator.busy(call) />
            <ProblemLine call />
            <a class="button quiet" href=format!("/c/{}/seat", seats.id.get_value())>{t("ui.moves.link.other_way")}</a>
        </Form>
    };
    card("ui.moves.link.title", body.into_any())
}
