//! Choosing, giving or replacing the word that opens a seat of a shared phone.

use alibi_protocol::{Message, SharedSeat, SharingRequest};
use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    api,
    components::{Call, ProblemLine},
    game::{draw::keyed, model::GameModel, word::WordInput},
    text::{say, t},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Purpose {
    Choose,
    Give,
    Replace,
}

/// `open` is whether its dialog is.
pub fn word_form(model: GameModel, SharedSeat { seat, has_word, .. }: SharedSeat, open: RwSignal<bool>) -> AnyView {
    let (call, typed) = (Call::new(), RwSignal::new(false));
    let (purpose, tries) =
        (RwSignal::new(if has_word { Purpose::Give } else { Purpose::Choose }), RwSignal::new(0_u32));
    let form = move |(now, _): (Purpose, u32)| {
        let input = WordInput::new(typed);
        let send = move || {
            let Some(word) = input.complete(call) else { return };
            if now == Purpose::Replace {
                let asked = api::share(model.id(), SharingRequest::NewWord { seat, word });
                return call.run_once(asked, move |()| open.set(false));
            }
            let opened = api::open_seat(model.id(), seat, word, now == Purpose::Choose);
            // A word that was refused is taken off the screen.
            let opened = async move { opened.await.inspect_err(|_| _ = tries.try_update(|tries| *tries += 1)) };
            call.run_once(opened, move |key| {
                open.set(false);
                model.live.set_seat_key(Some(key));
            });
        };
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            send();
        };
        let forgot = move |_| {
            call.clear();
            purpose.set(Purpose::Replace);
        };
        let (about, action) = match now {
            Purpose::Choose => ("ui.sharing.word.choose", "ui.sharing.word.open"),
            Purpose::Give => ("ui.sharing.word.give", "ui.sharing.word.open"),
            Purpose::Replace => ("ui.sharing.word.replace", "ui.sharing.word.ask"),
        };
        let gives = now == Purpose::Give;
        view! {
            <form class="stack" on:submit=submit>
                <p class="note">{say(&Message::new(about).with("name", model.name(seat)))}</p>
                {(model.options.covers && !gives).then(|| view! { <p class="note">{t("ui.sharing.word.not_the_same")}</p> })}
                {if gives { input.trying(Callback::new(move |()| send())) } else { input.choosing() }}
                <ProblemLine call />
                <div class="choices">
                    {gives.then(|| view! { <button type="button" class="button" on:click=forgot>{t("ui.sharing.word.forgot")}</button> })}
                    <button class="button primary" aria-busy=move || call.busy()>{t(action)}</button>
                </div>
            </form>
        }
        .into_any()
    };
    keyed(Memo::new(move |_| Some((purpose.get(), tries.get()))), form)
}
