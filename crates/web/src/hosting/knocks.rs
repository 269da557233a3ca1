//! The requests that wait at the door.

use alibi_protocol::{Knock, Message, Request};
use leptos::prelude::*;

use super::header::use_header;
use crate::{
    api::request,
    components::{Avatar, Call, Icon, ProblemLine, each},
    text::{say, t},
};

/// Nothing, unless the viewer hosts and somebody is waiting.
#[component]
pub fn Knocks() -> impl IntoView {
    let header = use_header()?;
    let call = Call::new();
    let knocks = Memo::new(move |_| header.read().knocks.clone());
    let answer = move |names, admit| {
        call.send(request(header.read_untracked().id.clone(), Request::Answer { names, admit }));
    };
    let row = move |Knock { name, guest, wants_seat, face }: Knock| {
        let tags = [(guest, "ui.door.guest"), (!wants_seat, "ui.door.to_watch")];
        let tags: Vec<_> = tags.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| t(key)).collect();
        let name = StoredValue::new(name);
        let label = move |key| say(&Message::new(key).with("name", name.get_value()));
        view! {
            <li class="row">
                <Avatar name=name.get_value() face />
                <p class="grow"><strong><bdi>{name.get_value()}</bdi></strong> <span class="note">{tags.join(" · ")}</span></p>
                <button class="button" aria-label=label("ui.door.admit_one") on:click=move |_| answer(vec![name.get_value()], true)>
                    {t("ui.door.admit")}
                </button>
                <button class="button icon-only" aria-label=label("ui.door.turn_away") on:click=move |_| answer(vec![name.get_value()], false)>
                    <Icon name="x" />
                </button>
            </li>
        }
    };
    let count = move || knocks.read().len();
    let admit_all = move |_| answer(knocks.get_untracked().into_iter().map(|knock| knock.name).collect(), true);
    let card = move || {
        view! {
            <section class="card stack knocks" aria-label=t("ui.door.knocks_label")>
                <div class="row knocks-head">
                    <h2 class="grow" aria-live="polite">{move || say(&Message::new("ui.door.knocks").with("count", count()))}</h2>
                    <button class="button quiet" hidden=move || count() == 1 on:click=admit_all>
                        {t("ui.door.admit_all")}
                    </button>
                </div>
                <ProblemLine call />
                <ul>{each(move || knocks.get(), |knock| knock.name.clone(), row)}</ul>
            </section>
        }
        .into_any()
    };
    let anybody = Memo::new(move |_| count() > 0);
    Some(move || anybody.get().then(card))
}
