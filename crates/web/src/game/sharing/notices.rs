//! What every phone is told: who the storyteller is, and who has forgotten their word.

use alibi_protocol::{Message, Seat, SharingRequest};
use leptos::prelude::*;

use crate::{
    api,
    components::{Call, Icon, ProblemLine, each},
    game::model::GameModel,
    hosting::use_sharing,
    text::{say, t},
};

pub fn sharing_notices(model: GameModel) -> AnyView {
    let sharing = use_sharing(model.live);
    let storyteller = Memo::new(move |_| sharing.with(|it| it.storyteller.clone().filter(|_| it.secrets.is_empty())));
    let storyteller = move || {
        let line = Message::new("ui.storyteller.notice").with("name", storyteller.get()?);
        Some(view! { <p class="note storyteller-notice"><Icon name="eye" /> " " {say(&line)}</p> })
    };
    view! {
        {storyteller}
        {each(move || sharing.read().to_confirm.clone(), |seat| *seat, move |seat| word_request(model, seat))}
    }
    .into_any()
}

fn word_request(model: GameModel, seat: Seat) -> AnyView {
    let call = Call::new();
    let answer =
        move |confirm| call.run_once(api::share(model.id(), SharingRequest::ConfirmWord { seat, confirm }), drop);
    let about = move |key| say(&Message::new(key).with("name", model.name(seat)));
    view! {
        <section class="card stack" aria-label=about("ui.sharing.confirm.title")>
            <p role="status">{about("ui.sharing.confirm.question")}</p>
            <div class="choices">
                <button type="button" class="button" on:click=move |_| answer(false)>{t("ui.sharing.confirm.refuse")}</button>
                <button type="button" class="button primary" on:click=move |_| answer(true)>{about("ui.sharing.confirm.accept")}</button>
            </div>
            <ProblemLine call />
        </section>
    }
    .into_any()
}
