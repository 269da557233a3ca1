//! Play with friends: in one room, or each in their own place.

use alibi_protocol::{Founding, Visit};
use leptos::prelude::*;

use crate::{
    api::found_city,
    components::{Call, Dialog, Icon, Navigator, ProblemLine, register_path},
    pages::parts::GuestForm,
    text::t,
};

#[component]
pub fn FriendsButton(visit: Visit) -> impl IntoView {
    let (call, navigator, open) = (Call::new(), Navigator::new(), RwSignal::new(false));
    // The answer of a visitor who has yet to give a name.
    let waiting = RwSignal::new(None::<Founding>);
    let (known, guests_allowed) = (StoredValue::new(visit.account.is_some()), visit.guests_allowed);
    let busy = navigator.busy(call);
    let begin = move |founding: Founding| match (known.get_value(), guests_allowed) {
        _ if busy.get_untracked() => {}
        (true, _) => call.run(found_city(founding), move |id| navigator.to_city(&id)),
        (false, true) => waiting.set(Some(founding)),
        (false, false) => navigator.to(register_path("/")),
    };
    let entered = move || {
        known.set_value(true);
        if let Some(founding) = waiting.try_update(Option::take).flatten() {
            begin(founding);
        }
    };
    let answer = move |founding: Founding, icon: &'static str, label: &'static str, about: &'static str| {
        view! {
            <button type="button" class="answer" aria-busy=move || busy.get().then_some("true") on:click=move |_| begin(founding.clone())>
                <span class="medallion"><Icon name=icon /></span>
                <strong class="serif">{t(label)}</strong>
                <span class="note">{t(about)}</span>
            </button>
        }
        .into_any()
    };
    let asks_name = Memo::new(move |_| waiting.read().is_some());
    let body = move || match asks_name.get() {
        true => {
            view! { <GuestForm call=Call::new() label="ui.home.play" next="/" entered autofocus=true /> }.into_any()
        }
        false => view! {
            <div class="stack room-question">
                {answer(Founding::Room, "tv", "ui.friends.yes", "ui.friends.yes_about")}
                {answer(Founding::Quick, "phone", "ui.friends.no", "ui.friends.no_about")}
                <ProblemLine call />
                <p class="note"><a href="/join">{t("ui.friends.join")}</a></p>
                <p class="note"><a href="/new">{t("ui.friends.found")}</a></p>
            </div>
        }
        .into_any(),
    };
    let title = move || t(if asks_name.get() { "ui.home.with_friends" } else { "ui.friends.question" });
    view! {
        <button type="button" class="button large" on:click=move |_| _ = (waiting.set(None), open.set(true))>{t("ui.home.with_friends")}</button>
        <Dialog open title>{body}</Dialog>
    }
}
