//! Who has arrived, and what the host may do about them.

use alibi_protocol::{Message, Request, Resident};
use leptos::prelude::*;

use super::{fill::FillWithBots, model::LobbyModel};
use crate::{
    components::{Avatar, Call, Dialog, Icon, ProblemLine, each, has_long_word},
    text::{say, t},
};

/// However many are still needed, more empty chairs than this would only crowd the page.
const EMPTY_CHAIRS: usize = 8;

#[component]
pub fn Residents(model: LobbyModel, controls: bool) -> impl IntoView {
    let call = Call::new();
    let (chosen, managing) = (RwSignal::new(String::new()), RwSignal::new(false));
    let manage = Callback::new(move |name| {
        chosen.set(name);
        managing.set(true);
    });
    let count = move || say(&Message::new("ui.lobby.residents").with("count", model.residents.read().len()));
    let chairs = move || {
        let fewest = usize::from(model.lobby.read().settings.setup.options.fewest_players);
        let missing = fewest.saturating_sub(model.residents.read().len()).min(EMPTY_CHAIRS);
        (0..missing).map(|_| view! { <li class="chair" aria-hidden="true"><Icon name="user" /></li> }).collect_view()
    };
    let expected = move || {
        let names = model.lobby.read().expected.clone();
        (!names.is_empty()).then(|| {
            let line = Message::new("ui.hosting.expected").with("names", names.join(", "));
            view! { <p class="note"><Icon name="hourglass" /> " " {say(&line)}</p> }
        })
    };
    let add_bot = move || {
        view! {
            <div class="row add-bots">
                <button class="button quiet" on:click=move |_| call.send(model.ask(Request::AddBot))>
                    <Icon name="bot" /> {t("ui.lobby.add_bot")}
                </button>
                <FillWithBots model />
            </div>
        }
    };
    view! {
        <h2 aria-live="polite">{count}</h2>
        <ul class="gathering" aria-label=t("ui.lobby.residents_label")>
            {each(
                move || model.residents.get(),
                |resident| (resident.name.clone(), resident.muted),
                move |resident| view! { <ResidentCard model resident manage=controls.then_some(manage) /> },
            )}
            {chairs}
        </ul>
        {expected}
        {move || (controls && model.hosting.get()).then(add_bot)}
        <ProblemLine call />
        <Dialog open=managing title=move || chosen.get()>
            <Manage model name=chosen.get_untracked() open=managing />
        </Dialog>
    }
}

#[component]
fn ResidentCard(model: LobbyModel, resident: Resident, manage: Option<Callback<String>>) -> impl IntoView {
    let Resident { name, bot, muted, .. } = resident;
    let long = has_long_word(&name);
    let name = StoredValue::new(name);
    let yours = Memo::new(move |_| {
        let residents = model.residents.read();
        let you = model.header.read().your_seat.and_then(|seat| residents.get(seat.index()));
        you.is_some_and(|you| name.read_value() == you.name)
    });
    let tags = move || {
        let host = name.read_value() == model.header.read().host;
        let tags =
            [(yours.get(), "ui.lobby.you"), (host, "ui.lobby.host"), (bot, "ui.lobby.bot"), (muted, "ui.lobby.muted")];
        tags.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| t(key)).collect::<Vec<_>>().join(" · ")
    };
    let button = move || {
        let manage = manage.filter(|_| model.hosting.get() && !yours.get())?;
        Some(view! {
            <button
                aria-label=move || say(&Message::new("ui.lobby.manage").with("name", name.get_value()))
                aria-haspopup="dialog"
                on:click=move |_| manage.run(name.get_value())
            >
                <Icon name="more" />
            </button>
        })
    };
    view! {
        <li class="arrival" class:yours=yours>
            <Avatar name=name.get_value() />
            <strong dir="auto" class:long=long>{name.get_value()}</strong>
            <span class="note">{tags}</span>
            {button}
        </li>
    }
}

#[component]
fn Manage(model: LobbyModel, name: String, open: RwSignal<bool>) -> impl IntoView {
    let resident = model.residents.read_untracked().iter().find(|resident| resident.name == name).cloned();
    let Resident { name, bot, muted, .. } = resident?;
    let call = Call::new();
    let ask = move |wish: Request| move |_| call.run_once(model.ask(wish.clone()), move |()| open.set(false));
    let mute = ask(Request::Mute { name: name.clone(), muted: !muted });
    Some(view! {
        <button class="button" hidden=bot on:click=mute>
            <Icon name="mute" /> {t(if muted { "ui.lobby.unmute" } else { "ui.lobby.mute" })}
        </button>
        <button class="button danger" on:click=ask(Request::Remove { name })>
            <Icon name="x" /> {t("ui.lobby.remove")}
        </button>
        <ProblemLine call />
    })
}
