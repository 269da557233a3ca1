//! Taking a seat, and giving it up.

use alibi_protocol::{Message, Rank, Request, Visit};
use leptos::prelude::*;

use super::model::LobbyModel;
use crate::{
    components::{Call, Form, Icon, ProblemLine, Submit, city_path},
    hosting::seat_link,
    pages::parts::{GuestForm, account_first},
    text::{say, t},
};

#[component]
pub fn Entrance(model: LobbyModel, visit: Visit, reload: Callback<()>) -> impl IntoView {
    let call = Call::new();
    let here = city_path(&model.header.read_untracked().id);
    let name_form = {
        let here = here.clone();
        let entered = move || {
            let joined = model.ask(Request::Join);
            // Reload even if the game has begun and this form is gone. Otherwise the new player would only watch.
            call.send(async move { joined.await.map(|()| reload.try_run(())) });
        };
        move || view! { <GuestForm call label="ui.lobby.join" next=here.clone() entered /> }.into_any()
    };
    let way_in = match visit.account {
        Some(account) => {
            let who = Message::new("ui.lobby.join_as").with("name", account.name);
            // A guest whose name is taken in this city may pick another.
            let renaming = Memo::new(move |was| {
                let taken =
                    call.problem.read().as_ref().is_some_and(|problem| problem.field.as_deref() == Some("name"));
                was == Some(&true) || (taken && account.rank == Rank::Guest)
            });
            let button = move || {
                let who = who.clone();
                view! {
                    <Form submit=move || call.run_once(model.ask(Request::Join), drop)>
                        <p class="muted">{say(&who)}</p>
                        <Submit label="ui.lobby.join" busy=call />
                        <ProblemLine call />
                    </Form>
                }
                .into_any()
            };
            (move || if renaming.get() { name_form() } else { button() }).into_any()
        }
        None if visit.guests_allowed => name_form(),
        None => account_first("ui.lobby.needs_account", &here),
    };
    view! {
        <section class="card stack entrance">
            <h2>{t("ui.lobby.take_a_seat")}</h2>
            {way_in}
            {seat_link(&model.header.read_untracked().id, &Message::new("ui.moves.have_a_seat"))}
        </section>
    }
}

/// It stands well away from the other buttons, since a host who leaves is the host no longer.
#[component]
pub fn Exit(model: LobbyModel) -> impl IntoView {
    let call = Call::new();
    view! {
        <button
            class="button quiet exit"
            hidden=move || !model.seated.get() && !model.hosting.get()
            on:click=move |_| call.run_once(model.ask(Request::Leave), drop)
        >
            <Icon name="log-out" /> {t("ui.lobby.leave")}
        </button>
        <ProblemLine call />
    }
}
