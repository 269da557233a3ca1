//! Where a substitute's link leads. Only its button takes the seat.

use alibi_protocol::{CityId, Message, Vacancy, Visit};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::parts::{Frame, GuestForm, account_first, load, loaded, message_page};
use crate::{
    api::{ApiError, take_seat, vacancy},
    components::{Avatar, Call, Form, Icon, Navigator, ProblemLine, Submit, city_path},
    text::{say, t},
};

#[component]
pub fn SeatPage() -> impl IntoView {
    let params = use_params_map();
    let param = move |name| params.read().get(name).unwrap_or_default();
    let found = load(
        move || format!("{}/{}", param("id"), param("token")),
        |link| async move {
            let (id, token) = link.split_once('/').unwrap_or_default();
            Ok(vacancy(CityId(id.to_owned()), token.to_owned()).await)
        },
    );
    loaded(found, move |visit, found| {
        let (id, token) = untrack(|| (CityId(param("id")), param("token")));
        match found {
            Ok(vacancy) => offer(visit, id, token, vacancy),
            Err(ApiError(problem)) => {
                let link = view! { <a class="button" href=city_path(&id)>{t("ui.absence.seat.to_city")}</a> };
                message_page(Some(visit), "user", "ui.absence.seat.refused", say(&problem.message), link.into_any())
            }
        }
    })
}

fn offer(visit: Visit, id: CityId, token: String, vacancy: Vacancy) -> AnyView {
    let Vacancy { city, host, resident, face, alive, slow } = vacancy;
    let (call, navigator) = (Call::new(), Navigator::new());
    let here = format!("{}/seat/{token}", city_path(&id));
    let take = move || {
        let id = id.clone();
        call.run(take_seat(id.clone(), token.clone()), move |()| navigator.to_city(&id));
    };
    let way_in = match &visit.account {
        Some(_) => view! {
            <Form submit=move || _ = (!untrack(|| call.pending())).then(&take)>
                <Submit label="ui.absence.seat.take" busy=navigator.busy(call) />
                <ProblemLine call />
            </Form>
        }
        .into_any(),
        None if visit.guests_allowed => {
            view! { <GuestForm call label="ui.absence.seat.take" next=here entered=take /> }.into_any()
        }
        None => account_first("ui.lobby.needs_account", &here),
    };
    let about = say(&Message::new("ui.absence.seat.about").with("name", resident.as_str()));
    let title = city.clone();
    view! {
        <Frame visit title class="narrow">
            <header class="lobby-head">
                <p class="eyebrow">{t("ui.absence.seat.eyebrow")}</p>
                <h1><bdi>{city}</bdi></h1>
                <ul class="row note facts">
                    <li><Icon name="crown" /> {say(&Message::new("ui.lobby.hosted_by").with("host", host))}</li>
                    <li><Icon name="users" /> {say(&Message::new("ui.absence.seat.alive").with("number", alive))}</li>
                    <li><Icon name="timer" /> {t(if slow { "ui.absence.seat.slow" } else { "ui.absence.seat.live" })}</li>
                </ul>
            </header>
            <section class="card stack entrance">
                <div class="vacancy"><Avatar face /> <p>{about}</p></div>
                {way_in}
            </section>
        </Frame>
    }
    .into_any()
}
