//! A guest's seat on its way to another browser, and standing in for an absent host.

mod member;
mod newcomer;

use alibi_protocol::{CityId, SeatOptions, SeatRequest, Visit};
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::parts::{Form, Frame, Submit, Way, city_path, load, loaded};
use crate::{
    api::{seat_options, seat_request},
    components::{Call, Icon, ProblemLine},
    text::t,
};

/// The page has no socket, since its visitor may be outside the city, so it asks this often.
const ASKING_MILLIS: u32 = 3000;

#[derive(Clone, Copy)]
struct Seats {
    id: StoredValue<CityId>,
    options: RwSignal<SeatOptions>,
    way: Way,
    asking: Call,
}

impl Seats {
    fn refresh(self) {
        self.asking.run(seat_options(self.id.get_value()), move |fresh| {
            let arrived = fresh.member && !self.options.read_untracked().member;
            if arrived { self.way.to_city(&self.id.get_value()) } else { self.options.set(fresh) }
        });
    }

    fn send(self, call: Call, request: SeatRequest) {
        call.run_once(seat_request(self.id.get_value(), request), move |()| self.refresh());
    }
}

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
    let seats =
        Seats { id: StoredValue::new(id), options: RwSignal::new(options), way: Way::new(), asking: Call::new() };
    Effect::new(move || {
        StoredValue::new_local(Interval::new(ASKING_MILLIS, move || {
            let waits = seats.options.try_with_untracked(|options| options.member || options.own_claim.is_some());
            if waits == Some(true) && !document().hidden() && !untrack(|| seats.asking.pending()) {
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
fn by_link(seats: Seats, code: String) -> AnyView {
    let call = Call::new();
    let body = view! {
        <Form submit=move || seats.send(call, SeatRequest::UseCode(code.clone()))>
            <p class="muted">{t("ui.moves.link.about")}</p>
            <Submit label="ui.moves.move_here" busy=seats.way.busy(call) />
            <ProblemLine call />
            <a class="button quiet" href=format!("/c/{}/seat", seats.id.get_value())>{t("ui.moves.link.other_way")}</a>
        </Form>
    };
    card("ui.moves.link.title", body.into_any())
}

fn card(title: &str, body: AnyView) -> AnyView {
    view! { <section class="card stack"><h2>{t(title)}</h2> {body}</section> }.into_any()
}
