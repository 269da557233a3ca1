//! The state and the card that the parts of this page share.

use alibi_protocol::{CityId, SeatOptions, SeatRequest};
use leptos::prelude::*;

use crate::{
    api::{seat_options, seat_request},
    components::{Call, Navigator},
    text::t,
};

#[derive(Clone, Copy)]
pub struct SeatMoveState {
    pub id: StoredValue<CityId>,
    pub options: RwSignal<SeatOptions>,
    pub navigator: Navigator,
    pub polling: Call,
}

impl SeatMoveState {
    pub fn refresh(self) {
        self.polling.run(seat_options(self.id.get_value()), move |fresh| {
            let arrived = fresh.member && !self.options.read_untracked().member;
            if arrived { self.navigator.to_city(&self.id.get_value()) } else { self.options.set(fresh) }
        });
    }

    pub fn send(self, call: Call, request: SeatRequest) {
        call.run_once(seat_request(self.id.get_value(), request), move |()| self.refresh());
    }
}

pub fn card(title: &str, body: AnyView) -> AnyView {
    view! { <section class="card stack"><h2>{t(title)}</h2> {body}</section> }.into_any()
}
